// One self-contained file for Lean 4; see docs/proofs.md.
#pragma once

#include <string>
#include <string_view>

#include <vecgame/game.hpp>

namespace vecgame::lean {

// A reader must trust the first part of a file and the last.
struct File {
  std::string_view definitions;  // a module of lean/Vecgame/, which comes with those it imports
  std::string_view proofs;       // likewise
  std::string hints;             // data for the proofs
  std::string theorem;           // `main`, which may speak of the game's `S` and `start`
};

std::string write(const File& file, const Game& game);

}  // namespace vecgame::lean
