// A game, split into counters and control, without the moves that lose whatever the counters hold.
//
// In a compiled program the control is the state, and the moves that go are the cheats. Any split
// gives true answers; a poor one only gives fewer. docs/leaps.md has the arguments.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include "runtime/base/budget.hpp"
#include "runtime/game/moves.hpp"
#include "runtime/game/values.hpp"

namespace vecgame {

// Numbers the values of the coordinates that are not counters.
using Control = std::uint32_t;

struct Spot {
  Control control;
  std::vector<std::int64_t> counters;

  friend bool operator==(const Spot&, const Spot&) = default;
};

// An entry of a tuple that is not 0, by its place among the counters or in the control.
struct Change {
  std::size_t index;
  std::int64_t amount;
};

// Thrown when these coordinates prove to be counters. All that was learnt must then be learnt anew.
struct Promotion {
  std::vector<std::size_t> coordinates;
};

// Its methods throw Promotion and OutOfReach.
class Controls {
 public:
  struct Exit {
    Move move;
    Control target;
  };

  // `counters` ascend from 0.
  Controls(const Game& game, std::vector<std::size_t> counters, bool misere, const Budget& budget);

  bool is_misere() const { return misere_; }
  const std::vector<std::size_t>& counters() const { return counters_; }

  Spot split(const Position& position);
  Position join(const Spot& place) const;

  // What a move does to the counters.
  std::span<const Change> changes(Move move) const { return tuples_[move].counters; }

  // How much it takes from the control. Of two legal moves, a cheat takes less.
  double toll(Move move) const;

  // The moves that the control allows, less those with an answer that needs no counter and leads to
  // a dead control. The reference lasts.
  const std::vector<Exit>& exits(Control control);

  // Whether it is shown to be lost whatever the counters hold. Never in misere play.
  bool is_dead(Control control);

  // An honest move uses up the old state and puts down the new one. So a coordinate in which it
  // leaves anything else is a counter.
  void note_arrival(Exit exit) const;

 private:
  enum class Life { unknown, alive, dead };

  // The coordinates that are not counters.
  using Amounts = boost::container::small_vector<std::int64_t, 4>;

  struct Node {
    Amounts values;
    Life life = Life::unknown;
    std::unique_ptr<std::vector<Exit>> exits;
  };

  struct SparseTuple {
    std::vector<Change> counters;
    std::vector<Change> control;  // what it takes comes first
  };

  // Controls that may be dead together, each with the retort that led to it and the control before.
  using Members = boost::unordered_flat_map<Control, Exit>;

  void keep_only_what_tells_quiet();
  [[noreturn]] void promote_differences(const Amounts& one, const Amounts& other) const;
  bool allows(const Amounts& values, Move move) const;
  Amounts moved(Amounts values, Move move) const;
  Control intern(const Amounts& values);
  std::optional<Control> find_quiet(const Amounts& values);
  bool is_refuted(const Amounts& values);
  std::optional<Exit> find_retort(Control control, Move move, const Members& members);
  void refuse_pumping(Exit retort, Control from, const Members& members) const;
  bool prove_dead(Control root);

  std::vector<std::size_t> counters_;
  std::vector<std::size_t> other_coordinates_;
  bool misere_;
  Budget budget_;
  Reservation memory_;
  std::uint64_t bytes_ = 0;

  std::vector<SparseTuple> tuples_;
  // The first of each list is the one that served last, and most likely serves again.
  std::vector<Move> lowering_;  // the input
  std::vector<Move> others_;
  std::vector<Move> answers_;  // that need no counter
  std::vector<Move> retorts_;  // nor raise the input

  std::deque<Node> nodes_;
  boost::unordered_flat_map<Values, Control, SameValues, SameValues> numbers_;
};

}  // namespace vecgame
