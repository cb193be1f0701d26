// Numbers and ranges on the command line. `option` names the parameter in messages.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <vecgame/game.hpp>

#include "interface/cli/command.hpp"
#include "runtime/game/parse_range.hpp"

namespace vecgame {

// Such as 7, 2^16 or 1_000_000. Throws Error unless it lies in `allowed`.
std::int64_t parse_number(std::string_view text, std::string_view option,
                          Range allowed = {0, max_entry});

// The option's number, or `fallback` if it was not given.
std::int64_t number_or(const Arguments& arguments, const std::string& option, std::int64_t fallback,
                       Range allowed = {0, max_entry});

// Such as 4G, 1.5GB or 200m; a K is 1024 bytes.
std::uint64_t parse_bytes(std::string_view text, std::string_view option);

double parse_seconds(std::string_view text, std::string_view option);

}  // namespace vecgame
