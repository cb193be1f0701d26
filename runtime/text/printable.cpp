#include "runtime/text/printable.hpp"

#include <tao/pegtl.hpp>

namespace vecgame {
namespace {

bool is_printable(char32_t code) {
  const bool is_control = code < 0x20 || (0x7F <= code && code < 0xA0);
  const bool is_noncharacter = (0xFDD0 <= code && code <= 0xFDEF) || (code & 0xFFFE) == 0xFFFE;
  return code == '\n' || code == '\t' || !(is_control || is_noncharacter);
}

}  // namespace

std::string printable(std::string_view text) {
  namespace pegtl = tao::pegtl;
  std::string result;
  for (pegtl::memory_input<pegtl::tracking_mode::lazy> input(text, ""); !input.empty();) {
    const auto [code, length] = pegtl::internal::peek_utf8::peek(input);
    result +=
        length > 0 && is_printable(code) ? std::string_view(input.current(), length) : "\uFFFD";
    input.bump(length > 0 ? length : 1);
  }
  return result;
}

}  // namespace vecgame
