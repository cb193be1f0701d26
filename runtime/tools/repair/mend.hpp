// Makes a repair in the author's own text.
#pragma once

#include <string>

#include "runtime/tools/repair/repair.hpp"

namespace vecgame {

// `text` is the tuple file that the repair was found for. The result differs from it only at the
// edits, and reads back as the repaired game. Throws Error with the reason if an edit cannot be
// written so, and OutOfReach past the budget.
std::string mend(const std::string& text, const Repair& repair, const Budget& budget);

}  // namespace vecgame
