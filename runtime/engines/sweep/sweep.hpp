// The fast engine: computes the bits of a plan level by level, hundreds at an instruction.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runtime/base/budget.hpp"
#include "runtime/engines/sweep/borders.hpp"
#include "runtime/engines/sweep/circuit.hpp"
#include "runtime/engines/sweep/rows.hpp"
#include "runtime/engines/sweep/wiring.hpp"

namespace vecgame {

// Long rows are cut into tiles, and each tile is taken through a whole stage of levels while it is
// in cache. Tiles do not depend on each other within a stage, so they are shared among threads.
struct Tiling {
  std::int64_t stage_levels = 768;
  std::int64_t tile_words = 1024;
  std::int64_t reads_per_thread = 1 << 21;  // of words in a stage, which pay for starting one
  bool may_wire = true;                     // see wiring.hpp
};

class Sweep {
 public:
  // The circuit must come from the same plan and box.
  Sweep(const Plan& plan, Circuit circuit, const Box& box, const Budget& budget, unsigned threads,
        Tiling tiling = {});
  Sweep(const Sweep&) = delete;

  // Whether the circuit's borders are narrow enough to be worth sweeping.
  static bool is_practical(const Circuit& circuit);

  // The outcomes of up to `most` positions of the box, from this one along its axis. They end
  // where the plan sets neither bit, or where a further stage would be needed. Throws OutOfReach at
  // a limit.
  std::string solve(const Position& first, std::size_t most);

  // How many stages were cut into tiles, and how many went by wires.
  std::uint64_t tiled_stages() const { return tiled_stages_; }
  std::uint64_t wired_stages() const { return wired_stages_; }

  // An estimate for what is left of the box; see Budget::charge().
  double work_left() const { return work_until(last_level_ + 1); }

  // How many bits are read from rows, for the levels from the next up to `end`.
  double row_bits_until(std::int64_t end) const;
  std::int64_t last_level() const { return last_level_; }

 private:
  // Keeps the bits of a start sheet that lie in the box, since its rows do not last.
  struct Window {
    std::size_t sheet;
    std::vector<bool> bits;
  };

  // How the levels up to `end` are swept. With no tiles, the rows are swept whole.
  struct Stage {
    std::int64_t end;
    std::int64_t halo;
    std::int64_t tiles;
    double tile_words;
    double end_share;  // of a row, at each end, that goes with the borders
    std::size_t workers;
  };

  double border_bits(std::int64_t level) const;
  double work_until(std::int64_t end) const;
  Stage next_stage() const;
  void make_room(const Stage& stage);
  void sweep_stage();
  void sweep_by_wires(const Stage& stage);
  void sweep_tiles(const Stage& stage);
  void sweep_tile(const Stage& stage, std::int64_t task, Rows& rows);
  void sweep_levels(std::int64_t end, Rows& rows, const std::vector<std::vector<WordSpan>>& spans,
                    bool with_borders);
  void fill_window(Window& window, std::int64_t level);
  std::size_t window_index(const Sheet& sheet, const Point& point) const;
  bool bit(std::size_t sheet, const Point& point) const;

  const Plan& plan_;
  Circuit circuit_;
  RowLayout layout_;
  Borders borders_;
  Budget budget_;
  Reservation memory_;
  unsigned threads_;
  Tiling tiling_;
  std::size_t axis_;  // the counter that varies fastest in the box
  Point box_low_;
  Point box_high_;
  std::int64_t last_level_ = 0;  // that the box needs
  std::vector<std::size_t> starts_;
  std::vector<std::size_t> used_;
  std::vector<Window> windows_;

  std::int64_t level_ = 0;  // the first that is not computed
  std::size_t stride_ = 0;
  Rows rows_;
  Rows next_rows_;
  std::vector<Rows> scratch_;  // one a thread
  double border_words_ = 0;    // a tile so wide takes as long as the borders
  std::optional<Wiring> wiring_;
  std::uint64_t tiled_stages_ = 0;
  std::uint64_t wired_stages_ = 0;
};

}  // namespace vecgame
