// A game, split into counters and control, without the moves that lose whatever the counters hold.
// The counters are the coordinates that grow with the input, and a control is a value for all the
// others. A control is *decreasing* if every move that it allows lowers the input, and *dead* if
// the player to move loses there whatever the counters hold. An *answer* is a move that takes from
// no counter, so the control alone makes it legal; a *neutral* one also leaves the input alone.
//
// In a compiled program the control is the state, and the moves that are left out are the cheats.
// Any split gives true outcomes; a poor one only gives fewer. docs/leaps.md has the arguments.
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

// Controls are numbered as they are met.
using Control = std::uint32_t;

struct SplitPosition {
  Control control;
  std::vector<std::int64_t> counters;

  friend bool operator==(const SplitPosition&, const SplitPosition&) = default;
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
  bool has_cheats() const { return has_cheats_; }
  const std::vector<std::size_t>& counters() const { return counters_; }

  SplitPosition split(const Position& position);
  Position join(const SplitPosition& place) const;

  // What a move does to the counters.
  std::span<const Change> changes(Move move) const { return tuples_[move].counters; }

  // How much a move takes from the control in all. Of two legal moves, a cheat takes less.
  double amount_taken(Move move) const;

  // The moves that the control allows, less those with an answer that leads to a dead control. The
  // reference stays valid.
  const std::vector<Exit>& exits(Control control);

  // Whether the control is shown to be dead. In misere play none is.
  bool is_dead(Control control);

  // An honest move uses up the old state and puts down the new one. So a coordinate in which it
  // leaves anything else is a counter, and this throws Promotion.
  void note_arrival(Exit exit) const;

 private:
  enum class Liveness { unknown, alive, dead };

  // The coordinates that are not counters.
  using Amounts = boost::container::small_vector<std::int64_t, 4>;

  struct Node {
    Amounts values;
    Liveness liveness = Liveness::unknown;
    std::unique_ptr<std::vector<Exit>> exits;
  };

  struct SparseTuple {
    std::vector<Change> counters;
    std::vector<Change> control;  // what it takes comes first
  };

  // Controls that may be dead together, each with the answer that led to it and the control before.
  using Members = boost::unordered_flat_map<Control, Exit>;

  void drop_redundant_moves();
  [[noreturn]] void promote_differences(const Amounts& one, const Amounts& other) const;
  bool allows(const Amounts& values, Move move) const;
  Amounts moved(Amounts values, Move move) const;
  Control intern(const Amounts& values);
  std::optional<Control> find_decreasing(const Amounts& values);
  bool is_refuted(const Amounts& values);
  std::optional<Exit> find_neutral_answer(Control control, Move move, const Members& members);
  void promote_if_pumping(Exit answer, Control from, const Members& members) const;
  bool prove_dead(Control root);

  std::vector<std::size_t> counters_;
  std::vector<std::size_t> other_coordinates_;
  bool misere_;
  bool has_cheats_ = false;
  Budget budget_;
  Reservation memory_;
  std::uint64_t bytes_ = 0;

  std::vector<SparseTuple> tuples_;
  // Each list starts with the move that was useful last, which is likely to be useful again.
  std::vector<Move> lowering_moves_;  // that lower the input
  std::vector<Move> other_moves_;
  std::vector<Move> answers_;
  std::vector<Move> neutral_answers_;

  std::deque<Node> nodes_;
  boost::unordered_flat_map<Values, Control, SameValues, SameValues> numbers_;
};

}  // namespace vecgame
