#include "runtime/engines/heaps/heap_potential.hpp"

#include <algorithm>

#include "runtime/base/big_int.hpp"

namespace vecgame {
namespace {

// Play from the box never raises a potential above its value at the top corner, which bounds a
// heap.
BigInt bound_by(const Weights& weights, const Position& top, std::size_t heap) {
  BigInt sum = 0;
  for (std::size_t i = 0; i < top.size(); ++i) sum += BigInt(weights[i]) * top[i];
  return sum / weights[heap];
}

// Each heap has its own potential that bounds it best.
BigInt reach_of(const Game& game, const Weights& weights, const Position& top, std::size_t heap,
                const Budget& budget) {
  if (std::ranges::none_of(game.tuples(), [&](const Tuple& tuple) { return tuple[heap] > 0; }))
    return top[heap];
  std::vector<double> least(top.size());
  least[heap] = 1 << 24;  // so that rounding loses little
  std::vector<double> prices(top.size(), 1e-6);
  for (std::size_t i = 0; i < top.size(); ++i) prices[i] += static_cast<double>(top[i]);
  const std::optional<Weights> sharper = cheapest_weights(game.tuples(), least, prices, budget);
  return std::min(bound_by(weights, top, heap), bound_by(sharper.value_or(weights), top, heap));
}

}  // namespace

std::optional<HeapPotential> find_heap_potential(const Game& game, const Box& box,
                                                 const Budget& budget, Slope slope) {
  if (game.dimension() > max_heaps) return std::nullopt;
  std::optional<Weights> weights = find_weights(game.dimension(), game.tuples(), budget);
  // Weights that fall are better, since their rows are settled in one pass.
  if (!weights && slope != Slope::falls)
    weights = find_weights(game.dimension(), game.tuples(), budget, slope);
  if (!weights) return std::nullopt;
  HeapPotential potential{std::move(*weights)};
  const Position top = box.at(box.size() - 1);
  for (std::size_t heap = 0; heap < top.size(); ++heap) {
    const BigInt reach = reach_of(game, potential.weights, top, heap, budget);
    if (reach > max_entry) return std::nullopt;
    potential.reach.push_back(static_cast<std::int64_t>(reach));
  }
  potential.moves = find_progressions(game.tuples(), potential.reach, budget);
  return potential;
}

}  // namespace vecgame
