#include "runtime/game/parse_range.hpp"

#include <fmt/format.h>

#include "runtime/base/ascii.hpp"
#include "runtime/base/printable.hpp"
#include "runtime/claim/claim.hpp"

namespace vecgame {

namespace {

// Whether it is like 1,000,000.
bool has_thousands(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if ((text.size() - i) % 4 == 0 ? text[i] != ',' : !ascii::is_digit(text[i])) return false;
  }
  return text.size() > 4 && text.size() % 4 != 0 && text[0] != '0';
}

BigInt parse_end(std::string_view padded, std::string_view option) {
  const std::string text = ascii::trimmed(padded);
  if (text.empty()) throw Error(fmt::format("{}: a number is missing", option));
  if (text.starts_with('-')) throw Error(fmt::format("{} takes no negative number", option));
  try {
    return evaluate_constant(has_thousands(text) ? ascii::replaced(text, {{",", ""}}) : text,
                             option);
  } catch (const Error& error) {
    // Only a fault of arithmetic is worth telling in a compiler's words.
    const std::string_view message = error.what();
    if (message.find("error: expected") == std::string_view::npos &&
        message.find("error: unknown") == std::string_view::npos)
      throw;
    throw Error(fmt::format("{}: '{}' is not {}", option, printable_line(text),
                            text.find(',') == std::string::npos
                                ? "a whole number; write one like 1000, 2^10 or 10^12 + 39"
                                : "one number; several coordinates make a position"));
  }
}

}  // namespace

std::string with_plain_dots(std::string_view text) {
  return ascii::replaced(text, {{"–", ".."}, {"…", ".."}});
}

std::pair<BigInt, BigInt> parse_big_range(std::string_view typed, std::string_view option) {
  const std::string spelt = with_plain_dots(typed);
  const std::string_view text = spelt;
  const std::size_t dots = text.find("..");
  // Subtraction stops at 0, so 1-100 would quietly be the input 0.
  if (const std::size_t dash = text.find('-', 1); dots == std::string_view::npos &&
                                                  dash != std::string_view::npos &&
                                                  text.find_first_not_of("0123456789_ ") == dash) {
    throw Error(fmt::format("{}: write a range as {}..{}", option, text.substr(0, dash),
                            text.substr(dash + 1)));
  }
  if (dots != std::string_view::npos && ascii::trimmed(text.substr(dots + 2)).empty())
    throw Error(
        fmt::format("{}: the range {} needs an end; only a proof takes an open one", option, text));
  const BigInt first = parse_end(text.substr(0, dots), option);
  const BigInt last =
      dots == std::string_view::npos ? first : parse_end(text.substr(dots + 2), option);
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
