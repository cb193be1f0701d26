#pragma once

#include <cstddef>
#include <exception>
#include <string_view>

#include <nlohmann/json.hpp>

#include "runtime/text/source.hpp"

namespace vecgame {

// Throws Error unless the text is shallow JSON whose outer keys differ, even apart from case. The
// library rescans an array after each object in it, so their number is limited too.
nlohmann::json parse_json(const Source& source, std::size_t max_objects);

// The library's message without its error code, its position or its copy of the input.
std::string_view reason_of(const nlohmann::json::exception& error);

}  // namespace vecgame
