#include "runtime/proof/prover.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "runtime/plan/planner.hpp"
#include "runtime/proof/checker.hpp"
#include "runtime/proof/guesser.hpp"
#include "runtime/proof/number_sets.hpp"

namespace vecgame {
namespace {

// In bits. Every plan gets a small table before any gets a large one.
constexpr double small_table = 3e6;
constexpr double large_table = 7e7;
constexpr std::size_t max_large_attempts = 2;

class Attempt {
 public:
  Attempt(const Game& game, Plan plan)
      : game_(game), plan_(std::move(plan)), level_(16 * dot(plan_.weights, {1, 1, 1})) {
    level_ += std::ranges::max(plan_.planes, {}, &Plane::offset).offset;
  }

  // Whether the plan leaves some input undecided, which no automaton can mend.
  bool has_gap() const { return has_gap_; }

  // Doubles the table until a guess passes the checker, or the table would pass `budget`.
  std::optional<Certificate> run(int base, double budget, const Limits& limits) {
    budget = std::min(budget, static_cast<double>(limits.memory));
    const auto cost = [&] {
      return PlaneTable::size(plan_, level_) +
             4 * static_cast<double>(level_) * static_cast<double>(plan_.planes.size());
    };
    for (; !has_gap_ && cost() <= budget && limits.expired() == Limit::none; level_ *= 2) {
      const PlaneTable table(game_, plan_, level_);
      has_gap_ = !covers_inputs(table);
      auto guess = has_gap_ ? std::nullopt : guess_certificate(game_, plan_, table, base);
      try {
        if (guess && !find_flaw(*guess, limits) && decides_all(*guess)) return guess;
      } catch (const OutOfReach&) {
        continue;  // a better guess may be smaller
      }
    }
    return std::nullopt;
  }

 private:
  bool covers_inputs(const PlaneTable& table) const {
    std::vector<std::size_t> starts;
    std::int64_t side = level_;
    for (std::size_t number = 0; number < plan_.planes.size(); ++number) {
      const Cell& cell = plan_.planes[number].cell;
      if (std::any_of(cell.begin() + 1, cell.end(), [](auto value) { return value != 0; }))
        continue;
      starts.push_back(number);
      side = std::min(side, table.side(number));
    }
    for (std::int64_t n = 1; n < side; ++n) {
      if (std::ranges::none_of(starts, [&](auto plane) { return table.bit(plane, {n, 0, 0}); }))
        return false;
    }
    return true;
  }

  static bool decides_all(const Certificate& certificate) {
    Automaton open = complement(combine(proved_inputs(certificate, true),
                                        proved_inputs(certificate, false), std::logical_or{}));
    return is_empty(combine(open, positive_numbers(certificate.base), std::logical_and{}));
  }

  const Game& game_;
  Plan plan_;
  std::int64_t level_;
  bool has_gap_ = false;
};

}  // namespace

Finding solve_every_input(const Game& game, int base, const Limits& limits, bool misere) {
  if (base < 2 || base > max_base)
    throw Error(fmt::format("the base must be from 2 to {}", max_base));
  const MoveIndex index(game);
  Planner planner(index, Box(game, Range{1, max_entry}), limits, misere);
  std::vector<Attempt> promising;
  bool has_planned = false;
  while (auto plan = planner.next()) {
    has_planned = true;
    Attempt attempt(game, std::move(*plan));
    if (auto certificate = attempt.run(base, small_table, limits)) return {std::move(certificate)};
    if (!attempt.has_gap() && promising.size() < max_large_attempts)
      promising.push_back(std::move(attempt));
  }
  for (Attempt& attempt : promising) {
    if (auto certificate = attempt.run(base, large_table, limits)) return {std::move(certificate)};
  }
  if (const Limit limit = limits.expired(); limit != Limit::none) return {{}, describe(limit)};
  if (!has_planned) return {{}, planner.obstacle()};
  if (promising.empty()) return {{}, "no plan decides every input, as happens when some are draws"};
  return {{}, fmt::format("no automaton in base {} was found within the limit", base)};
}

}  // namespace vecgame
