#pragma once

#include <nlohmann/json.hpp>

#include "compiler/driver/output.hpp"

namespace vecgame {

using Json = nlohmann::ordered_json;

inline void print_json(const Json& object) {
  print("{}\n", object.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace vecgame
