#include "runtime/proof/finder/prover.hpp"

#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

#include "runtime/proof/checker/checker.hpp"
#include "runtime/proof/finder/guesser.hpp"

namespace vecgame {
namespace {

// In bits. Every plan gets a small table before any gets a large one.
constexpr double small_table = 3e6;
constexpr double large_table = 7e7;
constexpr std::size_t max_large_attempts = 2;

// How many values of each free coordinate are tested for gaps, if several are free.
constexpr std::int64_t sampled_side = 24;

bool is_free(Range range) {
  return range.first < range.last;
}

// Whether a cell agrees with the domain outside the counters.
bool has_control(const std::vector<std::int64_t>& values, const std::vector<std::size_t>& counters,
                 const Domain& domain) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!std::ranges::binary_search(counters, i) && values[i] != domain[i].first) return false;
  }
  return true;
}

}  // namespace

// One plan, and the tables of growing size from which its automata are guessed.
class Prover::Attempt {
 public:
  Attempt(const Game& game, const Domain& domain, Plan plan)
      : game_(game),
        domain_(domain),
        plan_(std::move(plan)),
        level_(16 * dot(plan_.weights, {1, 1, 1})) {
    level_ += std::ranges::max(plan_.planes, {}, &Plane::offset).offset;
  }

  // Whether the plan leaves some position undecided, which no automaton can mend.
  bool has_gap() const { return has_gap_; }

  // Doubles the table until a guess passes the checker, or the table would pass `bits`.
  std::optional<Certificate> run(const std::vector<int>& bases, double bits, const Budget& budget) {
    bits = std::min(bits, static_cast<double>(budget.free_memory()));
    const auto cost = [&] {
      return PlaneTable::size(plan_, level_) +
             4 * static_cast<double>(level_) * static_cast<double>(plan_.planes.size());
    };
    for (; !has_gap_ && (table_ || cost() <= bits); level_ *= 2, table_.reset(), next_base_ = 0) {
      if (!table_) table_.emplace(game_, plan_, level_, budget);
      table_->fill(budget);
      has_gap_ = !covers_domain(*table_);
      for (; !has_gap_ && next_base_ < bases.size(); ++next_base_) {
        auto guess = guess_certificate(game_, plan_, *table_, bases[next_base_], budget);
        try {
          if (guess && !find_flaw(*guess, budget) &&
              subject_of(game_, domain_).is_decided_by(*guess, budget))
            return guess;
        } catch (const OutOfReach&) {
          budget.check();  // if it was only too large, a better guess may be smaller
        }
      }
    }
    return std::nullopt;
  }

 private:
  bool covers_domain(const PlaneTable& table) const {
    std::vector<std::size_t> starts;
    std::int64_t side = std::ranges::count_if(domain_, is_free) > 1 ? sampled_side : level_;
    for (std::size_t number = 0; number < plan_.planes.size(); ++number) {
      if (!has_control(plan_.planes[number].cell, plan_.counters, domain_)) continue;
      starts.push_back(number);
      side = std::min(side, table.side(number));
    }
    std::vector<Range> ranges = domain_;
    for (const std::size_t counter : plan_.counters) {
      if (ranges[counter].first >= side) return true;  // too far out for this table to tell
      if (is_free(ranges[counter])) ranges[counter].last = side - 1;
    }
    const Box box(game_, ranges);
    Position position = box.at(0);
    for (std::uint64_t i = 0; i < box.size(); ++i, box.advance(position)) {
      const Point point = plan_.project(position);
      if (std::ranges::none_of(starts, [&](auto plane) { return table.bit(plane, point); }))
        return false;
    }
    return true;
  }

  const Game& game_;
  const Domain& domain_;
  Plan plan_;
  std::int64_t level_;
  std::optional<PlaneTable> table_;
  std::size_t next_base_ = 0;  // to guess in, from that table
  bool has_gap_ = false;
};

Subject subject_of(const Game& game, const Domain& domain) {
  Theorem theorem;
  for (const Range range : domain)
    theorem.domain.push_back(
        {range.first, is_free(range) ? std::nullopt : std::optional(range.last)});
  return {game, theorem};
}

Prover::Prover(const Game& game, Domain domain, std::vector<int> bases, bool misere,
               const Budget& budget)
    : index_(game),
      domain_(std::move(domain)),
      bases_(std::move(bases)),
      budget_(budget),
      planner_(index_, domain_, budget, misere) {}

Prover::~Prover() = default;

Finding Prover::run() try {
  for (std::optional<Plan> plan; latest_ || (plan = planner_.next()); latest_.reset()) {
    has_planned_ = true;
    if (!latest_) latest_ = std::make_unique<Attempt>(index_.game(), domain_, std::move(*plan));
    if (auto found = latest_->run(bases_, small_table, budget_)) return {std::move(found)};
    if (!latest_->has_gap() && promising_.size() < max_large_attempts)
      promising_.push_back(std::move(latest_));
  }
  for (const auto& attempt : promising_) {
    if (auto found = attempt->run(bases_, large_table, budget_)) return {std::move(found)};
  }
  if (!has_planned_) return {{}, {.text = planner_.obstacle()}};
  if (promising_.empty())
    return {{}, {.text = "no plan decides every input, as happens when some are draws"}};
  return {{},
          {Limit::base, fmt::format("no automaton in base {} was found within the limit",
                                    fmt::join(bases_, " or "))}};
} catch (const OutOfReach& reach) {
  if (reach.obstacle().limit != Limit::time) {
    latest_.reset();  // the tables would only keep memory from the next prover
    promising_.clear();
  }
  return {{}, reach.obstacle()};
}

}  // namespace vecgame
