#pragma once

#include <string>

#include <vecgame/game.hpp>

namespace vecgame::formats {

// A whole document for pdflatex, with the tuples as a table.
std::string write_latex(const Game& game);

}  // namespace vecgame::formats
