// Ranges as a person types them. `option` names the place in messages. All throw Error.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <vecgame/game.hpp>
#include <vecgame/prove.hpp>

#include "runtime/base/big_int.hpp"

namespace vecgame {

// Phones and word processors write 1–100 or 1…100 for 1..100.
std::string with_plain_dots(std::string_view text);

// Such as 7 or 1..2^16.
Range parse_range(std::string_view text, std::string_view option);

// The same, or one without an end, such as 0..
OpenRange parse_open_range(std::string_view text, std::string_view option);

// A closed one of any size.
std::pair<BigInt, BigInt> parse_big_range(std::string_view text, std::string_view option);

}  // namespace vecgame
