// Claims as a verdict shows them.
#pragma once

#include <string>
#include <string_view>

#include "runtime/claim/expression.hpp"

namespace vecgame {

// The claim on one line, printed from its parsed form, so that its layout can hide nothing. A
// number that stands for a truth value is compared with 0. Text that is no claim is only made
// printable.
// A claim about nim-values stays a number.
std::string claim_text(std::string_view written, bool is_number = false);

// The same for a part that is parsed already, as a condition or as a number.
std::string condition_text(const Expression& expression);
std::string value_text(const Expression& expression);
std::string definition_text(const Definition& definition);

}  // namespace vecgame
