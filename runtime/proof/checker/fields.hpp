// Reads the fields of a certificate's JSON. All throw Error, or the library's own exception.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "runtime/proof/checker/periods/period_certificate.hpp"

namespace vecgame {

inline constexpr int certificate_version = 1;
// Adds a domain, a filter and misere play, and may leave the claim out.
inline constexpr int theorem_version = 2;

// The library would round a fraction and wrap a large number.
template <class Number>
Number to_number(const nlohmann::json& value) {
  const bool fits =
      value.is_number_unsigned()
          ? std::in_range<Number>(value.get<std::uint64_t>())
          : value.is_number_integer() && std::in_range<Number>(value.get<std::int64_t>());
  if (!fits)
    throw Error(
        fmt::format("expected a whole number in range, not {:.40}", value.dump(-1, ' ', true)));
  return value.get<Number>();
}

inline const nlohmann::json::array_t& to_array(const nlohmann::json& value) {
  return value.get_ref<const nlohmann::json::array_t&>();
}

template <class Number>
std::vector<Number> to_numbers(const nlohmann::json& list) {
  std::vector<Number> numbers;
  for (const nlohmann::json& value : to_array(list)) numbers.push_back(to_number<Number>(value));
  return numbers;
}

PeriodCertificate to_period_certificate(const nlohmann::json& file);

}  // namespace vecgame
