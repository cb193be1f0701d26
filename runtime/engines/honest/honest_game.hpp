// The honest game: a game without its cheats, which are the moves that are refuted at once.
//
// A position is split into *counters*, which may grow with the input, and a *control*, which has
// few values. A control is *dead* if the player to move loses there whatever the counters hold. A
// *cheat* is a move that always has an *answer*: a reply that leads to a dead control. A cheat
// loses, so leaving it out changes no outcome. Any split gives true outcomes; a poor one only finds
// fewer cheats. docs/engines.md has the arguments.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "runtime/base/budget.hpp"
#include "runtime/game/moves.hpp"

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

// A move from one control.
struct Exit {
  Move move;
  Control target;
  std::span<const Change> changes;  // of the counters
};

// Thrown when more coordinates prove to be counters. All that was learnt must then be learnt anew.
struct Promotion {
  std::vector<std::size_t> counters;  // the old and the new, ascending
};

// It is learnt as it is asked about. Its methods throw Promotion and OutOfReach.
class HonestGame {
 public:
  virtual ~HonestGame() = default;

  // The coordinates, ascending from 0.
  virtual const std::vector<std::size_t>& counters() const = 0;

  // The second coordinate's remainder by this is the control, and its quotient the counter.
  virtual std::int64_t modulus() const { return 1; }

  virtual SplitPosition split(const Position& position) = 0;
  virtual Position join(const SplitPosition& place) const = 0;

  // The moves that the control allows, ascending, less the cheats. The reference stays valid.
  virtual const std::vector<Exit>& exits(Control control) = 0;

  virtual bool is_dead(Control control) = 0;

  // Whether some control has been found dead so far.
  virtual bool has_cheats() const = 0;

  // Wherever the cheat was legal, one of these is legal after it, and leads to a dead control or to
  // the origin. From a dead control, cheats and these answers cannot go on for ever.
  virtual std::vector<Move> answers(Control control, Move cheat) = 0;

  // Against a dead control, the winner makes progress by the answer for which this is least.
  virtual double rise(Move move) const = 0;

  // A loser with nothing but cheats plays the one for which this is greatest.
  virtual double amount_taken(Move move) const = 0;

  // To be told of each exit that is really played. Throws Promotion if the exit shows that some
  // coordinate of the control is a counter.
  virtual void note_arrival(const Exit& /*exit*/) const {}
};

// The control is all the coordinates but `counters`, which ascend from 0. In misère play no control
// is dead.
std::unique_ptr<HonestGame> honest_by_coordinates(const Game& game,
                                                  std::vector<std::size_t> counters, bool misere,
                                                  const Budget& budget);

// The control is a remainder of the second coordinate. Null if no such control is found dead.
std::unique_ptr<HonestGame> honest_by_remainders(const Game& game, std::int64_t modulus,
                                                 const Budget& budget);

// The moduli that the game's hint and its tuples suggest. Most games have none.
std::vector<std::int64_t> likely_moduli(const Game& game);

// By the first likely modulus that finds a dead control. Null if there is none.
std::unique_ptr<HonestGame> honest_by_remainders(const Game& game, const Budget& budget);

// By remainders if that finds a dead control, and else by coordinates.
std::unique_ptr<HonestGame> find_honest_game(const Game& game, std::vector<std::size_t> counters,
                                             bool misere, const Budget& budget);

// What `explore` makes of the honest game for these starts, in normal play. It begins again after
// each promotion. The result is empty if every coordinate proves to be a counter.
template <class Result>
Result explore_honest_game(const Game& game, const std::vector<Range>& starts, const Budget& budget,
                           const auto& explore) {
  std::vector<std::size_t> counters{0};
  for (std::size_t i = 1; i < starts.size(); ++i) {
    if (starts[i].first < starts[i].last) counters.push_back(i);
  }
  // Each promotion adds a counter, so the loop ends.
  while (counters.size() < starts.size()) {
    try {
      return explore(find_honest_game(game, counters, false, budget));
    } catch (Promotion& promotion) {
      counters = std::move(promotion.counters);
    }
  }
  return {};
}

}  // namespace vecgame
