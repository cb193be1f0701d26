// Reads and writes JSON. The library's parser and printer are slow to compile, so only json.cpp
// instantiates them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "runtime/base/source.hpp"

namespace vecgame {

// Throws Error unless the text is shallow JSON that can be read in one way only: the keys of each
// object differ, the outer ones even apart from case, and no fraction rounds to a whole number.
nlohmann::json parse_json(const Source& source);

// The string that the text spells in JSON, if it spells one.
std::optional<std::string> parse_json_string(std::string_view text);

// On one line, with U+FFFD for bytes that are not UTF-8.
std::string json_text(const nlohmann::json& value, bool ascii_only = false);

// The library's message without its error code, its position or its copy of the input.
std::string_view reason_of(const nlohmann::json::exception& error);

}  // namespace vecgame
