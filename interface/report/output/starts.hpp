// Starting positions in words and in JSON, by their index.
#pragma once

#include <cstdint>
#include <string>

#include <vecgame/requests/common.hpp>

#include "interface/report/output/json.hpp"

namespace vecgame {

// "n = 5" or "(3, 1, 0)". An input with too many digits to read is named by its place among those
// that were asked for.
std::string start_text(const Starts& starts, std::uint64_t index);

// "n = 1..9" or "(0..40, 1, 0)".
std::string starts_text(const Starts& starts);

// Throws Error if there are too many positions to print each.
void check_printed_count(const Starts& starts);

// n, or the position as an array.
Json start_json(const Starts& starts, std::uint64_t index);

}  // namespace vecgame
