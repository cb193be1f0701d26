// Letters and case in ASCII alone, so that no locale changes how a file is read.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace vecgame::ascii {

constexpr char lower(char letter) {
  return 'A' <= letter && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr bool is_letter(char letter) {
  return 'a' <= lower(letter) && lower(letter) <= 'z';
}
constexpr bool is_digit(char letter) {
  return '0' <= letter && letter <= '9';
}
constexpr bool is_letter_or_digit(char letter) {
  return is_letter(letter) || is_digit(letter);
}
constexpr bool is_control(char letter) {
  return static_cast<unsigned char>(letter) < ' ' || letter == 0x7F;
}
constexpr bool is_visible(char letter) {
  return ' ' < letter && letter < 0x7F;
}

std::string lower_case(std::string_view text);
std::string trimmed(std::string_view text);

// In one pass, so a replacement is never replaced again.
using Replacement = std::pair<std::string_view, std::string_view>;
std::string replaced(std::string_view text, std::initializer_list<Replacement> replacements);

}  // namespace vecgame::ascii
