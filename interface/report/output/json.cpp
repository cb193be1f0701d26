#include "interface/report/output/json.hpp"

#include <cstdint>

#include "runtime/formats/scanner.hpp"

namespace vecgame {

Json::Json(std::string_view text) : text_(formats::quote(std::string(text))) {}

Json Json::exact(const BigInt& number) {
  return number <= max_exact_double ? Json(static_cast<std::int64_t>(number)) : Json(number.str());
}

}  // namespace vecgame
