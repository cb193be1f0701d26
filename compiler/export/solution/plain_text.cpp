#include "compiler/export/solution/plain_text.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>

#include <fmt/format.h>

#include "runtime/base/printable.hpp"

namespace vecgame {
namespace {

// The text is valid UTF-8.
char32_t code_point_of(std::string_view character) {
  const auto size = static_cast<unsigned>(character.size());
  char32_t code = static_cast<unsigned char>(character[0]) & (size == 1 ? 0x7FU : 0x7FU >> size);
  for (const char byte : character.substr(1))
    code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  return code;
}

// LaTeX builds these from its letters and accents.
bool is_accented_letter(char32_t code) {
  constexpr std::u32string_view lacking = U"ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų";
  return U'À' <= code && code <= U'ž' && lacking.find(code) == std::u32string_view::npos;
}

std::string character_in_latex(std::string_view character) {
  static const std::map<char32_t, std::string_view> commands{{U'\\', "\\textbackslash{}"},
                                                             {U'^', "\\textasciicircum{}"},
                                                             {U'~', "\\textasciitilde{}"},
                                                             {U'<', "\\textless{}"},
                                                             {U'>', "\\textgreater{}"},
                                                             {U'|', "\\textbar{}"},
                                                             {U'"', "\\texttt{\\char34}"},
                                                             {U'`', "\\texttt{\\char18}"},
                                                             {U'$', "$\\$$"},
                                                             {U'-', "-{}"},
                                                             {U'\'', "'{}"},
                                                             {U'\u00A0', "~"},
                                                             {U'–', "--{}"},
                                                             {U'—', "---{}"},
                                                             {U'‘', "{`}"},
                                                             {U'’', "'{}"},
                                                             {U'“', "{``}"},
                                                             {U'”', "{''}"},
                                                             {U'…', "\\dots{}"},
                                                             {U'−', "$-$"},
                                                             {U'±', "$\\pm$"},
                                                             {U'×', "$\\times$"},
                                                             {U'÷', "$\\div$"},
                                                             {U'·', "$\\cdot$"},
                                                             {U'≤', "$\\le$"},
                                                             {U'≥', "$\\ge$"},
                                                             {U'≠', "$\\ne$"},
                                                             {U'→', "$\\to$"},
                                                             {U'²', "${}^2$"},
                                                             {U'³', "${}^3$"}};
  const char32_t code = code_point_of(character);
  if (commands.contains(code)) return std::string(commands.at(code));
  if (std::u32string_view(U"#%&_{}").find(code) != std::u32string_view::npos)
    return fmt::format("\\{}", character);
  if (character.size() == 1 || is_accented_letter(code)) return std::string(character);
  return fmt::format("[U+{:04X}]", static_cast<std::uint32_t>(code));
}

}  // namespace

std::string plain_text_in_latex(std::string_view text) {
  const std::string line = printable_line(text);
  std::string result;
  for (std::string_view rest = line; !rest.empty();) {
    const auto size =
        static_cast<std::size_t>(std::max(1, std::countl_one(static_cast<unsigned char>(rest[0]))));
    result += character_in_latex(rest.substr(0, size));
    rest.remove_prefix(size);
  }
  return result;
}

std::string plain_text_in_markdown(std::string_view text) {
  constexpr std::string_view marks = "\\`*_[]<>#|&~$";
  std::string result;
  for (const char each : printable_line(text)) {
    if (marks.find(each) != std::string_view::npos) result += '\\';
    result += each;
  }
  return result;
}

}  // namespace vecgame
