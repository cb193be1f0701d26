#include "runtime/game/weights.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/base/big_int.hpp"
#include "runtime/base/decimal.hpp"

namespace vecgame {
namespace {

using Reals = std::vector<double>;

// The exact search tries this many candidates divided by the dimension, in about a millisecond.
constexpr std::size_t search_effort = 30'000;
constexpr int most_roundings = 256;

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

// How far some weights are from meeting a constraint, and the direction in which they would.
struct Violation {
  double amount = 0;
  Reals direction;
};

// The least that each vector must take from the weighted sum.
int least_fall(Slope slope) {
  return slope == Slope::falls ? 1 : 0;
}

// A vector that must lower the potential does so by the sum of its entries' sizes, so that it still
// does once the weights are rounded.
Violation worst_violation(const std::vector<Tuple>& vectors, const Reals& least,
                          const Reals& weights, Slope slope) {
  Violation worst;
  for (const Tuple& vector : vectors) {
    double size = 0;
    for (const std::int64_t entry : vector) size += std::abs(static_cast<double>(entry));
    const double amount = least_fall(slope) + weigh(weights, vector) / std::max(size, 1.0);
    if (amount > worst.amount) {
      worst = {amount, {}};
      for (const std::int64_t entry : vector)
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

// The weights stand at the tip of a cone with the given edges, where they
// are cheapest, and each round cuts the cone by the constraint that they violate most.
std::optional<Reals> dual_simplex(const std::vector<Tuple>& vectors, const Reals& least,
                                  Reals prices, Slope slope, const Budget& budget) {
  const std::size_t count = least.size();
  Reals weights = least;
  std::vector edges(count, Reals(count));
  for (std::size_t i = 0; i < count; ++i) edges[i][i] = 1;
  for (std::size_t round = 0; round < 50 * count; ++round) {
    budget.check();
    const auto [amount, direction] = worst_violation(vectors, least, weights, slope);
    if (amount < (slope == Slope::falls ? 0.01 : 1e-9)) return weights;
    Reals gains(count);
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < count; ++i) {
      gains[i] = weigh(direction, edges[i]);
      if (gains[i] > 1e-12 && (!best || prices[i] / gains[i] < prices[*best] / gains[*best]))
        best = i;
    }
    if (!best) break;
    for (double& entry : edges[*best]) entry /= gains[*best];
    prices[*best] /= gains[*best];
    add_multiple(weights, edges[*best], amount);
    for (std::size_t i = 0; i < count; ++i) {
      if (i == *best) continue;
      add_multiple(edges[i], edges[*best], -gains[i]);
      prices[i] -= prices[*best] * gains[i];
    }
  }
  return std::nullopt;
}

std::optional<Weights> rounded(const std::vector<Tuple>& vectors, const Reals& reals, double scale,
                               Slope slope) {
  Weights weights;
  for (const double real : reals) {
    if (!(real * scale < static_cast<double>(max_exact_double))) return std::nullopt;
    weights.push_back(std::max<std::int64_t>(0, std::llround(real * scale)));
  }
  const auto suits = [&](const Tuple& vector) {
    return weighted_sum(weights, vector) <= -least_fall(slope);
  };
  return std::ranges::all_of(vectors, suits) ? std::optional(weights) : std::nullopt;
}

// Scales the solution of the linear program so that its least weight is 1, 2, ..., and rounds it.
std::optional<Weights> smallest_rounding(const std::vector<Tuple>& vectors, const Reals& reals,
                                         Slope slope, const Budget& budget) {
  for (int least = 1; least <= most_roundings; ++least) {
    budget.check();
    if (auto weights = rounded(vectors, reals, least / std::ranges::min(reals), slope))
      return weights;
  }
  return rounded(vectors, reals, 1, slope);
}

// The least first weight, up to `most`, that suits the other weights; others[0] is 0. The vector
// that rules them out goes to the front, since it is likely to rule out the next candidate too.
std::optional<std::int64_t> least_first_weight(const Weights& others, WideInteger most,
                                               std::vector<const Tuple*>& vectors, Slope slope) {
  WideInteger least = 1;
  for (auto vector = vectors.begin(); vector != vectors.end(); ++vector) {
    const std::int64_t entry = (**vector)[0];
    const WideInteger rest = weighted_sum(others, **vector) + least_fall(slope) - 1;
    if (entry < 0 && rest + least * entry >= 0) least = rest / -entry + 1;
    if (entry >= 0 && rest + most * entry >= 0) most = entry == 0 ? 0 : (-1 - rest) / entry;
    if (least <= most) continue;
    std::rotate(vectors.begin(), vector, vector + 1);
    return std::nullopt;
  }
  return static_cast<std::int64_t>(least);
}

// Steps through all positive values of the weights after the first, in the order of their sum.
void next_candidate(Weights& others) {
  std::size_t i = 1;
  while (i + 1 < others.size() && others[i] == 1) ++i;
  const std::int64_t weight = std::exchange(others[i], 1);
  const bool is_last = i + 1 == others.size();
  if (!is_last) ++others[i + 1];
  others[1] = is_last ? weight + 1 : weight - 1;
}

}  // namespace

// No weight passes 2^53, and there are at most 2^12, so the sum fits.
WideInteger weighted_sum(const Weights& weights, const Tuple& vector) {
  WideInteger sum = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) sum += WideInteger(weights[i]) * vector[i];
  return sum;
}

// The linear program copes with any dimension, but its weights may be twice the least. So an exact
// search then looks for a smaller sum.
std::optional<Weights> find_weights(std::size_t dimension, const std::vector<Tuple>& vectors,
                                    const Budget& budget, Slope slope) {
  const auto is_hopeless = [&](const Tuple& vector) {
    return std::ranges::min(vector) >= 0 && std::ranges::max(vector) + least_fall(slope) > 0;
  };
  if (std::ranges::any_of(vectors, is_hopeless)) return std::nullopt;
  const Reals ones(dimension, 1);
  if (auto weights = rounded(vectors, ones, 1, slope)) return weights;
  const std::optional<Reals> reals = dual_simplex(vectors, ones, ones, slope, budget);
  std::optional<Weights> best =
      reals ? smallest_rounding(vectors, *reals, slope, budget) : std::nullopt;

  std::vector<const Tuple*> order(vectors.size());
  std::ranges::transform(vectors, order.begin(), [](const Tuple& vector) { return &vector; });
  Weights others(dimension, 1);
  others[0] = 0;
  const Tuple all(dimension, 1);
  for (std::size_t tried = 0; tried < search_effort / dimension; ++tried, next_candidate(others)) {
    budget.check();
    const WideInteger room =
        best ? weighted_sum(*best, all) - weighted_sum(others, all) - 1 : max_exact_double;
    if (room < 1) break;
    if (const auto first =
            least_first_weight(others, std::min<WideInteger>(room, max_exact_double), order, slope))
      best.emplace(others)[0] = *first;
  }
  return best;
}

std::optional<Weights> cheapest_weights(const std::vector<Tuple>& vectors, const Reals& least,
                                        const Reals& prices, const Budget& budget) {
  const std::optional<Reals> reals = dual_simplex(vectors, least, prices, Slope::falls, budget);
  return reals ? rounded(vectors, *reals, 1, Slope::falls) : std::nullopt;
}

}  // namespace vecgame
