#include "compiler/report/json.hpp"

#include <cstdint>

#include "runtime/game/formats/scanner.hpp"

namespace vecgame {

Json::Json(std::string_view text) : text_(formats::quote(std::string(text))) {}

Json Json::exact(const Natural& number) {
  return number <= std::int64_t{1} << 53 ? Json(static_cast<std::int64_t>(number))
                                         : Json(number.str());
}

}  // namespace vecgame
