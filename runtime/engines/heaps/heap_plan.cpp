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
constexpr double cost_per_lone_block = 12;       // where inner steps are little longer than it
constexpr double cost_per_block_by_lanes = 700;  // for each progression in folded rows
constexpr double cost_per_cyclic_block = 100;    // for each inner step
constexpr double cost_per_ring = 30;
constexpr double cost_per_pivot = 8;
constexpr double cost_per_fresh_byte = 0.3;
constexpr double cost_per_painted_run = 50;
constexpr double cost_per_scattered_position = 2;
constexpr double hopeless_cost = 1e15;
// With more moves than this, nearly all in progressions, those are sure to pay.
constexpr std::size_t most_plain_moves = 20'000;

// The order nearest to `wanted` in which the first entry of each tuple that is not 0 is negative.
std::optional<Heaps> upright_order(Heaps wanted, const HeapMoves& moves) {
  std::vector<const Tuple*> open;
  open.reserve(moves.singles.size());
  for (const Tuple& tuple : moves.singles) open.push_back(&tuple);
  for (const Progression& progression : moves.progressions) {
    open.push_back(&progression.first);
    open.push_back(&progression.step);
  }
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

double level_cost(const Layout& layout, const Rings& rings, bool in_order) {
  constexpr int samples = 16;
  const auto levels = static_cast<double>(layout.levels().last + 1);
  double blocks = 0;
  for (int sample = 0; sample < samples; ++sample) {
    const auto [first, last] =
        layout.needed(static_cast<std::int64_t>(levels * (sample + 0.5) / samples));
    blocks += static_cast<double>(std::max<std::int64_t>(0, last - first)) / block / samples;
  }
  auto sources = static_cast<double>(rings.reads());
  double inner_cost = 0;
  for (const auto [drop, shift, needs] : layout.steps()) {
    if (drop > 0) continue;
    const bool is_short = -shift < 64 * block;
    sources += is_short ? 0 : 1;
    if (layout.has_cycles()) {
      inner_cost += cost_per_cyclic_block;
    } else if (-shift < 256 * block) {
      inner_cost = std::max(inner_cost, is_short ? cost_per_block_by_words : cost_per_lone_block);
    }
  }
  if (layout.shape() == Layout::Shape::folded)
    inner_cost += cost_per_block_by_lanes * static_cast<double>(layout.progressions().size());
  const auto more_rings = static_cast<double>(rings.size() - 1);
  double cost =
      cost_per_level + sources * cost_per_source + more_rings * cost_per_ring +
      static_cast<double>(layout.pivots() - 1) * cost_per_pivot +
      blocks * (cost_per_block + more_rings + sources * cost_per_source_block + inner_cost) +
      cost_per_fresh_byte * BitRows::bytes(layout, rings) / levels;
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
  auto moves = static_cast<double>(plan.potential->moves.count);
  for (const std::int64_t reach : plan.potential->reach) moves *= static_cast<double>(reach + 1);
  return moves < 20'000;
}

std::vector<Layout> layouts_for(const HeapPotential& potential, const Box& box,
                                const Budget& budget) {
  Heaps heaps;
  for (std::size_t heap = 0; heap < potential.reach.size(); ++heap) {
    if (potential.reach[heap] > 0) heaps.push_back(heap);
  }
  using enum Layout::Shape;
  std::set<Layout::Form> forms;
  const auto add = [&](Layout::Shape shape, const Heaps& order) {
    const HeapMoves& moves = potential.moves;
    if (!moves.progressions.empty()) forms.insert({shape, order, 1, true});
    if (moves.count - moves.singles.size() <= most_plain_moves) forms.insert({shape, order});
  };
  if (heaps.size() < 2) add(folded, heaps.empty() ? Heaps{0} : heaps);
  const auto widest =
      std::ranges::max_element(heaps, {}, [&](auto heap) { return potential.reach[heap]; });
  // Each heap has a turn as the last digit.
  for (std::ptrdiff_t last = 0; heaps.size() > 1 && last < std::ssize(heaps); ++last) {
    budget.check();
    Heaps order = heaps;
    std::rotate(order.begin() + last, order.begin() + last + 1, order.end());
    if (const auto found = upright_order(order, potential.moves)) {
      add(upright, *found);
      const bool may_stack = heaps.size() > 3 && potential.moves.count <= most_plain_moves &&
                             (order.back() == *widest || order == heaps);
      for (std::size_t pivots = 2; may_stack && pivots < heaps.size(); ++pivots)
        forms.insert({upright, *found, pivots});
    }
    const auto lightest =
        std::ranges::min_element(order.begin(), order.end() - 1, {},
                                 [&](std::size_t heap) { return potential.weights[heap]; });
    std::rotate(order.begin(), lightest, lightest + 1);
    add(slanted, order);
  }
  std::vector<Layout> layouts;
  for (const Layout::Form& form : forms) {
    budget.check();
    if (auto layout = Layout::make(form, potential, box)) layouts.push_back(std::move(*layout));
  }
  return layouts;
}

std::optional<HeapPlan> plan_heaps(const Game& game, const Box& box, bool in_order,
                                   const Budget& budget, Slope slope) try {
  std::optional<HeapPotential> found = find_heap_potential(game, box, budget, slope);
  if (!found) return std::nullopt;
  const auto potential = std::make_shared<const HeapPotential>(std::move(*found));
  std::optional<HeapPlan> best;
  for (Layout& layout : layouts_for(*potential, box, budget)) {
    const Rings rings(layout, 1);
    // Positions that are wanted in order need the cells of at least a level.
    const double bytes =
        BitRows::bytes(layout, rings) + BitRows::worker_bytes(layout) +
        (in_order && layout.keeps_order() && layout.shape() != Layout::Shape::slanted
             ? static_cast<double>(
                   layout.count_positions({layout.levels().first, layout.levels().first}))
             : 0);
    if (bytes > static_cast<double>(budget.free_memory())) continue;
    const double cost = level_cost(layout, rings, in_order);
    if (cost * static_cast<double>(layout.levels().first) > hopeless_cost) continue;
    HeapPlan plan{potential, std::move(layout), cost};
    if (!best || plan.cost() < best->cost()) best = std::move(plan);
  }
  return best;
} catch (const OutOfReach&) {
  return std::nullopt;  // whichever engine is asked next will meet the same limit
}

}  // namespace vecgame
