#include "runtime/game/parse_range.hpp"

#include <fmt/format.h>

#include "runtime/base/ascii.hpp"
#include "runtime/claim/claim.hpp"

namespace vecgame {

std::pair<BigInt, BigInt> parse_big_range(std::string_view text, std::string_view option) {
  const std::size_t dots = text.find("..");
  // Subtraction stops at 0, so 1-100 would quietly be the input 0.
  if (const std::size_t dash = text.find('-', 1); dots == std::string_view::npos &&
                                                  dash != std::string_view::npos &&
                                                  text.find_first_not_of("0123456789_ ") == dash) {
    throw Error(fmt::format("{}: write a range as {}..{}", option, text.substr(0, dash),
                            text.substr(dash + 1)));
  }
  const auto parse_end = [&](std::string_view end) {
    if (end.starts_with('-')) throw Error(fmt::format("{} takes no negative number", option));
    return evaluate_constant(end, option);
  };
  if (dots != std::string_view::npos && ascii::trimmed(text.substr(dots + 2)).empty())
    throw Error(
        fmt::format("{}: the range {} needs an end; only a proof takes an open one", option, text));
  const BigInt first = parse_end(text.substr(0, dots));
  const BigInt last = dots == std::string_view::npos ? first : parse_end(text.substr(dots + 2));
  if (first > last) throw Error(fmt::format("{}: the range {} is empty", option, text));
  return {first, last};
}

Range parse_range(std::string_view text, std::string_view option) {
  const auto [first, last] = parse_big_range(text, option);
  if (last > max_entry)
    throw Error(fmt::format("{}: {} goes beyond the limit of 10^18", option, text));
  return {static_cast<std::int64_t>(first), static_cast<std::int64_t>(last)};
}

OpenRange parse_open_range(std::string_view text, std::string_view option) {
  const std::size_t dots = text.find("..");
  if (dots != std::string_view::npos && ascii::trimmed(text.substr(dots + 2)).empty())
    return {parse_range(text.substr(0, dots), option).first, std::nullopt};
  const Range range = parse_range(text, option);
  return {range.first, range.last};
}

}  // namespace vecgame
