// The text that a user gets back when they take a repair.
#pragma once

#include <string>

#include "interface/api/loaded_game.hpp"
#include "runtime/tools/repair/repair.hpp"

namespace vecgame {

inline constexpr const char* why_programs_are_not_mended =
    "it is a program, and the repairs are of its compiled tuples";

// The file with the best repair that can be made in its own text. A later repair serves only if it
// is as sure as the first, and a remark then names it. Throws Error with the reason if there is
// none, and OutOfReach past the budget.
std::string mended_text(const Output& output, const InputFile& file, const Repairs& repairs,
                        const Budget& budget);

}  // namespace vecgame
