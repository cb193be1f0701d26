// Tells what kind of text a file holds. is_program is declared in <vecgame/compile.hpp>.
#pragma once

#include "runtime/base/source.hpp"

namespace vecgame::syntax {

// Throws Error if a line is plainly Python. Call it only on a text that has already failed to
// parse, so that one message replaces many and a good file is never refused.
void refuse_python(const Source& source);

// For a rule that has failed to parse, how to write what it seems to mean. Empty if it resembles
// nothing from another language. `text` begins with the rule.
std::string_view advice_for_rule(std::string_view text);

// Whether a line begins as only a program's `start` or `main` does.
bool has_entry_line(std::string_view text);

// Whether a line is nothing but fractions without signs, as in FRACTRAN.
bool has_fraction_line(std::string_view text);

}  // namespace vecgame::syntax
