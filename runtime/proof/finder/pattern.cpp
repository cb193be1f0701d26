#include "runtime/proof/finder/pattern.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include <fmt/ranges.h>

namespace vecgame {
namespace {

// Up to this modulus, every multiple of a form is tried for the shortest list of remainders.
constexpr std::int64_t most_scaled_modulus = 256;

std::int64_t modulo(std::int64_t value, std::int64_t modulus) {
  return (value % modulus + modulus) % modulus;
}

std::string joined(std::vector<std::string> conditions, std::string_view word, const char* neutral,
                   const char* decisive) {
  if (std::ranges::count(conditions, decisive) > 0) return decisive;
  std::erase(conditions, neutral);
  if (conditions.empty()) return neutral;
  for (std::string& condition : conditions) {
    // Only `or` binds more loosely than `and`.
    if (conditions.size() > 1 && word == " and " && condition.find(" or ") != std::string::npos)
      condition = fmt::format("({})", condition);
  }
  return fmt::to_string(fmt::join(conditions, word));
}

}  // namespace

std::string HeapNames::sum(HeapPair factors, std::int64_t constant) const {
  std::vector<std::string> terms;
  for (const auto& [factor, name] : {std::pair(factors.x, x), {factors.y, y}}) {
    if (factor != 0) terms.push_back(factor == 1 ? name : fmt::format("{}*{}", factor, name));
  }
  if (constant != 0 || terms.empty()) terms.push_back(fmt::to_string(constant));
  return fmt::to_string(fmt::join(terms, " + "));
}

std::string HeapNames::comparison(HeapPair normal, const char* sign, std::int64_t bound) const {
  const auto side = [&](std::int64_t way) {
    const auto part = [&](std::int64_t number) { return std::max<std::int64_t>(0, way * number); };
    return sum({part(normal.x), part(normal.y)}, part(-bound));
  };
  if (normal.x > 0 || normal.y > 0) return fmt::format("{} {} {}", side(1), sign, side(-1));
  std::string mirrored = sign;
  mirrored[0] = sign[0] == '<' ? '>' : sign[0] == '>' ? '<' : sign[0];
  return fmt::format("{} {} {}", side(-1), mirrored, side(1));
}

std::string all_of(const std::vector<std::string>& conditions) {
  return joined(conditions, " and ", "true", "false");
}

std::string any_of(const std::vector<std::string>& conditions) {
  return joined(conditions, " or ", "false", "true");
}

std::string remainder_among(const std::string& term, const std::vector<bool>& members) {
  const std::string remainder = fmt::format("({}) % {}", term, members.size());
  std::vector<std::string> stretches;
  for (std::size_t first = 0, end = 0; first < members.size(); first = end + 1) {
    for (end = first; end < members.size() && members[end];) ++end;
    if (end == first + 1 && members.size() > 1) {
      stretches.push_back(fmt::format("{} == {}", remainder, first));
    } else if (end > first) {
      stretches.push_back(
          all_of({first > 0 ? fmt::format("{} >= {}", remainder, first) : "true",
                  end < members.size() ? fmt::format("{} < {}", remainder, end) : "true"}));
    }
  }
  return any_of(stretches);
}

// Euclid's algorithm on the two vectors leaves one along the x axis. The pattern may repeat sooner
// than its vectors say, so it is then cut down to its least periods.
Pattern::Pattern(HeapPair one, HeapPair other, const PointTest& test) {
  while (one.y != 0) {
    other = other - other.y / one.y * one;
    std::swap(one, other);
  }
  fill(std::abs(one.x), other, test);
  const Pattern whole = *this;
  std::int64_t width = 1;
  while (width_ % width != 0 || !repeats_along({width, 0})) ++width;
  HeapPair rise{0, 1};
  while (rise_.y % rise.y != 0 || !repeats_along(rise))
    rise = rise_.y % rise.y == 0 && rise.x + 1 < width ? HeapPair{rise.x + 1, rise.y}
                                                       : HeapPair{0, rise.y + 1};
  fill(width, rise, std::bind_front(&Pattern::contains, &whole));
}

void Pattern::fill(std::int64_t width, HeapPair rise, const PointTest& test) {
  width_ = width;
  rise_ = {modulo(rise.x, width), rise.y};
  rows_.assign(static_cast<std::size_t>(rise.y),
               std::vector<bool>(static_cast<std::size_t>(width)));
  for (std::int64_t y = 0; y < rise.y; ++y) {
    for (std::int64_t x = 0; x < width; ++x) rows_[y][x] = test({x, y});
  }
}

bool Pattern::contains(HeapPair position) const {
  const std::int64_t rises = position.y / rise_.y % width_;
  return rows_[position.y % rise_.y][modulo(position.x - rises * rise_.x, width_)];
}

bool Pattern::repeats_along(HeapPair step) const {
  for (std::int64_t y = 0; y < rise_.y; ++y) {
    for (std::int64_t x = 0; x < width_; ++x) {
      if (rows_[y][x] != contains(HeapPair{x, y} + step)) return false;
    }
  }
  return true;
}

// The form (rise.y * x - rise.x * y) modulo the area of the two vectors is the same along both.
// With y modulo rise.y, it tells the place in the pattern.
std::string Pattern::text(const HeapNames& names) const {
  const auto row_text = [&](std::int64_t y, std::int64_t scale) {
    const std::int64_t x_factor = rise_.x == 0 ? 1 : rise_.y;
    const std::int64_t modulus = x_factor * width_;
    const HeapPair form{scale * x_factor % modulus, modulo(-scale * rise_.x, modulus)};
    std::vector<bool> members(static_cast<std::size_t>(modulus));
    for (std::int64_t x = 0; x < width_; ++x) members[dot(form, {x, y}) % modulus] = rows_[y][x];
    return std::ranges::count(rows_[y], false) == 0 ? "true"
                                                    : remainder_among(names.sum(form), members);
  };
  if (rise_.y == 1) {
    std::string shortest = row_text(0, 1);
    for (std::int64_t scale = 2; scale < width_ && width_ <= most_scaled_modulus && rise_.x != 0;
         ++scale) {
      const std::string text = std::gcd(scale, width_) == 1 ? row_text(0, scale) : shortest;
      if (text.size() < shortest.size()) shortest = text;
    }
    return shortest;
  }
  std::map<std::string, std::vector<bool>> rows_with;
  for (std::int64_t y = 0; y < rise_.y; ++y)
    rows_with.try_emplace(row_text(y, 1), rows_.size()).first->second[y] = true;
  std::vector<std::string> cases;
  cases.reserve(rows_with.size());
  for (const auto& [text, rows] : rows_with)
    cases.push_back(all_of({remainder_among(names.y, rows), text}));
  return any_of(cases);
}

}  // namespace vecgame
