// The honest game as a flowchart.
//
// A *place* is a control together with the values of some counters, which are *fixed* there. The
// other counters are *free*, and may hold anything. A program keeps most registers at 0 most of the
// time, so few are free at once. An *arc* is a move from a place to another that is not refuted at
// once, and a *loop* is a cycle of arcs on which neither player has a choice.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "runtime/engines/honest/honest_game.hpp"
#include "runtime/proof/finder/loops/components.hpp"

namespace vecgame::loops {

// A number for each counter of the honest game.
using Counters = std::vector<std::int64_t>;

// The value of a free counter in a place, and the end of a range that has none.
inline constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max();

// Whether the player to move loses whatever the counters hold: the control is dead, or every move
// from it is a cheat.
bool is_over(HonestGame& honest, Control control);

// A move to a control where the game is over, which wins wherever it is legal.
struct Win {
  Move move;
  Control target;
  Counters least;
};

struct Arc {
  Move move;
  Counters change;
  std::vector<Range> box;  // the counters with which it is played
  std::size_t target = 0;
};

// While each counter has its least value or more, play can go round and adds `change`.
struct Loop {
  Nodes places;  // an even number, so a cycle of odd length is there twice
  Counters change;
  Counters least;
};

struct Place {
  Control control;
  Counters values;
  std::vector<std::size_t> tracks;  // the free counters
  std::vector<Win> wins;
  // Each other legal move of the honest game leaves the opponent a Win.
  std::vector<Arc> arcs;
  // The arc whose box has no upper bound on a free counter, if nothing else can be played in it.
  std::optional<std::size_t> forced;
  std::optional<Loop> loop;  // only at the first place of a loop
};

struct Flowchart {
  std::unique_ptr<HonestGame> honest;
  std::vector<Place> places;  // the start is the first
};

// The cycle from `first` by the arcs that `arc_from` gives for the number of a place.
Loop loop_from(std::size_t first, const std::function<const Arc&(std::size_t)>& arc_from);

Counters change_of(const Exit& exit, std::size_t counters);

std::vector<Win> wins_at(HonestGame& honest, Control control);

// For normal play from the starts, where each coordinate that varies is free. Null if no move is a
// cheat, or if the starts differ in their control. Throws OutOfReach.
std::optional<Flowchart> find_flowchart(const Game& game, const std::vector<Range>& starts,
                                        const Budget& budget);

}  // namespace vecgame::loops
