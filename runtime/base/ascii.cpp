#include "runtime/base/ascii.hpp"

#include <algorithm>

namespace vecgame::ascii {

std::string lower_case(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lower);
  return result;
}

std::string trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\n\v\f\r";
  text = text.substr(0, text.find_last_not_of(spaces) + 1);
  return std::string(text.substr(std::min(text.find_first_not_of(spaces), text.size())));
}

std::string replaced(std::string_view text, std::initializer_list<Replacement> replacements) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const auto* match = std::ranges::find_if(replacements, [&](const Replacement& each) {
      return text[0] == each.first[0] && text.starts_with(each.first);
    });
    if (match == replacements.end()) {
      result += text[0];
      text.remove_prefix(1);
    } else {
      result += match->second;
      text.remove_prefix(match->first.size());
    }
  }
  return result;
}

}  // namespace vecgame::ascii
