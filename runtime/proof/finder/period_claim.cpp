// Far from the origin, a position lies in a sector, whose values are a pattern, or on one of the
// lines of a strip, which repeats along its ray. Those give a claim that is right from some level
// on. Below that level it is compared with every position, and its exceptions are listed.
#include "runtime/proof/finder/period_claim.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include <fmt/ranges.h>

#include "runtime/claim/claim.hpp"
#include "runtime/claim/print.hpp"
#include "runtime/proof/finder/pattern.hpp"

namespace vecgame {
namespace {

// A longer claim is of no use to a reader, and its automaton is seldom within reach.
constexpr std::size_t longest_claim = 10'000;
constexpr std::int64_t most_pattern_points = 1 << 14;
constexpr std::int64_t most_near_positions = 1 << 18;
// Within these two bounds, so many rays lead from any point of a pattern deep into its sector.
constexpr std::int64_t longest_ray = 1 << 12;
constexpr std::int64_t farthest_border = 1 << 12;
constexpr std::int64_t many_rays = std::int64_t{1} << 32;

struct TooLong {};

void require_short(bool is_short) {
  if (!is_short) throw TooLong{};
}

// Writes the positions whose value passes a test.
class SetWriter {
 public:
  SetWriter(const ProvedPeriod& period, const std::vector<std::string>& names,
            const std::function<bool(std::uint32_t)>& test, const Budget& budget)
      : certificate_(period.certificate()),
        coordinates_(names),
        names_{names.front(), names.back()},
        levels_(period.levels()),
        budget_(budget),
        has_([&period, &budget, test](HeapPair position) {
          budget.check();
          return test(period.value(std::array{position.x, position.y}));
        }) {}

  std::string text() {
    if (coordinates_.size() == 2) return with_exceptions(far_of_two_heaps(), certificate_.weights);
    // Of two heaps, the first repeats along the first ray once it is inside the first sector.
    const bool is_alone = certificate_.rays.empty();
    const std::int64_t length = is_alone ? certificate_.period : certificate_.rays[0].x;
    require_short(length <= most_pattern_points);
    levels_ = is_alone ? certificate_.preperiod : levels_ + std::abs(certificate_.borders[0].high);
    const Pattern pattern({length, 0}, {0, 1}, [&](HeapPair position) {
      return has_({position.x + (levels_ / length + 1) * length, 0});
    });
    return with_exceptions(pattern.text(names_), {1, std::max<std::int64_t>(levels_, 1)});
  }

 private:
  // The lines along a ray are numbered by its left normal. The sector before the ray is right for
  // those below `first`, and the sector after it from `end` on.
  struct Strip {
    std::int64_t first;
    std::int64_t end;
  };

  std::string far_of_two_heaps() {
    const std::vector<HeapPair>& rays = certificate_.rays;
    for (std::size_t i = 0; i + 1 < rays.size(); ++i) add_pattern(i);
    std::vector<std::string> cases;
    std::string entry = "true";
    for (std::size_t i = 0; i < rays.size(); ++i) {
      const HeapPair normal = rays[i].left_normal();
      const auto [first, end] = strip_of(i);
      const bool is_last = i + 1 == rays.size();
      if (i > 0 && !is_last && first == end && patterns_[i - 1] == patterns_[i]) continue;
      const std::string exit =
          is_last && first > 0 ? "true" : names_.comparison(normal, "<", first);
      if (i > 0) cases.push_back(all_of({entry, exit, patterns_[i - 1].text(names_)}));
      add_lines(i, {first, end}, cases);
      entry = i == 0 && end == 0 ? "true" : names_.comparison(normal, ">=", end);
    }
    return any_of(cases);
  }

  // Also raises the level from which the claim is right, to where the two strips have parted.
  void add_pattern(std::size_t sector) {
    const HeapPair one = certificate_.rays[sector];
    const HeapPair other = certificate_.rays[sector + 1];
    const auto [low, high] = certificate_.borders[sector];
    require_short(std::max({one.x, one.y, other.x, other.y}) <= longest_ray &&
                  std::max(std::abs(low), std::abs(high)) <= farthest_border &&
                  cross(one, other) <= most_pattern_points);
    patterns_.emplace_back(one, other,
                           [&](HeapPair point) { return has_(point + many_rays * (one + other)); });

    // Each normal is 0 along its own ray, so the level where two lines cross is a sum of two parts.
    const auto level_per_line = [&](HeapPair ray, HeapPair across) {
      return static_cast<double>(dot(certificate_.weights, ray)) /
             static_cast<double>(dot(across.left_normal(), ray));
    };
    const double crossing =
        level_per_line(other, one) * static_cast<double>(bounds_of(sector).last) +
        level_per_line(one, other) * static_cast<double>(bounds_of(sector + 1).first - 1);
    levels_ = std::max(levels_, static_cast<std::int64_t>(crossing) + 2);
  }

  // By the certificate's borders. If the two sectors overlap, it ends before it starts.
  Strip widest_strip(std::size_t ray) const {
    const std::vector<SectorBounds>& borders = certificate_.borders;
    const std::int64_t first = ray > 0 ? borders[ray - 1].high + 1 : 0;
    const std::int64_t end = ray < borders.size() ? borders[ray].low : 1;
    return {ray < borders.size() ? first : std::min(first, end),
            ray > 0 ? end : std::max(first, end)};
  }

  Range bounds_of(std::size_t ray) const {
    const auto [first, end] = widest_strip(ray);
    return {std::min(first, end), std::max(first, end)};
  }

  // Each sector takes the lines on which its pattern goes on. Where both could, the border is put
  // near the origin, which leaves the fewest exceptions.
  Strip strip_of(std::size_t ray) const {
    const auto fits = [&](std::size_t sector, std::int64_t line) {
      return std::ranges::all_of(points_on(ray, line), [&](HeapPair point) {
        return has_(point) == patterns_[sector].contains(point);
      });
    };
    const Strip widest = widest_strip(ray);
    auto [first, end] = widest;
    while (ray > 0 && first < widest.end && fits(ray - 1, first)) ++first;
    while (ray < patterns_.size() && end > widest.first && fits(ray, end - 1)) --end;
    if (first >= end) first = end = std::clamp<std::int64_t>(0, end, first);
    return {first, end};
  }

  // Those of one period of the line, far out.
  std::vector<HeapPair> points_on(std::size_t ray, std::int64_t line) const {
    const HeapPair along = certificate_.rays[ray];
    const std::int64_t count = std::gcd(along.x, along.y);
    const HeapPair step{along.x / count, along.y / count};
    HeapPair point{-line, 0};
    if (step.x > 0) {
      for (point.x = 0; (line + step.y * point.x) % step.x != 0;) ++point.x;
      point.y = (line + step.y * point.x) / step.x;
    }
    std::vector<HeapPair> points;
    points.reserve(static_cast<std::size_t>(count));
    for (std::int64_t i = 0; i < count; ++i) points.push_back(point + i * step + many_rays * along);
    return points;
  }

  // Which points of the line are in the set, by a remainder of one heap.
  std::string line_text(std::size_t ray, std::int64_t line) const {
    std::vector<HeapPair> points = points_on(ray, line);
    const auto count = std::ssize(points);
    const Pattern least({count, 0}, {0, 1}, [&](HeapPair index) { return has_(points[index.x]); });
    if (least.width() == 1) return least.text(names_);
    const HeapPair along = certificate_.rays[ray];
    const bool is_by_x = along.y == 0 || (along.x > 0 && along.x <= along.y);
    const std::int64_t modulus = (is_by_x ? along.x : along.y) / count * least.width();
    std::vector<bool> members(static_cast<std::size_t>(modulus));
    for (const HeapPair point : points)
      members[(is_by_x ? point.x : point.y) % modulus] = has_(point);
    return remainder_among(is_by_x ? names_.x : names_.y, members);
  }

  // Neighbouring lines with the same text make one case.
  void add_lines(std::size_t ray, Strip strip, std::vector<std::string>& cases) const {
    const HeapPair normal = certificate_.rays[ray].left_normal();
    for (std::int64_t first = strip.first, end = 0; first < strip.end; first = end) {
      const std::string text = line_text(ray, first);
      for (end = first + 1; end < strip.end && line_text(ray, end) == text;) ++end;
      if (end == first + 1) {
        cases.push_back(all_of({names_.comparison(normal, "==", first), text}));
      } else {
        cases.push_back(all_of(
            {ray == 0 && first == 0 ? "true" : names_.comparison(normal, ">=", first),
             normal.y == 0 && end > 0 ? "true" : names_.comparison(normal, "<", end), text}));
      }
    }
  }

  std::string with_exceptions(const std::string& far, HeapPair weights) const {
    require_short(far.size() <= 2 * longest_claim &&
                  levels_ / weights.x < most_near_positions / (levels_ / weights.y / 2 + 1));
    const Claim claim(far, coordinates_);
    std::vector<std::string> missing{far};
    std::vector<std::string> surplus;
    for (std::int64_t x = 0; x * weights.x < levels_; ++x) {
      for (std::int64_t y = 0; dot(weights, {x, y}) < levels_; ++y) {
        const bool is_member = has_({x, y});
        if (is_member == claim.is_true_at(std::array{x, y}, budget_)) continue;
        (is_member ? missing : surplus)
            .push_back(
                all_of({names_.comparison({1, 0}, "==", x),
                        coordinates_.size() == 1 ? "true" : names_.comparison({0, 1}, "==", y)}));
        require_short(missing.size() + surplus.size() < longest_claim / 10);
      }
    }
    return all_of({any_of(missing), surplus.empty() ? "true" : "not (" + any_of(surplus) + ")"});
  }

  const PeriodCertificate& certificate_;
  const std::vector<std::string>& coordinates_;
  HeapNames names_;
  std::int64_t levels_;  // from which the sectors and strips are right
  const Budget& budget_;
  PointTest has_;
  std::vector<Pattern> patterns_;  // of each sector
};

bool is_variable(const std::string& name) {
  const Expression read = parse_expression(Source("", name));
  return read.operation == Operation::variable && read.name == name;
}

}  // namespace

// A nim-value is the sum of its binary digits, and each of those is a set.
std::optional<std::string> period_claim(const ProvedPeriod& period,
                                        const std::vector<std::string>& names,
                                        const Budget& budget) try {
  if (!std::ranges::all_of(names, is_variable)) return std::nullopt;
  const auto set_of = [&](const auto& test) {
    return SetWriter(period, names, test, budget).text();
  };
  const bool is_of_values = period.certificate().mode == PeriodMode::values;
  std::vector<std::string> terms;
  if (!is_of_values)
    terms.push_back("not (" + set_of([](std::uint32_t value) { return value == 0; }) + ")");
  for (std::uint32_t digit = 1; is_of_values && digit <= period.certificate().game.tuples().size();
       digit *= 2) {
    const std::string set = set_of([digit](std::uint32_t value) { return (value & digit) != 0; });
    if (set != "false")
      terms.push_back(fmt::format("{}({})", digit > 1 ? fmt::format("{} * ", digit) : "", set));
  }
  if (terms.empty()) return "0";
  std::string text =
      value_text(parse_expression(Source("", fmt::to_string(fmt::join(terms, " + ")))));
  return text.size() <= longest_claim ? std::optional(std::move(text)) : std::nullopt;
} catch (const TooLong&) {
  return std::nullopt;
} catch (const Error&) {
  return std::nullopt;  // a name is no expression, or the claim passes the limits of one
}

}  // namespace vecgame
