// The command's JSON as the fields of a result.
#pragma once

#include <nanobind/nanobind.h>
#include <nlohmann/json.hpp>

namespace vecgame::python {

// Integers of any size are Python's, and each position or move is a tuple.
nanobind::object to_fields(const nlohmann::json& value, std::string_view key = "");

}  // namespace vecgame::python
