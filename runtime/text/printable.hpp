#pragma once

#include <string>
#include <string_view>

namespace vecgame {

// The text with U+FFFD in place of what XML, Cairo or a terminal would refuse or obey: control
// characters other than the line feed and the tab, noncharacters, and bytes that are not UTF-8.
std::string printable(std::string_view text);

}  // namespace vecgame
