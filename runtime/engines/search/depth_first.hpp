// Depth-first search among the positions that fit one packing.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "runtime/engines/search/packing.hpp"
#include "runtime/game/moves.hpp"

namespace vecgame {

// The work since the start of a Search. The counts are the same in every run.
struct Work {
  std::uint64_t positions = 0;  // whose moves were listed
  std::uint64_t hits = 0;       // moves that led to a position in the table
  std::uint64_t moves = 0;      // that were listed
  std::uint64_t ordered = 0;    // moves whose replies were counted, to put them in order

  // Whether lines of play have often met since an earlier count.
  bool has_shared_since(const Work& before) const {
    return 8 * (hits - before.hits) > positions - before.positions;
  }
};

class DepthFirst {
 public:
  enum class Stop { finished, paused, out_of_memory, too_narrow };

  // A move that overflows a field narrower than `bound_bits` stops the search with too_narrow.
  // One that overflows a wider field leads "out of bounds", and the other moves are tried.
  struct Task {
    Position start;
    int bound_bits;
  };

  // Null if the packing has too many words.
  static std::unique_ptr<DepthFirst> make(const MoveIndex& index, const Packing& packing,
                                          bool misere, Work& work);
  virtual ~DepthFirst() = default;

  virtual void begin(const Task& task) = 0;

  // Goes on for at most `steps` positions, which must be few.
  virtual Stop advance(std::uint64_t steps, std::uint64_t memory) = 0;

  // Ends the task, finished or not, and leaves only true results in the table. Returns the
  // positions out of bounds on which unsettled ones may depend.
  virtual std::vector<Position> end() = 0;

  // The outcome if it is known without searching, or else undecided.
  virtual Outcome known(const Position& position) = 0;

  // Copies the results into a search with wider fields.
  virtual void copy_to(DepthFirst& wider) const = 0;
  virtual void reserve(std::size_t positions) = 0;
  virtual void remember(const Position& position, Outcome outcome) = 0;

  // Drops the results that were not used since the last call.
  virtual void drop_stale() = 0;

  virtual std::size_t table_size() const = 0;
  virtual std::uint64_t bytes() const = 0;
};

}  // namespace vecgame
