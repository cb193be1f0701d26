// Who wins at each value of a place's free counters, as one automaton with three kinds of state.
// Whatever takes a budget throws OutOfReach.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/proof/automata/automaton.hpp"

namespace vecgame::loops {

// For the player to move, from worst to best. `open` is a draw, or not known yet.
enum class Result : std::uint8_t { lost, open, won };

inline Result opposite(Result result) {
  return static_cast<Result>(2 - static_cast<int>(result));
}

// It reads digits as an Automaton does, and ignores leading zeros.
struct OutcomeMap {
  Alphabet alphabet;
  std::vector<AutomatonState> next;  // a row of letters for each state
  std::vector<Result> results;

  bool has(Result result) const;
  Result at(std::vector<std::int64_t> tracks) const;
};

OutcomeMap constant_map(Alphabet alphabet, Result result);

// Won where the set accepts, and lost elsewhere.
OutcomeMap map_of(const Automaton& won);
// The least automaton of the numbers with this result.
Automaton set_of(OutcomeMap map, Result result, const Budget& budget);

OutcomeMap minimised(const OutcomeMap& map, const Budget& budget);

// Has operation(one's result, other's) at each point.
OutcomeMap joined(const OutcomeMap& one, const OutcomeMap& other,
                  Result (*operation)(Result, Result), const Budget& budget);

// A point with the fewest digits at which the two differ.
std::optional<std::vector<std::int64_t>> difference_between(const OutcomeMap& one,
                                                            const OutcomeMap& other,
                                                            const Budget& budget);

// A number that depends on the tracks and on a count of rounds: track + per_round * rounds +
// constant.
struct Term {
  // The terms that are `read` are the tracks of another map, in order. They may not be negative.
  enum class Use { zero, not_negative, negative, read };

  Use use;
  std::optional<std::size_t> track;
  std::int64_t constant = 0;
  std::int64_t per_round = 0;
};

// The best result of `map` at the terms that are read, over the counts of rounds that let each term
// be as its use says, and `elsewhere` if none does. The first term's constant may also be lower, by
// up to `slack`. No count that fits may have more digits than the tracks.
OutcomeMap substituted(const OutcomeMap& map, Alphabet alphabet, const std::vector<Term>& terms,
                       std::int64_t slack, Result elsewhere, const Budget& budget);

}  // namespace vecgame::loops
