#include "runtime/engines/heaps/heap_sweep.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include <fmt/ranges.h>
#include <hwy/targets.h>
#include <vecgame/nim.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/scaled.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

// The definition, over a dense table whose sides the test chooses. An outcome is 0 lost or 1 won.
class PlainTable {
 public:
  PlainTable(const Game& game, PeriodMode mode, std::vector<std::int64_t> weights, const Box& box)
      : game_(game), mode_(mode) {
    const Position top = box.at(box.size() - 1);
    std::int64_t level = 0;
    for (std::size_t i = 0; i < top.size(); ++i) level += weights[i] * top[i];
    std::size_t size = 1;
    for (std::size_t i = 0; i < top.size(); ++i) {
      const bool grows =
          std::ranges::any_of(game.tuples(), [&](auto& tuple) { return tuple[i] > 0; });
      sides_.push_back(1 + (grows ? level / weights[i] : top[i]));
      size *= sides_.back();
    }
    values_.assign(size, -1);
    for (std::uint64_t index = 0; index < box.size(); ++index) cells.push_back(at(box.at(index)));
  }

  std::vector<int> cells;

 private:
  int& slot(const Position& position) {
    std::size_t index = 0;
    for (std::size_t i = 0; i < position.size(); ++i) index = index * sides_[i] + position[i];
    return values_.at(index);
  }

  int at(const Position& start) {
    Position next = start;
    for (std::vector<Position> open{start}; slot(start) < 0;) {
      const Position here = open.back();
      std::vector<bool> seen(game_.tuples().size() + 1);
      int moves = 0;
      const std::size_t depth = open.size();
      for (const Tuple& tuple : game_.tuples()) {
        bool is_legal = true;
        for (std::size_t i = 0; i < here.size(); ++i)
          is_legal &= (next[i] = here[i] + tuple[i]) >= 0;
        if (!is_legal) continue;
        ++moves;
        if (slot(next) < 0) {
          open.push_back(next);
        } else {
          seen[slot(next)] = true;
        }
      }
      if (open.size() > depth) continue;
      open.pop_back();
      slot(here) = mode_ == PeriodMode::values
                       ? static_cast<int>(std::ranges::find(seen, false) - seen.begin())
                   : seen[0] || (moves == 0 && mode_ == PeriodMode::misere) ? 1
                                                                            : 0;
    }
    return slot(start);
  }

  const Game& game_;
  PeriodMode mode_;
  std::vector<std::int64_t> sides_;
  std::vector<int> values_;
};

// The outcomes of a game with cycles, worked backwards from the ends. A draw is 2.
std::vector<int> retrograde(const Game& game, PeriodMode mode, const Box& box) {
  std::map<Position, std::size_t> numbers;
  std::vector<const Position*> positions;
  std::vector<std::vector<std::size_t>> before;
  const auto number_of = [&](const Position& position) {
    const auto [entry, is_new] = numbers.try_emplace(position, numbers.size());
    if (is_new) positions.push_back(&entry->first);
    before.resize(numbers.size());
    return entry->second;
  };
  for (const Position& start : box.all()) number_of(start);
  std::vector<int> open_moves;
  std::vector<int> values;
  std::vector<std::size_t> settled;
  for (std::size_t from = 0; from < positions.size(); ++from) {
    int moves = 0;
    for (Position next : game.tuples()) {
      std::ranges::transform(next, *positions[from], next.begin(), std::plus{});
      if (std::ranges::min(next) < 0) continue;
      const std::size_t to = number_of(next);
      before[to].push_back(from);
      ++moves;
    }
    open_moves.push_back(moves);
    values.push_back(moves > 0 ? 2 : mode == PeriodMode::misere ? 1 : 0);
    if (moves == 0) settled.push_back(from);
  }
  for (std::size_t done = 0; done < settled.size(); ++done) {
    const bool is_lost = values[settled[done]] == 0;
    for (const std::size_t from : before[settled[done]]) {
      if (values[from] != 2 || (!is_lost && --open_moves[from] > 0)) continue;
      values[from] = is_lost ? 1 : 0;
      settled.push_back(from);
    }
  }
  values.resize(box.size());
  return values;
}

struct HeapCase {
  Game game;
  std::vector<std::int64_t> weights;
  Box box;
  bool has_cycles = false;

  std::int64_t fall(const Tuple& tuple) const {
    return -std::inner_product(tuple.begin(), tuple.end(), weights.begin(), std::int64_t{0});
  }

  void add(std::vector<Tuple> tuples) {
    tuples.insert(tuples.end(), game.tuples().begin(), game.tuples().end());
    game = Game(game.coordinates(), tuples);
  }
};

// `sides` and `entries` bound each heap. A third of the games have positive entries.
HeapCase random_case(std::mt19937& random, const std::vector<int>& sides,
                     const std::vector<int>& entries) {
  const bool may_add = pick(random, 0, 2) == 0;
  std::vector<std::int64_t> weights;
  std::vector<Range> ranges;
  for (const int side : sides) {
    weights.push_back(pick(random, 2, 4));
    const int last = pick(random, 0, 9) == 0 ? 0 : pick(random, side / 2, side) / (may_add ? 2 : 1);
    const int kind = pick(random, 0, 3);
    ranges.push_back({kind == 0 ? last : kind == 1 ? pick(random, 0, last) : 0, last});
  }
  std::vector<Tuple> tuples;
  for (const std::size_t count = pick(random, 1, 7); tuples.size() < count;) {
    Tuple tuple;
    std::int64_t fall = 0;
    for (const int entry : entries) {
      const int size = std::min(entry, 1 << pick(random, 1, 14));
      tuple.push_back(pick(random, 0, 3) == 0 ? 0 : pick(random, -size, may_add ? size : 0));
      fall -= tuple.back() * weights[tuple.size() - 1];
    }
    if (fall > 0) tuples.push_back(tuple);
  }
  Game game(std::vector<std::string>(sides.size()), tuples);
  Box box(game, ranges);
  return {std::move(game), weights, std::move(box)};
}

// Adds a progression with up to `most` terms, in no order. It adds only to heaps that already grow.
void add_progression(std::mt19937& random, HeapCase& heaps, int most) {
  Tuple term;
  Tuple step;
  for (std::size_t heap = 0; heap < heaps.weights.size(); ++heap) {
    const bool grows =
        std::ranges::any_of(heaps.game.tuples(), [&](auto& tuple) { return tuple[heap] > 0; });
    term.push_back(pick(random, -4, grows ? 2 : 0));
    step.push_back(pick(random, 0, 4) == 0 ? -2 : pick(random, -1, grows ? 1 : 0));
  }
  std::vector<Tuple> terms;
  for (int left = pick(random, 0, 1) == 0 ? most : pick(random, 24, most); left > 0; --left) {
    if (heaps.fall(term) > 0) terms.push_back(term);
    if (!terms.empty())
      std::swap(terms.back(), terms[pick(random, 0, static_cast<int>(terms.size()) - 1)]);
    std::ranges::transform(term, step, term.begin(), std::plus{});
  }
  heaps.add(terms);
}

// Adds moves between two heaps that keep the weighted sum, both ways, and now and then a pass.
void add_cycles(std::mt19937& random, HeapCase& heaps, int longest) {
  const int last = static_cast<int>(heaps.weights.size()) - 1;
  const int from = pick(random, 0, last - 1);
  const int to = pick(random, from + 1, last);
  const std::int64_t common = std::gcd(heaps.weights[from], heaps.weights[to]);
  for (const int times : {pick(random, 1, longest), -pick(random, 1, 3), pick(random, -9, 9)}) {
    Tuple tuple(heaps.weights.size());
    tuple[from] = -times * heaps.weights[to] / common;
    tuple[to] = times * heaps.weights[from] / common;
    heaps.add({tuple});
  }
  heaps.has_cycles = true;
}

template <class Rows>
void check_sweep(const HeapPlan& plan, PeriodMode mode, const std::vector<int>& expected,
                 const Budget& budget, std::optional<Wavefront> wavefront = std::nullopt) {
  HeapSweep<Rows> reading(plan, mode, budget, 2, wavefront);
  std::vector<int> cells;
  while (cells.size() < expected.size()) {
    for (const auto cell : reading.cells_from(cells.size()))
      cells.push_back(
          mode == PeriodMode::values
              ? static_cast<std::make_unsigned_t<decltype(cell)>>(cell)
              : static_cast<int>(std::string_view("LWD").find(static_cast<char>(cell))));
  }
  REQUIRE((cells == expected));
  HeapSweep<Rows> counting(plan, mode, budget, 2, wavefront);
  std::map<int, std::int64_t> surplus;
  for (const int value : expected) --surplus[value];
  while (const auto counts = counting.count_stage()) {
    for (int value = 0; value < std::ssize(*counts); ++value)
      surplus[value] += static_cast<std::int64_t>((*counts)[value]);
  }
  for (const auto& [value, count] : surplus) REQUIRE(count == 0);
}

// Calls check(plan, expected) for every layout of a game.
template <class Check>
void for_each_layout(const HeapCase& heaps, PeriodMode mode, const Check& check) {
  INFO(write_game(heaps.game) << "from " << fmt::format("{}", heaps.box.at(0)) << " to "
                              << fmt::format("{}", heaps.box.at(heaps.box.size() - 1)));
  const std::vector<int> expected =
      heaps.has_cycles ? retrograde(heaps.game, mode, heaps.box)
                       : PlainTable(heaps.game, mode, heaps.weights, heaps.box).cells;
  const auto potential = std::make_shared<const HeapPotential>(
      find_heap_potential(heaps.game, heaps.box, Budget(), Slope::never_rises).value());
  const std::vector<Layout> layouts = layouts_for(*potential, heaps.box, Budget());
  REQUIRE((!layouts.empty() || heaps.has_cycles));
  for (const Layout& layout : layouts) {
    INFO("shape " << static_cast<int>(layout.shape()) << ", mode " << static_cast<int>(mode));
    check(HeapPlan{potential, layout, 1e5}, expected);
  }
}

// Checks every layout on every SIMD target, and counts the kinds of layout in `seen`.
void check_layouts(const HeapCase& heaps, PeriodMode mode, std::map<std::string, int>& seen) {
  for_each_layout(heaps, mode, [&](const HeapPlan& plan, const std::vector<int>& expected) {
    const Layout& layout = plan.layout;
    const bool fits_bits = mode != PeriodMode::values ||
                           (BitRows::suits_values(layout) && std::ranges::max(expected) < 100);
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      if (fits_bits) check_sweep<BitRows>(plan, mode, expected, Budget());
    }
    hwy::SetSupportedTargetsForTest(0);
    if (mode == PeriodMode::values) check_sweep<NumberRows>(plan, mode, expected, Budget());

    const std::string shape =
        std::array{"upright", "slanted", "folded"}[static_cast<int>(layout.shape())];
    ++seen[layout.pivots() > 1 ? "several pivots" : shape];
    for (const LaneProgression& progression : layout.progressions())
      ++seen[(progression.is_open ? "open, " : "bounded, ") + shape];
    if (layout.has_cycles()) ++seen[std::ranges::max(expected) == 2 ? "draws" : "no draws"];
  });
}

using Sizes = std::pair<std::vector<int>, std::vector<int>>;

}  // namespace

TEST_CASE("every layout of heaps gives the plain table, on every SIMD target") {
  const std::vector<Sizes> sizes{{{9000}, {5000}},         {{40, 40}, {6, 6}},
                                 {{8, 1300}, {3, 700}},    {{700, 6}, {90, 2}},
                                 {{9, 12, 14}, {3, 3, 4}}, {{4, 4, 3, 5}, {1, 2, 1, 2}}};
  std::mt19937 random(21);
  std::map<std::string, int> seen;
  for (int round = 0; round < scaled(216); ++round) {
    const auto& [sides, entries] = sizes[round % sizes.size()];
    check_layouts(random_case(random, sides, entries), static_cast<PeriodMode>(round / 6 % 3),
                  seen);
  }
  for (const auto* kind : {"folded", "upright", "slanted", "several pivots"})
    CHECK(seen[kind] > scaled(20));
}

TEST_CASE("progressions of moves give the plain table, on every SIMD target") {
  const std::vector<Sizes> sizes{
      {{600}, {90}}, {{50, 50}, {4, 4}}, {{8, 180}, {3, 70}}, {{36, 3, 30}, {3, 1, 3}}};
  std::mt19937 random(23);
  std::map<std::string, int> seen;
  for (int round = 0; round < scaled(96); ++round) {
    const auto& [sides, entries] = sizes[round % sizes.size()];
    HeapCase heaps = random_case(random, sides, entries);
    for (int left = pick(random, 1, 3); left > 0; --left)
      add_progression(random, heaps, std::ranges::max(sides));
    check_layouts(heaps, static_cast<PeriodMode>(round / 4 % 3), seen);
  }
  for (const auto* kind : {"open, folded", "open, upright", "open, slanted", "bounded, folded",
                           "bounded, upright", "bounded, slanted"})
    CHECK(seen[kind] > 0);
}

TEST_CASE("heaps with cycles give the retrograde outcomes, on every SIMD target") {
  const std::vector<Sizes> sizes{{{30, 30}, {4, 4}}, {{2, 100}, {2, 70}}, {{5, 4, 6}, {2, 2, 3}}};
  std::mt19937 random(24);
  std::map<std::string, int> seen;
  for (int round = 0; round < scaled(48); ++round) {
    const auto& [sides, entries] = sizes[round % sizes.size()];
    HeapCase heaps = random_case(random, sides, entries);
    if (round % 9 == 0) add_progression(random, heaps, 30);
    add_cycles(random, heaps, entries.back());
    check_layouts(heaps, round % 2 == 0 ? PeriodMode::normal : PeriodMode::misere, seen);
  }
  CHECK(seen["draws"] > 0);
  CHECK(seen["no draws"] > 0);
}

TEST_CASE("threads that follow each other along the rows give the plain table", "[threads]") {
  std::mt19937 random(22);
  for (int round = 0; round < 18; ++round) {
    const auto mode = static_cast<PeriodMode>(round % 3);
    HeapCase heaps = random_case(random, {24, 2500}, {3, round < 9 ? 20 : 600});
    // Rows grow wide by a move that adds to them.
    std::vector<Tuple> tuples{{-2, pick(random, 1, 600)}};
    for (const Tuple& tuple : heaps.game.tuples()) {
      if (tuple[0] < 0 || (tuple[0] == 0 && tuple[1] < 0)) tuples.push_back(tuple);
    }
    for (std::int64_t term = 0; round % 6 > 3 && term < 25; ++term)
      tuples.push_back({-1 - term, 9 * term});
    heaps = {Game({"a", "b"}, tuples), {601, 1}, heaps.box};
    for_each_layout(heaps, mode, [&](const HeapPlan& plan, const std::vector<int>& expected) {
      if (plan.layout.shape() != Layout::Shape::upright) return;
      const Wavefront wavefront{3, pick(random, 1, 4), block * pick(random, 1, 2)};
      check_sweep<BitRows>(plan, mode, expected, Budget(), wavefront);
      if (mode == PeriodMode::values)
        check_sweep<NumberRows>(plan, mode, expected, Budget(), wavefront);
    });
  }
}

TEST_CASE("a box that does not fit in memory is read in slices") {
  const Game game({"a", "b"}, {{-3, 2}, {1, -2}, {-1, -1}});
  const Box box(game, {{2, 250}, {5, 300}});
  for_each_layout(
      {game, {1, 1}, box}, PeriodMode::normal, [](const HeapPlan& plan, const auto& cells) {
        REQUIRE_FALSE(plan.layout.keeps_order());
        check_sweep<BitRows>(plan, PeriodMode::normal, cells, Budget({.memory = 20'000}));
      });
}

TEST_CASE("one heap goes on from row to row, with thousands of moves on two threads", "[threads]") {
  constexpr int last = 2'200'000;
  std::vector<Tuple> tuples;
  for (std::int64_t root = 1; root <= 700; ++root) tuples.push_back({-root * root});
  std::string expected(last + 1, 'L');
  for (int heap = 0; heap <= last; ++heap) {
    for (int root = 1; expected[heap] == 'L' && root <= 700 && heap + root * root <= last; ++root)
      expected[heap + root * root] = 'W';
  }
  const Solution found = solve(Game({"heap"}, tuples), {0, last}, {Engine::sweep, false, 2});
  CHECK((found.outcomes == expected));
}

TEST_CASE("nim-values of two heaps of Nim are their XOR, also past the last plane") {
  std::vector<Tuple> tuples;
  for (int take = 1; take <= 270; ++take) tuples.insert(tuples.end(), {{-take, 0}, {0, -take}});
  const Game nim({"a", "b"}, tuples);
  const Box box(nim, {{0, 270}, {0, 140}});
  const auto [values, effort] = nim_values(nim, box.ranges(), {Engine::sweep});
  REQUIRE(effort.engine == Engine::sweep);
  std::vector<NimValue> expected;
  for (const Position& position : box.all())
    expected.push_back(static_cast<NimValue>(position[0] ^ position[1]));
  CHECK((values == expected));
}

TEST_CASE("weights are found exactly where some exist") {
  const auto weights_of = [](const std::vector<Tuple>& tuples, Slope slope = Slope::falls) {
    const Game game({"a", "b"}, tuples);
    const auto potential = find_heap_potential(game, Box(game, Range{0, 100}), Budget(), slope);
    return potential ? potential->weights : std::vector<std::int64_t>{};
  };
  CHECK(weights_of({{-2, 1}, {3, -2}}) == std::vector<std::int64_t>{3, 5});
  CHECK(weights_of({{-1000, 999}, {1001, -1001}}).size() == 2);
  CHECK(weights_of({{-2, 1}, {2, -1}}).empty());
  CHECK(weights_of({{-1, 2}, {2, -1}}).empty());
  CHECK(weights_of({{-1, 0}, {0, 0}}).empty());
  CHECK(weights_of({{-2, 1}, {2, -1}, {0, 0}}, Slope::never_rises) ==
        std::vector<std::int64_t>{1, 2});
  CHECK(weights_of({{-997, 991}, {997, -991}}, Slope::never_rises) ==
        std::vector<std::int64_t>{991, 997});
  CHECK(weights_of({{-1, 2}, {2, -1}}, Slope::never_rises).empty());
  CHECK(weights_of({{-1, 0}, {1, 0}}, Slope::never_rises).empty());
}
