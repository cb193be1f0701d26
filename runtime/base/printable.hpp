// Users' text, made safe to show.
#pragma once

#include <string>
#include <string_view>

namespace vecgame {

// The text with U+FFFD in place of what XML, Cairo or a terminal would refuse or obey: control
// characters other than the line feed and the tab, marks that turn the direction of writing,
// noncharacters, and bytes that are not UTF-8.
std::string printable(std::string_view text);

// Whether printable() would leave it as it is.
bool is_printable(std::string_view text);

// Like printable(), with a space for each line feed and tab, so that the text cannot pass for the
// lines around it.
std::string printable_line(std::string_view text);

}  // namespace vecgame
