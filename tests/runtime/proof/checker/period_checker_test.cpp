#include <algorithm>
#include <functional>

#include "runtime/proof/finder/period_finder.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/recursive_heaps.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

PeriodCertificate certificate_for(const std::vector<Tuple>& tuples,
                                  PeriodMode mode = PeriodMode::normal) {
  const Game game(std::vector<std::string>(tuples[0].size()), tuples);
  const auto proved = prove_period(game, mode, Budget()).table;
  REQUIRE(proved);
  return proved->certificate();
}

PeriodCertificate three_sectors() {
  return certificate_for({{-1, -2}, {-2, -3}, {-3, -1}});
}

using Damage = std::function<void(PeriodCertificate&)>;

// By way of its text.
Proof check_damaged(PeriodCertificate certificate, const Damage& damage) {
  damage(certificate);
  return check(write_certificate(certificate));
}

void require_invalid(const PeriodCertificate& certificate, std::string_view reason,
                     const Damage& damage) {
  const Proof proof = check_damaged(certificate, damage);
  INFO(proof.reason);
  REQUIRE(proof.verdict == Proof::Verdict::invalid);
  REQUIRE(contains(proof.reason, reason));
}

// The positions of the levels from `first` to before `end`, by level and then by y.
std::vector<HeapPair> positions_between(HeapPair weights, std::int64_t first, std::int64_t end) {
  std::vector<HeapPair> positions;
  for (std::int64_t level = first; level < end; ++level) {
    for (std::int64_t y = 0; y * weights.y <= level; ++y) {
      if ((level - y * weights.y) % weights.x == 0)
        positions.push_back({(level - y * weights.y) / weights.x, y});
    }
  }
  return positions;
}

bool is_fault(RecursiveHeaps& naive, HeapPair position, HeapPair ray) {
  const HeapPair before = position - ray;
  return !before.is_position() ||
         naive.value(position.x, position.y) != naive.value(before.x, before.y);
}

// Gives the certificate a true band, and the widest borders that the band allows.
void fit_to_band(PeriodCertificate& forged, RecursiveHeaps& naive, std::int64_t depth) {
  const std::size_t written = forged.band.size();
  const std::vector<HeapPair>& rays = forged.rays;
  forged.band.assign(static_cast<std::size_t>(depth), "");
  forged.borders.assign(rays.size() - 1, {-1000, 1000});
  for (const HeapPair position :
       positions_between(forged.weights, forged.first_level, forged.first_level + depth)) {
    forged.band[static_cast<std::size_t>(dot(forged.weights, position) - forged.first_level)] +=
        std::to_string(naive.value(position.x, position.y));
    for (std::size_t i = 0; i < rays.size(); ++i) {
      if (!is_fault(naive, position, rays[i])) continue;
      if (i > 0 && cross(rays[i], position) <= 0) {
        std::int64_t& low = forged.borders[i - 1].low;
        low = std::max(low, dot(rays[i - 1].left_normal(), position) + 1);
      } else if (i + 1 < rays.size()) {
        std::int64_t& high = forged.borders[i].high;
        high = std::min(high, dot(rays[i + 1].left_normal(), position) - 1);
      }
    }
  }
  forged.band.resize(written);
}

bool has_true_claims(const PeriodCertificate& certificate, RecursiveHeaps& naive,
                     std::int64_t end) {
  const auto positions = positions_between(certificate.weights, certificate.first_level, end);
  for (std::size_t i = 0; i < certificate.rays.size(); ++i) {
    const Polygon region = region_of(certificate, i);
    for (const HeapPair position : positions) {
      if (is_fault(naive, position, certificate.rays[i]) && contains(region, position))
        return false;
    }
  }
  return true;
}

}  // namespace

TEST_CASE("a period of two heaps is rejected with a ray, a border or a value changed") {
  const PeriodMode mode = GENERATE(PeriodMode::normal, PeriodMode::misere, PeriodMode::values);
  std::mt19937 random(static_cast<unsigned>(mode));
  for (int round = 0; round < 12; ++round) {
    const Game game = random_two_heaps(random);
    INFO(write_game(game));
    const auto proved = prove_period(game, mode, Budget(), 20'000).table;
    if (!proved) continue;
    const PeriodCertificate& sound = proved->certificate();
    REQUIRE(check(write_certificate(sound)).verdict == Proof::Verdict::proved);
    for (std::size_t i = 0; i < sound.rays.size(); ++i) {
      require_invalid(sound, "", [&](auto& bad) { bad.rays[i] = 2 * bad.rays[i]; });
      for (const int change : {-1, 1}) {
        require_invalid(sound, "", [&](auto& bad) { bad.rays[i].x += change; });
        require_invalid(sound, "", [&](auto& bad) { bad.rays[i].y += change; });
        if (i == 0) continue;
        require_invalid(sound, "", [&](auto& bad) { bad.borders[i - 1].low += change; });
        require_invalid(sound, "", [&](auto& bad) { bad.borders[i - 1].high += change; });
      }
    }
    for (std::size_t level = 0; level < sound.band.size(); ++level) {
      if (sound.band[level].empty()) continue;
      const std::size_t place = random() % sound.band[level].size();
      require_invalid(sound, "differs", [&](auto& bad) { bad.band[level][place] ^= 1; });
    }
  }
}

TEST_CASE("rays that fit a true band are accepted only if they hold beyond it") {
  std::mt19937 random(3);
  int accepted = 0;
  int stopped_by_geometry = 0;
  for (int round = 0; round < 60; ++round) {
    const Game game = random_two_heaps(random);
    const auto mode = static_cast<PeriodMode>(round % 3);
    const auto proved = prove_period(game, mode, Budget(), 10'000).table;
    if (!proved) continue;
    RecursiveHeaps naive(game, mode);
    const TwoHeapTable empty(game, mode, proved->certificate().weights, Budget());
    for (int attempt = 0; attempt < 12; ++attempt) {
      PeriodCertificate forged = proved->certificate();
      std::vector<HeapPair>& rays = forged.rays;
      if (attempt % 3 == 1 && rays.size() > 2) rays.erase(rays.begin() + 1);
      if (attempt % 3 == 2) rays = {{pick(random, 1, 4), 0}, {0, pick(random, 1, 4)}};
      forged.first_level = pick(random, 0, static_cast<int>(forged.first_level) + 3);
      fit_to_band(forged, naive, band_depth(forged, empty));
      INFO(write_certificate(forged));
      const Period found = check(forged, Budget());
      const std::int64_t end = forged.first_level + band_depth(forged, empty);
      if (found.table) {
        REQUIRE(has_true_claims(forged, naive, 2 * proved->levels()));
        ++accepted;
      } else if (has_true_claims(forged, naive, end) &&
                 !has_true_claims(forged, naive, 2 * proved->levels())) {
        stopped_by_geometry += contains(found.reason, "covers") ? 1 : 0;
      }
    }
  }
  CHECK(accepted >= 30);
  CHECK(stopped_by_geometry >= 30);
}

TEST_CASE("a period of two heaps is rejected if its parts have the wrong shape") {
  const PeriodCertificate sound = three_sectors();
  require_invalid(sound, "as deep as", [](auto& bad) { bad.band.pop_back(); });
  require_invalid(sound, "wrong length", [](auto& bad) { bad.band[0] += '0'; });
  require_invalid(sound, "pair of borders", [](auto& bad) { bad.borders.pop_back(); });
  require_invalid(sound, "from 2 to 256", [](auto& bad) { bad.rays.clear(); });
  require_invalid(sound, "axis to axis", [](auto& bad) { bad.rays.pop_back(); });
  require_invalid(sound, "counter-clockwise", [](auto& bad) { bad.rays[1] = {0, 0}; });
  require_invalid(sound, "coprime", [](auto& bad) { bad.weights = {2, 2}; });
  require_invalid(sound, "coprime", [](auto& bad) { bad.weights = {0, 1}; });
  require_invalid(sound, "differs", [](auto& bad) { bad.mode = PeriodMode::misere; });
  require_invalid(sound, "go down", [](auto& bad) { bad.game = {{"x", "y"}, {{1, -1}}}; });
  require_invalid(sound, "two", [](auto& bad) { bad.game = {{"x", "y", "z"}, {{-1, 0, 0}}}; });
}

TEST_CASE("a period of one heap is rejected unless it is true and the least") {
  const PeriodCertificate sound = certificate_for({{-1}, {-4}, {-10}}, PeriodMode::values);
  require_invalid(sound, "does not recur", [](auto& bad) { ++bad.period; });
  require_invalid(sound, "the period is not the least", [](auto& bad) { bad.period *= 6; });
  require_invalid(sound, "from 1", [](auto& bad) { bad.period = 0; });
  require_invalid(sound, "preperiod is not the least", [](auto& bad) { bad.preperiod += 11; });
  require_invalid(sound, "differs", [](auto& bad) { --bad.preperiod; });
  require_invalid(sound, "differs", [](auto& bad) { bad.band[0][9] ^= 1; });
  require_invalid(sound, "as long as", [](auto& bad) { bad.band[0].pop_back(); });
  require_invalid(sound, "must take", [](auto& bad) { bad.game = {{"heap"}, {{-10}, {0}}}; });
}

TEST_CASE("huge numbers in a period are refused before a table is made") {
  const PeriodCertificate sound = three_sectors();
  for (const std::int64_t huge : {std::numeric_limits<std::int64_t>::min(), max_entry,
                                  std::numeric_limits<std::int64_t>::max()}) {
    require_invalid(sound, "2^24", [&](auto& bad) { bad.rays[1].x = huge; });
    require_invalid(sound, "2^24", [&](auto& bad) { bad.weights.y = huge; });
    require_invalid(sound, "2^24", [&](auto& bad) { bad.first_level = huge; });
    require_invalid(sound, "2^50", [&](auto& bad) { bad.borders[1].high = huge; });
  }
  require_invalid(sound, "wrong length", [](auto& bad) { bad.first_level = 60'000; });
  require_invalid(sound, "covers", [](auto& bad) { bad.borders[1] = {-max_border, max_border}; });
  require_invalid(sound, "must end", [](auto& bad) { bad.rays[0].x = max_extent; });

  const Proof deep = check_damaged(certificate_for({{-1, 0}, {0, -1}}), [](auto& bad) {
    bad.first_level = 100'000;
    for (std::size_t i = 0; i < bad.band.size(); ++i) bad.band[i].assign(100'001 + i, '0');
  });
  CHECK(contains(deep.reason, "memory limit"));
  const Proof long_period = check_damaged(
      certificate_for({{-1}}), [](auto& bad) { bad.period = bad.preperiod = max_entry; });
  CHECK(contains(long_period.reason, "memory limit"));
}
