// Floating point only suggests weights. They are checked in whole numbers before they are used.
#include "runtime/engines/heaps/descent.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>

#include "runtime/base/big_int.hpp"

namespace vecgame {
namespace {

using Reals = std::vector<double>;
using Weights = std::vector<std::int64_t>;

template <class Numbers>
double weigh(const Reals& weights, const Numbers& numbers) {
  double sum = 0;
  for (std::size_t i = 0; i < weights.size(); ++i)
    sum += weights[i] * static_cast<double>(numbers[i]);
  return sum;
}

void add_multiple(Reals& sum, const Reals& term, double factor) {
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += factor * term[i];
}

// How far some weights are from meeting a condition, and the direction in which they would.
struct Shortfall {
  double amount = 0;
  Reals direction;
};

// Each tuple must go down by the sum of its entries' sizes, so that it still does once the weights
// are rounded.
Shortfall worst_shortfall(const Game& game, const Reals& least, const Reals& weights) {
  Shortfall worst;
  for (const Tuple& tuple : game.tuples()) {
    double size = 0;
    for (const std::int64_t entry : tuple) size += std::abs(static_cast<double>(entry));
    if (const double amount = 1 + weigh(weights, tuple) / size; amount > worst.amount) {
      worst = {amount, {}};
      for (const std::int64_t entry : tuple)
        worst.direction.push_back(-static_cast<double>(entry) / size);
    }
  }
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (least[i] - weights[i] <= worst.amount) continue;
    worst = {least[i] - weights[i], Reals(weights.size())};
    worst.direction[i] = 1;
  }
  return worst;
}

// The dual simplex method. The weights stand at the tip of a cone with the given edges, where they
// are cheapest, and each round cuts the cone by the condition that they miss most.
std::optional<Reals> cheapest_weights(const Game& game, const Reals& least, Reals prices,
                                      const Budget& budget) {
  const std::size_t count = least.size();
  Reals weights = least;
  std::vector edges(count, Reals(count));
  for (std::size_t i = 0; i < count; ++i) edges[i][i] = 1;
  for (std::size_t round = 0; round < 50 * count; ++round) {
    budget.check();
    const auto [amount, direction] = worst_shortfall(game, least, weights);
    if (amount < 0.01) return weights;
    Reals slopes(count);
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < count; ++i) {
      slopes[i] = weigh(direction, edges[i]);
      if (slopes[i] > 1e-12 && (!best || prices[i] / slopes[i] < prices[*best] / slopes[*best]))
        best = i;
    }
    if (!best) break;
    for (double& entry : edges[*best]) entry /= slopes[*best];
    prices[*best] /= slopes[*best];
    add_multiple(weights, edges[*best], amount);
    for (std::size_t i = 0; i < count; ++i) {
      if (i == *best) continue;
      add_multiple(edges[i], edges[*best], -slopes[i]);
      prices[i] -= prices[*best] * slopes[i];
    }
  }
  return std::nullopt;
}

bool goes_down(const Tuple& tuple, const Weights& weights) {
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < tuple.size(); ++i) {
    std::int64_t term = 0;
    if (__builtin_mul_overflow(tuple[i], weights[i], &term) ||
        __builtin_add_overflow(sum, term, &sum))
      return false;
  }
  return sum < 0;
}

std::optional<Weights> rounded(const Game& game, const Reals& reals, double scale) {
  Weights weights;
  for (const double real : reals) {
    if (!(real * scale < 1e18)) return std::nullopt;
    weights.push_back(std::max<std::int64_t>(0, std::llround(real * scale)));
  }
  const auto falls = [&](const Tuple& tuple) { return goes_down(tuple, weights); };
  return std::ranges::all_of(game.tuples(), falls) ? std::optional(weights) : std::nullopt;
}

// A row wastes all but one lane in as many as the least weight, so that is tried from 1 up.
std::optional<Weights> small_weights(const Game& game, const Budget& budget) {
  constexpr int most_tried = 256;
  const Reals ones(game.dimension(), 1);
  if (auto weights = rounded(game, ones, 1)) return weights;
  const std::optional<Reals> reals = cheapest_weights(game, ones, ones, budget);
  if (!reals) return std::nullopt;
  for (int least = 1; least <= most_tried; ++least) {
    budget.check();
    if (auto weights = rounded(game, *reals, least / std::ranges::min(*reals))) return weights;
  }
  return rounded(game, *reals, 1);
}

// No weighted sum that the tuples lower can pass its value at the top of the box.
BigInt bound_by(const Weights& weights, const Position& top, std::size_t heap) {
  BigInt sum = 0;
  for (std::size_t i = 0; i < top.size(); ++i) sum += BigInt(weights[i]) * top[i];
  return sum / weights[heap];
}

BigInt reach_of(const Game& game, const Weights& weights, const Position& top, std::size_t heap,
                const Budget& budget) {
  if (std::ranges::none_of(game.tuples(), [&](const Tuple& tuple) { return tuple[heap] > 0; }))
    return top[heap];
  Reals least(top.size());
  least[heap] = 1 << 24;  // so that rounding loses little
  Reals prices(top.size(), 1e-6);
  for (std::size_t i = 0; i < top.size(); ++i) prices[i] += static_cast<double>(top[i]);
  const std::optional<Reals> reals = cheapest_weights(game, least, prices, budget);
  const std::optional<Weights> sharper = reals ? rounded(game, *reals, 1) : std::nullopt;
  return std::min(bound_by(weights, top, heap), bound_by(sharper.value_or(weights), top, heap));
}

}  // namespace

std::optional<HeapDescent> find_descent(const Game& game, const Box& box, const Budget& budget) {
  const auto takes_nothing = [](const Tuple& tuple) { return std::ranges::min(tuple) >= 0; };
  if (game.dimension() > max_heaps || std::ranges::any_of(game.tuples(), takes_nothing))
    return std::nullopt;
  std::optional<Weights> weights = small_weights(game, budget);
  if (!weights) return std::nullopt;
  HeapDescent descent{std::move(*weights)};
  const Position top = box.at(box.size() - 1);
  for (std::size_t heap = 0; heap < top.size(); ++heap) {
    const BigInt reach = reach_of(game, descent.weights, top, heap, budget);
    if (reach > max_entry) return std::nullopt;
    descent.reach.push_back(static_cast<std::int64_t>(reach));
  }
  std::ranges::copy_if(game.tuples(), std::back_inserter(descent.tuples), [&](const Tuple& tuple) {
    return std::ranges::equal(tuple, descent.reach,
                              [](auto entry, auto reach) { return std::abs(entry) <= reach; });
  });
  return descent;
}

}  // namespace vecgame
