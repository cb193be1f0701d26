// The tuples of a solution, and why they make the same game as its states.
#pragma once

#include <vector>

#include "compiler/export/solution/document.hpp"
#include "compiler/export/solution/names.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

// Returns the table of tuples if it is so long that it belongs in an appendix, and else no rows.
// Throws OutOfReach unless the codes and tuples have the form that the argument relies on.
std::vector<Document::Row> write_referee(Document& document, const Machine& machine,
                                         const Game& game);

}  // namespace vecgame
