// What the fuzzers run: each parser, and what is done straight away with its result.
#pragma once

#include <string_view>

namespace vecgame::testing {

// `reader` is program, expression, tuples, fractran or certificate. Returns whether the text was
// accepted. Anything but acceptance or an Error is a fault, and escapes as an exception.
bool feed(std::string_view reader, std::string_view text);

}  // namespace vecgame::testing
