#include "runtime/proof/checker/periods/period_checker.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "runtime/proof/checker/periods/regions.hpp"
#include "runtime/proof/checker/periods/spelling.hpp"

namespace vecgame {
namespace {

void require_that(bool holds, const char* flaw) {
  if (!holds) throw PeriodFlaw(flaw);
}

bool is_within(std::int64_t value, std::int64_t least, std::int64_t greatest) {
  return least <= value && value <= greatest;
}

bool is_within(HeapPair pair, std::int64_t least, std::int64_t greatest) {
  return is_within(pair.x, least, greatest) && is_within(pair.y, least, greatest);
}

std::size_t digits_in(const PeriodCertificate& certificate) {
  return digits_per_value(certificate.game.tuples().size(), certificate.mode);
}

// Step 1. Nothing is multiplied before it is known to be in range.
void check_shape(const PeriodCertificate& certificate) {
  require_that(certificate.game.dimension() == 2, "a period is for one or two heaps");
  const HeapPair weights = certificate.weights;
  require_that(is_within(weights, 1, max_extent) && std::gcd(weights.x, weights.y) == 1,
               "the weights must be coprime, and from 1 to 2^24");
  for (const Tuple& tuple : certificate.game.tuples()) {
    const HeapPair move{tuple[0], tuple[1]};
    require_that(is_within(move, -max_extent, max_extent), "an entry is beyond 2^24");
    require_that(dot(weights, move) < 0, "the weights do not make every move go down");
  }
  const std::vector<HeapPair>& rays = certificate.rays;
  require_that(rays.size() >= 2 && rays.size() <= max_rays, "there must be from 2 to 256 rays");
  for (std::size_t i = 0; i < rays.size(); ++i) {
    require_that(is_within(rays[i], 0, max_extent), "a ray's entries must be from 0 to 2^24");
    require_that(i == 0 || cross(rays[i - 1], rays[i]) > 0, "the rays must turn counter-clockwise");
  }
  require_that(rays.front().y == 0 && rays.back().x == 0, "the rays must run from axis to axis");
  require_that(certificate.borders.size() + 1 == rays.size(),
               "each sector needs its pair of borders");
  for (const auto [low, high] : certificate.borders)
    require_that(is_within({low, high}, -max_border, max_border), "a border is beyond 2^50");
  require_that(is_within(certificate.first_level, 0, max_extent),
               "the band must start from 0 to 2^24");
}

// The places in a row of the positions within some borders, from `first` to before `end`.
struct Places {
  std::int64_t first;
  std::int64_t end;
};

Places places_within(const Polygon& borders, const TwoHeapTable& table, std::int64_t level) {
  const HeapPair origin = table.position_at(level, 0);
  Places places{0, table.width(level)};
  for (const HalfPlane& side : borders) {
    const std::int64_t slack = dot(side.normal, origin) - side.bound;
    // Not 0, as no ray runs along a level.
    const std::int64_t gain = cross(table.weights(), side.normal);
    if (gain > 0 && slack < 0) places.first = std::max(places.first, (gain - 1 - slack) / gain);
    if (gain < 0) places.end = std::min(places.end, slack < 0 ? 0 : slack / -gain + 1);
  }
  return places;
}

// Whether each position of a level within the borders has the value of a position a ray before it.
bool repeats_within(const Polygon& borders, HeapPair ray, const TwoHeapTable& table,
                    std::int64_t level) {
  const auto [first, end] = places_within(borders, table, level);
  if (first >= end) return true;
  const TwoHeapTable::Shifted before = table.shifted(level, -ray);
  const std::int64_t skipped = first - static_cast<std::int64_t>(before.first);
  const auto* const cells = table.row(level).data();
  return skipped >= 0 && skipped + end - first <= std::ssize(before.values) &&
         std::equal(cells + first, cells + end, before.values.data() + skipped);
}

}  // namespace

std::unique_ptr<OneHeapTable> check_one_heap(const PeriodCertificate& certificate,
                                             const Budget& budget) {
  for (const Tuple& tuple : certificate.game.tuples())
    require_that(tuple[0] < 0, "every move must take something");
  require_that(is_within(certificate.period, 1, max_entry), "the period must be from 1 to 10^18");
  require_that(is_within(certificate.preperiod, 0, max_entry),
               "the preperiod must be from 0 to 10^18");
  auto table = std::make_unique<OneHeapTable>(certificate.game, certificate.mode, budget);
  const std::vector<std::string>& band = certificate.band;
  require_that(band.size() == 1 && band[0].size() == table->window() * digits_in(certificate),
               "the band must be as long as the longest move");
  table->extend(static_cast<std::uint64_t>(certificate.preperiod + certificate.period) +
                table->window());

  const auto start = static_cast<std::uint64_t>(certificate.preperiod);
  const auto period = static_cast<std::uint64_t>(certificate.period);
  const OneHeapTable& values = *table;
  const auto recurs_after = [&](std::uint64_t heaps) {
    for (std::uint64_t heap = start; heap < start + values.window(); ++heap) {
      if (values[heap] != values[heap + heaps]) return false;
    }
    return true;
  };
  require_that(band[0] == table->spell(start), "the band differs from the checker's table");
  require_that(recurs_after(period), "the band does not recur after the period");
  require_that(start == 0 || values[start - 1] != values[start - 1 + period],
               "the preperiod is not the least");
  // The least period divides every other, so it would divide the period over some prime.
  for (std::uint64_t rest = period, prime = 2; rest > 1; ++prime) {
    if (prime > rest / prime) prime = rest;
    if (rest % prime == 0)
      require_that(!recurs_after(period / prime), "the period is not the least");
    while (rest % prime == 0) rest /= prime;
  }
  return table;
}

std::unique_ptr<TwoHeapTable> check_two_heaps(const PeriodCertificate& certificate,
                                              const Budget& budget) {
  check_shape(certificate);
  auto table = std::make_unique<TwoHeapTable>(certificate.game, certificate.mode,
                                              certificate.weights, budget);
  const std::int64_t first = certificate.first_level;
  const std::int64_t end = first + band_depth(certificate, *table);
  const std::int64_t end_of_text = first + std::ssize(certificate.band);
  const auto band_at = [&](std::int64_t level) -> const std::string& {
    return certificate.band[static_cast<std::size_t>(level - first)];
  };

  // What needs no table comes first.
  require_that(end <= max_extent, "the band must end by level 2^24");
  require_that(end_of_text - first == table->longest_move(),
               "the band must be written as deep as the longest move");
  for (std::int64_t level = first; level < end_of_text; ++level) {
    require_that(band_at(level).size() ==
                     static_cast<std::uint64_t>(table->width(level)) * digits_in(certificate),
                 "a level of the band has the wrong length");
  }
  if (const auto gap = find_gap(certificate, table->moves(), end, budget)) throw PeriodFlaw(*gap);

  table->extend(end);
  for (std::int64_t level = first; level < end_of_text; ++level) {
    if (band_at(level) != table->spell(level))
      throw PeriodFlaw(fmt::format("the band differs from the checker's table at level {}", level));
  }
  if (const auto misfit = find_misfit(certificate, *table, first, end, budget))
    throw PeriodFlaw(*misfit);
  return table;
}

// Step 2.
std::int64_t band_depth(const PeriodCertificate& certificate, const TwoHeapTable& table) {
  std::int64_t depth = table.longest_move();
  for (const HeapPair ray : certificate.rays) depth = std::max(depth, table.level_of(ray));
  return depth;
}

// Step 3.
std::optional<std::string> find_misfit(const PeriodCertificate& certificate,
                                       const TwoHeapTable& table, std::int64_t first,
                                       std::int64_t end, const Budget& budget) {
  const auto repeats = [&](const Polygon& borders, HeapPair ray) {
    for (std::int64_t level = first; level < end; ++level) {
      budget.check();
      if (!repeats_within(borders, ray, table, level)) return false;
    }
    return true;
  };
  for (std::size_t i = 0; i < certificate.rays.size(); ++i) {
    const HeapPair ray = certificate.rays[i];
    const Polygon borders = borders_of(certificate, i);
    if (!repeats(borders, ray))
      return fmt::format("the band does not repeat along ray ({}, {})", ray.x, ray.y);
    for (std::size_t side = 0; side < borders.size(); ++side) {
      Polygon wider = borders;
      --wider[side].bound;
      if (repeats(wider, ray))
        return fmt::format("a border of ray ({}, {}) could lie further out", ray.x, ray.y);
    }
  }
  return std::nullopt;
}

}  // namespace vecgame
