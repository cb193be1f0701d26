// The dual simplex method. The point is the tip of a cone that holds every solution, and each step
// cuts the cone by an inequality that the point breaks. The point rises in lexicographic order at
// each step, so none is met twice.
#include "runtime/proof/finder/loops/linear_program.hpp"

#include <algorithm>
#include <utility>

namespace vecgame::loops {
namespace {

constexpr double work_per_entry = 40;
constexpr std::uint64_t max_worked_entries = 15'000'000;

// Makes `vector` times * vector + other_times * other, in lowest terms.
void mix(std::vector<BigInt>& vector, const BigInt& times, const std::vector<BigInt>& other,
         const BigInt& other_times) {
  BigInt divisor = 0;
  for (std::size_t i = 0; i < vector.size(); ++i) {
    if (vector[i] == 0 && other[i] == 0) continue;
    vector[i] = times * vector[i] + other_times * other[i];
    if (divisor != 1) divisor = gcd(divisor, vector[i]);
  }
  for (std::size_t i = 0; divisor > 1 && i < vector.size(); ++i) vector[i] /= divisor;
}

}  // namespace

LinearProgram::LinearProgram(std::size_t variables, const Budget& budget)
    : budget_(budget), memory_(budget), point_(variables + 2) {
  memory_.require(std::uint64_t{variables} * point_.size() * sizeof(BigInt));
  edges_.assign(variables, point_);
  for (std::size_t i = 0; i < variables; ++i) edges_[i][0] = edges_[i][i + 1] = 1;
  point_.back() = 1;
}

BigInt LinearProgram::Inequality::excess(const Vector& vector) const {
  BigInt excess = -bound * vector.back();
  for (const auto& [variable, factor] : sum) {
    if (vector[variable + 1] != 0) excess += factor * vector[variable + 1];
  }
  return excess;
}

void LinearProgram::require(LinearSum sum, BigInt bound) {
  inequalities_.push_back({std::move(sum), std::move(bound)});
}

void LinearProgram::count_entries(std::size_t count) {
  entries_ += count;
  budget_.charge(work_per_entry * static_cast<double>(count));
}

bool LinearProgram::solve() {
  for (bool has_moved = true; std::exchange(has_moved, false);) {
    for (const Inequality& inequality : inequalities_) {
      count_entries(inequality.sum.size());
      if (inequality.excess(point_) <= 0) continue;
      if (entries_ > max_worked_entries || !cut_by(inequality)) return false;
      has_moved = true;
    }
  }
  return true;
}

bool LinearProgram::cut_by(const Inequality& inequality) {
  budget_.check();
  std::vector<BigInt> slopes;  // how fast each edge lowers the excess
  slopes.reserve(edges_.size());
  for (const Vector& edge : edges_) slopes.emplace_back(-inequality.excess(edge));
  const auto is_cheaper = [&](std::size_t one, std::size_t other) {
    std::size_t i = 0;
    while (i + 1 < point_.size() &&
           edges_[one][i] * slopes[other] == edges_[other][i] * slopes[one])
      ++i;
    return edges_[one][i] * slopes[other] < edges_[other][i] * slopes[one];
  };
  std::optional<std::size_t> best;
  for (std::size_t i = 0; i < edges_.size(); ++i) {
    if (slopes[i] > 0 && (!best || is_cheaper(i, *best))) best = i;
  }
  if (!best) return false;
  mix(point_, slopes[*best], edges_[*best], inequality.excess(point_));
  for (std::size_t i = 0; i < edges_.size(); ++i) {
    count_entries(inequality.sum.size() + (slopes[i] != 0 ? point_.size() : 0));
    if (i != *best && slopes[i] != 0) mix(edges_[i], slopes[*best], edges_[*best], -slopes[i]);
  }
  return true;
}

}  // namespace vecgame::loops
