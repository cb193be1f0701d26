// Claims as a verdict shows them.
#pragma once

#include <string>
#include <string_view>

namespace vecgame {

// The claim on one line, printed from its parsed form, so that its layout can hide nothing. A
// number that stands for a truth value is compared with 0. Text that is no claim is only made
// printable.
std::string claim_text(std::string_view written);

}  // namespace vecgame
