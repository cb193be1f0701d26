#include "interface/cli/numbers.hpp"

#include <cmath>
#include <cstdlib>

#include <fmt/format.h>

#include "runtime/base/ascii.hpp"
#include "runtime/claim/claim.hpp"

namespace vecgame {
namespace {

// Takes a positive number off the front of the text, or returns 0.
double take_positive(std::string_view& text) {
  const std::string copy(text.substr(0, text.find_first_not_of("0123456789.eE+-")));
  char* stop = nullptr;
  const double value = std::strtod(copy.c_str(), &stop);  // libc++ has no from_chars for it
  text.remove_prefix(stop - copy.c_str());
  return value > 0 && std::isfinite(value) ? value : 0;
}

}  // namespace

std::int64_t parse_number(std::string_view text, std::string_view option, Range allowed) {
  const BigInt value = text.starts_with('-') ? BigInt(-1) : evaluate_constant(text, option);
  if (value < allowed.first || value > allowed.last) {
    throw Error(fmt::format("{} takes a number from {} to {}; not {}", option, allowed.first,
                            allowed.last == max_entry ? "10^18" : fmt::to_string(allowed.last),
                            text));
  }
  return static_cast<std::int64_t>(value);
}

std::int64_t number_or(const Arguments& arguments, const std::string& option, std::int64_t fallback,
                       Range allowed) {
  return arguments.has(option) ? parse_number(arguments.text(option), option, allowed) : fallback;
}

std::uint64_t parse_bytes(std::string_view text, std::string_view option) {
  std::string_view rest = text;
  double bytes = take_positive(rest);
  const std::string unit = ascii::lower_case(rest);
  for (const std::string prefix : {"", "k", "m", "g", "t"}) {
    if (bytes >= 1 && (unit == prefix || unit == prefix + "b" || unit == prefix + "ib")) {
      return static_cast<std::uint64_t>(std::min(bytes, static_cast<double>(max_entry)));
    }
    bytes *= 1024;
  }
  throw Error(fmt::format("{} takes a size such as 200M or 4G; not '{}'", option, text));
}

double parse_seconds(std::string_view text, std::string_view option) {
  constexpr double forever = 1e9;  // thirty years, which the clock can still count
  std::string_view rest = text;
  const double seconds = take_positive(rest);
  if (seconds == 0 || !rest.empty()) {
    throw Error(fmt::format("{} takes a positive number of seconds; not '{}'", option, text));
  }
  return std::min(seconds, forever);
}

}  // namespace vecgame
