// Any text of a user's, written so that it shows as itself.
#pragma once

#include <string>
#include <string_view>

namespace vecgame {

// A character that LaTeX's standard fonts lack is shown by its number, as in [U+4E2D].
std::string plain_text_in_latex(std::string_view text);

std::string plain_text_in_markdown(std::string_view text);

}  // namespace vecgame
