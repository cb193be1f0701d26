// The game of states in a solution: a sample of its play, and its rules.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "compiler/export/solution/document.hpp"
#include "compiler/export/solution/names.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

struct SampleGame {
  struct Turn {
    std::size_t state;
    Player mover;
    Position registers;
    std::optional<std::size_t> rule;  // null in the last turn, if the mover has none
  };
  std::int64_t input = 1;
  std::vector<Turn> turns;       // after the opening; none if that is illegal
  std::optional<Player> winner;  // null if the turns are only the beginning of a play
};

// A short play that shows as many rules as can be, and that the first player wins if one is found.
// The winner plays to win soonest, and the loser to last longest.
SampleGame find_sample_game(const Machine& machine, const Budget& budget);

void write_sample_game(Document& document, const Machine& machine, const Game& game,
                       const Budget& budget);

void write_state_game(Document& document, const Machine& machine, const GraphLayout& layout);

}  // namespace vecgame
