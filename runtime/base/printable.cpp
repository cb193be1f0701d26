#include "runtime/base/printable.hpp"

#include <algorithm>

#include <tao/pegtl.hpp>

#include "runtime/base/ascii.hpp"

namespace vecgame {
namespace {

bool is_shown(char32_t code) {
  const bool is_control = code < 0x20 || (0x7F <= code && code < 0xA0);
  const bool steers_layout = code == 0x61C || code == 0x200E || code == 0x200F ||
                             (0x2028 <= code && code <= 0x202E) ||
                             (0x2066 <= code && code <= 0x2069);
  const bool is_noncharacter = (0xFDD0 <= code && code <= 0xFDEF) || (code & 0xFFFE) == 0xFFFE;
  return code == '\n' || code == '\t' || !(is_control || steers_layout || is_noncharacter);
}

// Gigabytes of outcomes pass through here. The compiler vectorises a loop of fixed length.
bool is_plain_ascii(std::string_view text) {
  constexpr std::size_t block = 64;
  const auto is_odd = [](char byte) {
    return static_cast<unsigned char>(byte - ' ') > '~' - ' ' && byte != '\n';
  };
  unsigned char odd = 0;
  for (; text.size() >= block; text.remove_prefix(block)) {
    for (std::size_t i = 0; i < block; ++i) odd |= static_cast<unsigned char>(is_odd(text[i]));
  }
  return odd == 0 && std::ranges::none_of(text, is_odd);
}

}  // namespace

std::string printable(std::string_view text) {
  namespace pegtl = tao::pegtl;
  std::string result;
  for (pegtl::memory_input<pegtl::tracking_mode::lazy> input(text, ""); !input.empty();) {
    const auto [code, length] = pegtl::internal::peek_utf8::peek(input);
    result += length > 0 && is_shown(code) ? std::string_view(input.current(), length) : "\uFFFD";
    input.bump(length > 0 ? length : 1);
  }
  return result;
}

bool is_printable(std::string_view text) {
  return is_plain_ascii(text) || printable(text) == text;
}

std::string printable_line(std::string_view text) {
  return ascii::replaced(printable(text), {{"\n", " "}, {"\t", " "}});
}

}  // namespace vecgame
