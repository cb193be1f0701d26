// One self-contained file for Lean 4; see docs/lean.md.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <vecgame/game.hpp>

namespace vecgame::lean {

// A reader need only read the definitions and the theorem. Lean checks the rest.
struct File {
  std::string_view definitions;  // a module in Vecgame/, which comes with those it imports
  std::string_view proofs;       // likewise
  std::string hints;             // data for the proofs
  std::string theorem;           // `main`, which may speak of the game's `S` and `start`
};

// A list of Lean with each item on a line of its own, to follow `:=`.
std::string list_text(const std::vector<std::string>& items);

std::string write(const File& file, const Game& game);

}  // namespace vecgame::lean
