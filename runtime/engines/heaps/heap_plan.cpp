#include "runtime/engines/heaps/heap_plan.hpp"

#include <algorithm>
#include <set>

#include "runtime/engines/heaps/bit_rows.hpp"

namespace vecgame {
namespace {

using Heaps = std::vector<std::size_t>;

// Nanoseconds, as measured with AVX-512. Only their ratios choose a layout.
constexpr double cost_per_level = 40;
constexpr double cost_per_block = 2;
constexpr double cost_per_source = 2;          // for each level
constexpr double cost_per_source_block = 0.8;  // each step, in each block
constexpr double cost_per_block_by_words = 25;
constexpr double cost_per_lone_block = 12;  // where inner steps are little longer than it
constexpr double cost_per_painted_run = 50;
constexpr double cost_per_scattered_position = 2;
constexpr double hopeless_cost = 1e15;

// The order nearest to `wanted` in which the first entry of each tuple that is not 0 is negative.
std::optional<Heaps> upright_order(Heaps wanted, const HeapPotential& potential) {
  std::vector<const Tuple*> open;
  open.reserve(potential.tuples.size());
  for (const Tuple& tuple : potential.tuples) open.push_back(&tuple);
  for (auto next = wanted.begin(); next != wanted.end(); ++next) {
    const auto found = std::find_if(next, wanted.end(), [&](std::size_t heap) {
      return std::ranges::none_of(open, [&](const Tuple* tuple) { return (*tuple)[heap] > 0; });
    });
    if (found == wanted.end()) return std::nullopt;
    std::rotate(next, found, found + 1);
    std::erase_if(open, [&](const Tuple* tuple) { return (*tuple)[*next] < 0; });
  }
  return wanted;
}

double level_cost(const Layout& layout, bool in_order) {
  constexpr int samples = 16;
  const auto levels = static_cast<double>(layout.levels().last + 1);
  double blocks = 0;
  for (int sample = 0; sample < samples; ++sample) {
    const auto [first, last] =
        layout.needed(static_cast<std::int64_t>(levels * (sample + 0.5) / samples));
    blocks += static_cast<double>(std::max<std::int64_t>(0, last - first)) / block / samples;
  }
  double sources = 0;
  double inner_cost = 0;
  for (const auto [drop, shift] : layout.steps()) {
    const bool is_short = drop == 0 && -shift < 64 * block;
    sources += is_short ? 0 : 1;
    if (drop == 0 && -shift < 256 * block)
      inner_cost = std::max(inner_cost, is_short ? cost_per_block_by_words : cost_per_lone_block);
  }
  double cost = cost_per_level + sources * cost_per_source +
                blocks * (cost_per_block + sources * cost_per_source_block + inner_cost);
  if (layout.shape() == Layout::Shape::slanted) {
    cost += (cost_per_painted_run + static_cast<double>(layout.lane_step())) *
                static_cast<double>(layout.runs_per_row()) +
            blocks * (layout.lane_step() > 1 ? cost_per_lone_block : 1);
  }
  // Upright rows are painted once for all levels.
  cost += cost_per_painted_run * static_cast<double>(layout.runs_per_row()) / levels;
  if (in_order && !layout.keeps_order())
    cost += cost_per_scattered_position * static_cast<double>(layout.box().size()) / levels;
  return cost;
}

}  // namespace

bool is_tiny(const HeapPlan& plan) {
  auto moves = static_cast<double>(plan.potential->tuples.size());
  for (const std::int64_t reach : plan.potential->reach) moves *= static_cast<double>(reach + 1);
  return moves < 20'000;
}

std::vector<Layout> layouts_for(const HeapPotential& potential, const Box& box,
                                const Budget& budget) {
  Heaps heaps;
  for (std::size_t heap = 0; heap < potential.reach.size(); ++heap) {
    if (potential.reach[heap] > 0) heaps.push_back(heap);
  }
  std::set<std::pair<Layout::Shape, Heaps>> choices;
  if (heaps.size() < 2) choices.emplace(Layout::Shape::folded, heaps.empty() ? Heaps{0} : heaps);
  // Each heap has a turn as the last digit.
  for (std::ptrdiff_t last = 0; heaps.size() > 1 && last < std::ssize(heaps); ++last) {
    budget.check();
    Heaps order = heaps;
    std::rotate(order.begin() + last, order.begin() + last + 1, order.end());
    if (const auto upright = upright_order(order, potential))
      choices.emplace(Layout::Shape::upright, *upright);
    const auto lightest =
        std::ranges::min_element(order.begin(), order.end() - 1, {},
                                 [&](std::size_t heap) { return potential.weights[heap]; });
    std::rotate(order.begin(), lightest, lightest + 1);
    choices.emplace(Layout::Shape::slanted, order);
  }
  std::vector<Layout> layouts;
  for (const auto& [shape, order] : choices) {
    budget.check();
    if (auto layout = Layout::make(shape, order, potential, box))
      layouts.push_back(std::move(*layout));
  }
  return layouts;
}

std::optional<HeapPlan> plan_heaps(const Game& game, const Box& box, bool in_order,
                                   const Budget& budget) try {
  std::optional<HeapPotential> found = find_heap_potential(game, box, budget);
  if (!found) return std::nullopt;
  const auto potential = std::make_shared<const HeapPotential>(std::move(*found));
  std::optional<HeapPlan> best;
  for (Layout& layout : layouts_for(*potential, box, budget)) {
    // Beside the bitmap stand two stencils, and the cells of at least a level.
    const double bytes =
        BitRows::bytes(layout, {}) + 24 * static_cast<double>(layout.words()) +
        (in_order && layout.keeps_order() && layout.shape() != Layout::Shape::slanted
             ? static_cast<double>(
                   layout.count_positions({layout.levels().first, layout.levels().first}))
             : 0);
    if (bytes > static_cast<double>(budget.free_memory())) continue;
    const double cost = level_cost(layout, in_order);
    if (cost * static_cast<double>(layout.levels().first) > hopeless_cost) continue;
    HeapPlan plan{potential, std::move(layout), cost};
    if (!best || plan.cost() < best->cost()) best = std::move(plan);
  }
  return best;
} catch (const OutOfReach&) {
  return std::nullopt;  // whichever engine is asked next will meet the same limit
}

}  // namespace vecgame
