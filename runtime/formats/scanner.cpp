#include "runtime/formats/scanner.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <vecgame/game.hpp>

#include "runtime/base/ascii.hpp"
#include "runtime/base/decimal.hpp"
#include "runtime/base/json.hpp"
#include "runtime/base/printable.hpp"

namespace vecgame::formats {
namespace {

// With what web pages and word processors put in their place.
constexpr std::array<std::string_view, 6> spaces{" ", "\t", "\u00A0", "\u2009", "\u202F", "\u3000"};
constexpr std::array<std::string_view, 4> minus_signs{"-", "\u2212", "\u2013", "\u2011"};

constexpr std::string_view word_ends = ",;#=:)]}\n";

std::size_t prefix_length(std::string_view text, std::span<const std::string_view> prefixes) {
  for (const std::string_view prefix : prefixes) {
    if (text.starts_with(prefix)) return prefix.size();
  }
  return 0;
}

}  // namespace

bool is_name_letter(char letter) {
  return ascii::is_letter_or_digit(letter) || letter == '_' || letter == '\'';
}

bool starts_like_number(std::string_view text) {
  return text.substr(0, 1).find_first_of("0123456789+.") == 0 ||
         prefix_length(text, minus_signs) > 0;
}

std::string quote(const std::string& text) {
  return json_text(text, !is_printable(text));
}

bool Scanner::at_any(std::string_view marks) const {
  return !at_end() && marks.find(rest_.front()) != std::string_view::npos;
}

bool Scanner::at_space() const {
  return prefix_length(rest_, spaces) > 0;
}

bool Scanner::at_number() const {
  return starts_like_number(rest_);
}

Scanner Scanner::take(std::size_t length) {
  Scanner part = *this;
  part.rest_ = rest_.substr(0, length);
  rest_.remove_prefix(part.rest_.size());
  return part;
}

Scanner Scanner::take_line() {
  const Scanner line = take(rest_.find('\n'));
  accept("\n");
  return line;
}

bool Scanner::accept(std::string_view text) {
  if (!rest_.starts_with(text)) return false;
  take(text.size());
  return true;
}

void Scanner::skip(std::string_view marks) {
  while (at_space() || at_any(marks)) take(std::max<std::size_t>(1, prefix_length(rest_, spaces)));
}

void Scanner::trim_end(std::string_view marks) {
  while (!at_end()) {
    const auto space = std::ranges::find_if(spaces, [&](auto s) { return rest_.ends_with(s); });
    if (space == spaces.end() && marks.find(rest_.back()) == std::string_view::npos) return;
    rest_.remove_suffix(space == spaces.end() ? 1 : space->size());
  }
}

std::optional<std::int64_t> Scanner::take_number() {
  Scanner ahead = *this;
  const bool is_negative = !ahead.take(prefix_length(rest_, minus_signs)).at_end();
  if (!is_negative) ahead.accept("+");
  Scanner start = ahead;
  const std::string_view digits = ahead.take_digits().rest();
  if (digits.empty() || (digits.size() > 1 && digits.front() == '0')) return std::nullopt;

  std::optional<std::int64_t> size;
  Scanner fraction = ahead;
  if (const std::size_t places = fraction.accept(".") ? fraction.take_digits().rest().size() : 0) {
    ahead = fraction;
    // 1.000 may mean a thousand, and 1.2E+11 is how a spreadsheet rounds what does not fit.
    if (ahead.at_any("eE")) {
      ahead.take(1);
      ahead.accept("+");
      const auto exponent = whole_value(ahead.take_digits().rest());
      if (!exponent || std::cmp_greater(*exponent, places)) return std::nullopt;
    } else if (places == 3) {
      return std::nullopt;
    }
    size = whole_value(start.take(ahead.offset() - start.offset()).rest());
  } else if (std::from_chars(digits.data(), digits.data() + digits.size(), size.emplace()).ec !=
             std::errc{}) {
    return std::nullopt;
  }
  if (!size || *size > max_entry) return std::nullopt;
  *this = ahead;
  return is_negative ? -*size : *size;
}

std::int64_t Scanner::number() {
  const Scanner start = *this;
  const std::optional<std::int64_t> value = take_number();
  if (value && (at_end() || at_space() || at_any(",;/#)]}\n"))) return *value;

  Scanner word = Scanner(start).word();
  const std::string_view found = word.rest();
  word.take(prefix_length(found, minus_signs));
  word.accept("+");
  if (const Scanner digits = word.take_digits(); !digits.at_end() && word.at_end()) {
    start.fail(digits.at_any("0")
                   ? "a number cannot start with 0; write thousands without a separator"
                   : "this number is beyond the limit of 10^18");
  }
  if (found.empty() || found.size() > 40) start.fail("expected a whole number");
  start.fail(fmt::format("expected a whole number, not '{}'", found));
}

Alternatives Scanner::alternatives() {
  Alternatives values{number()};
  while (true) {
    Scanner ahead = *this;
    ahead.skip();
    if (!ahead.accept("/")) return values;
    ahead.skip();
    values.push_back(ahead.number());
    *this = ahead;
  }
}

Scanner Scanner::word() {
  Scanner ahead = *this;
  for (std::size_t depth = 0; !ahead.at_end() && !ahead.at_any("#\n"); ahead.take(1)) {
    if (depth == 0 && (ahead.at_space() || ahead.at_any(word_ends))) break;
    if (ahead.at_any("([{")) ++depth;
    if (ahead.at_any(")]}")) --depth;
  }
  return take(rest_.size() - ahead.rest_.size());
}

std::string Scanner::name() {
  if (!at_any("\"")) {
    const Scanner bare = word();
    if (bare.at_end()) fail("expected a name");
    return std::string(bare.rest());
  }
  std::size_t close = 1;
  while (close < rest_.size() && rest_[close] != '"') close += rest_[close] == '\\' ? 2 : 1;
  const Scanner quoted = take(close + 1);
  if (auto name = parse_json_string(quoted.rest())) return std::move(*name);
  quoted.fail("this name lacks its closing quote, or has a stray '\\'");
}

std::string Scanner::text() const {
  Scanner inner = *this;
  inner.skip();
  inner.trim_end();
  const auto decoded = inner.at_any("\"") ? parse_json_string(inner.rest()) : std::nullopt;
  return decoded.value_or(std::string(inner.rest()));
}

void Scanner::require_room_after(std::size_t coordinates) const {
  if (coordinates == max_coordinates)
    fail(fmt::format("there are more than {} coordinates", max_coordinates));
}

void Scanner::fail(std::string_view message) const {
  source_->fail(offset(), message);
}

}  // namespace vecgame::formats
