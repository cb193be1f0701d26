// A mismatch of a vector v is a position q whose value q - v does not share. The walk starts on the
// x axis. It follows the last levels until the current ray has a mismatch, and takes as the next
// ray the shortest vector that has none around there.
#include "runtime/proof/finder/ray_finder.hpp"

#include <algorithm>
#include <array>

#include "runtime/proof/checker/periods/period_checker.hpp"
#include "runtime/proof/checker/periods/regions.hpp"

namespace vecgame {
namespace {

// A ray must fit this many times into the table.
constexpr std::int64_t least_repeats = 4;

// The mismatches nearest to a vector's own line, on either side.
struct NearestMismatches {
  std::optional<HeapPair> clockwise;
  std::optional<HeapPair> counter_clockwise;
};

// Two positions that the next ray must pass: a mismatch, and the position whose value it lacks.
using Crossing = std::array<HeapPair, 2>;

class RayWalk {
 public:
  RayWalk(const TwoHeapTable& table, const Budget& budget)
      : table_(table), budget_(budget), top_(table.levels() - 1), depth_(table.longest_move()) {}

  // Empty if the walk gets stuck.
  std::vector<HeapPair> find_rays() const {
    std::vector<HeapPair> rays;
    std::vector<Crossing> crossings;  // that led to each ray
    const HeapPair foot{top_ / table_.weights().x, 0};
    Crossing crossing{foot, foot};
    for (std::size_t steps = 0; steps < max_rays; ++steps) {
      const std::optional<HeapPair> ray = next_ray(crossing, rays, crossings);
      if (!ray) break;
      // A ray may have fitted only the first of several lines of mismatches.
      while (!rays.empty() && passes(*ray, crossings.back())) {
        crossing = crossings.back();
        rays.pop_back();
        crossings.pop_back();
      }
      if (!rays.empty() && cross(rays.back(), *ray) <= 0) break;
      rays.push_back(*ray);
      crossings.push_back(crossing);
      const HeapPair normal = ray->left_normal();
      const std::optional<HeapPair> mismatch =
          nearest_mismatches(*ray, depth_, -normal, normal).counter_clockwise;
      if (!mismatch) return ray->x == 0 ? rays : std::vector<HeapPair>{};
      crossing = {*mismatch, *mismatch - *ray};
      if (!crossing[1].is_position()) crossing[1] = {0, mismatch->y};
    }
    return {};
  }

  // Looks at the last `depth` levels. Two linear forms measure how far out a mismatch is, on either
  // side.
  NearestMismatches nearest_mismatches(HeapPair ray, std::int64_t depth, HeapPair right,
                                       HeapPair left) const {
    NearestMismatches nearest;
    const auto keep = [](auto& best, const std::optional<HeapPair>& mismatch, HeapPair outwards) {
      if (mismatch && (!best || dot(outwards, *mismatch) < dot(outwards, *best))) best = mismatch;
    };
    for (std::int64_t level = top_; level > top_ - depth; --level) {
      budget_.charge(0.5 * static_cast<double>(table_.width(level)));
      budget_.check();
      const NearestMismatches found = nearest_in_level(ray, level);
      keep(nearest.clockwise, found.clockwise, right);
      keep(nearest.counter_clockwise, found.counter_clockwise, left);
    }
    return nearest;
  }

 private:
  std::optional<HeapPair> next_ray(const Crossing& crossing, const std::vector<HeapPair>& rays,
                                   const std::vector<Crossing>& crossings) const {
    for (std::int64_t level = 1; level <= top_ / least_repeats; ++level) {
      budget_.check();
      // Only vectors that point roughly at the crossing; the first lies on the axis.
      const std::int64_t width = table_.width(level);
      const std::int64_t aim = table_.place_of(crossing[0]) * level / top_;
      const std::int64_t spread = rays.empty() ? 0 : width / 4 + 1;
      const std::int64_t end = std::min(width, aim + spread + 1);
      for (std::int64_t place = std::max<std::int64_t>(0, aim - spread); place < end; ++place) {
        const HeapPair ray = table_.position_at(level, place);
        if (rays.empty() && ray.y != 0) continue;
        if (!recurs(crossing, ray) || !passes(ray, crossing)) continue;
        if (rays.empty() || cross(rays.back(), ray) > 0 || passes(ray, crossings.back()))
          return ray;
      }
    }
    return std::nullopt;
  }

  // A quick test that few vectors survive: both values recur along it, half-way down the table.
  bool recurs(const Crossing& crossing, HeapPair ray) const {
    const std::int64_t count = top_ / 2 / table_.level_of(ray);
    const std::array values{table_.at(crossing[0]), table_.at(crossing[1])};
    for (std::int64_t times = 1; times <= count; ++times) {
      for (std::size_t i = 0; i < crossing.size(); ++i) {
        const HeapPair earlier = crossing[i] - times * ray;
        if (!earlier.is_position() || table_.at(earlier) != values[i]) return false;
      }
    }
    return true;
  }

  // Whether the crossing lies between the vector's nearest mismatches, with a move to spare.
  bool passes(HeapPair ray, const Crossing& crossing) const {
    const HeapPair normal = ray.left_normal();
    std::int64_t margin = 0;
    for (const HeapPair move : table_.moves())
      margin = std::max(margin, std::abs(dot(normal, move)));
    const auto [low, high] = std::minmax({dot(normal, crossing[0]), dot(normal, crossing[1])});
    for (std::int64_t level = top_; level > top_ - depth_; --level) {
      budget_.check();
      const auto [right, left] = nearest_in_level(ray, level);
      if ((right && dot(normal, *right) >= low - margin) ||
          (left && dot(normal, *left) <= high + margin))
        return false;
    }
    return true;
  }

  NearestMismatches nearest_in_level(HeapPair ray, std::int64_t level) const {
    const auto cells = table_.row(level);
    const TwoHeapTable::Shifted before = table_.shifted(level, -ray);
    const auto matches = [&](std::size_t place) {
      return place >= before.first && place - before.first < before.values.size() &&
             cells[place] == before.values[place - before.first];
    };
    const auto mismatch_at = [&](std::size_t place) {
      return table_.position_at(level, static_cast<std::int64_t>(place));
    };
    const auto middle = static_cast<std::size_t>(std::ssize(cells) * table_.weights().y * ray.y /
                                                 table_.level_of(ray));
    NearestMismatches found;
    std::size_t place = middle;
    while (place < cells.size() && matches(place)) ++place;
    if (place < cells.size()) found.counter_clockwise = mismatch_at(place);
    for (place = middle; place > 0 && matches(place - 1);) --place;
    if (place > 0) found.clockwise = mismatch_at(place - 1);
    return found;
  }

  const TwoHeapTable& table_;
  const Budget& budget_;
  std::int64_t top_;
  // A mismatch has an option that is a mismatch, so every line of mismatches shows in so many
  // levels.
  std::int64_t depth_;
};

// Puts each border just short of the nearest mismatch. Returns whether there were such mismatches.
bool draw_borders(PeriodCertificate& certificate, const RayWalk& walk, std::int64_t depth) {
  const std::vector<HeapPair>& rays = certificate.rays;
  certificate.borders.resize(rays.size() - 1);
  for (std::size_t i = 0; i < rays.size(); ++i) {
    const HeapPair before = i > 0 ? rays[i - 1].left_normal() : HeapPair{};
    const HeapPair after = i + 1 < rays.size() ? rays[i + 1].left_normal() : HeapPair{};
    const auto [right, left] = walk.nearest_mismatches(rays[i], depth, -before, after);
    if (right.has_value() != (i > 0) || left.has_value() != (i + 1 < rays.size())) return false;
    if (right) certificate.borders[i - 1].low = dot(before, *right) + 1;
    if (left) certificate.borders[i].high = dot(after, *left) - 1;
  }
  return true;
}

// The end of a low band that will pass the check, since the checker's table ends there.
std::optional<std::int64_t> place_band(const PeriodCertificate& certificate,
                                       const TwoHeapTable& table, std::int64_t depth,
                                       const Budget& budget) {
  const auto fits = [&](std::int64_t end) {
    return !find_gap(certificate, table.moves(), end, budget) &&
           !find_misfit(certificate, table, end - depth, end, budget);
  };
  std::int64_t end = table.levels();
  if (!fits(end)) return std::nullopt;
  for (std::int64_t too_low = depth - 1; end - too_low > 1 + end / 16;) {
    const std::int64_t middle = std::midpoint(too_low, end);
    (fits(middle) ? end : too_low) = middle;
  }
  return end;
}

}  // namespace

std::optional<PeriodCertificate> guess_sectors(const Game& game, PeriodMode mode,
                                               const TwoHeapTable& table, const Budget& budget) {
  const RayWalk walk(table, budget);
  PeriodCertificate certificate{
      .game = game, .mode = mode, .weights = table.weights(), .rays = walk.find_rays()};
  if (certificate.rays.size() < 2) return std::nullopt;
  const std::int64_t depth = band_depth(certificate, table);
  if (!draw_borders(certificate, walk, depth)) return std::nullopt;
  const std::optional<std::int64_t> end = place_band(certificate, table, depth, budget);
  if (!end) return std::nullopt;
  certificate.first_level = *end - depth;
  for (std::int64_t i = 0; i < table.longest_move(); ++i)
    certificate.band.push_back(table.spell(certificate.first_level + i));
  return certificate;
}

}  // namespace vecgame
