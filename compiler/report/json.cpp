#include "compiler/report/json.hpp"

#include <cstdint>

#include "runtime/game/formats/scanner.hpp"

namespace vecgame {

Json::Json(std::string_view text) : text_(formats::quote(std::string(text))) {}

Json Json::exact(const Natural& number) {
  return number <= max_exact_double ? Json(static_cast<std::int64_t>(number)) : Json(number.str());
}

}  // namespace vecgame
