#pragma once

#include <exception>
#include <string_view>

#include <nlohmann/json.hpp>

#include "runtime/base/source.hpp"

namespace vecgame {

// Throws Error unless the text is shallow JSON that can be read in one way only: the keys of each
// object differ, the outer ones even apart from case, and no fraction rounds to a whole number.
nlohmann::json parse_json(const Source& source);

// The library's message without its error code, its position or its copy of the input.
std::string_view reason_of(const nlohmann::json::exception& error);

}  // namespace vecgame
