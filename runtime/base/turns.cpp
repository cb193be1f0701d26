#include "runtime/base/turns.hpp"

#include <algorithm>
#include <limits>

namespace vecgame {
namespace {

// A turn is this many times all the earlier ones. So a rival that must begin again at each turn
// wastes little more than it needs.
constexpr double turn_growth = 1.5;
constexpr double endless_turn = 1e18;

}  // namespace

Turns::Turns(const Budget& budget, std::size_t rivals, double first_turn)
    : budget_(budget), budgets_(rivals, budget), first_turn_(first_turn) {
  for (Budget& part : budgets_) part.meter_.reset(new Budget::Meter{budget.meter_});
}

double Turns::spent_by(std::size_t rival) const {
  return static_cast<double>(budgets_[rival].meter_->spent);
}

std::optional<std::size_t> Turns::next(std::span<const Bid> bids) {
  const auto turn_of = [&](std::size_t rival) {
    return std::max(first_turn_, turn_growth * spent_by(rival));
  };
  const auto lateness = [&](std::size_t rival) {
    return (spent_by(rival) + turn_of(rival)) / bids[rival].weight;
  };
  std::optional<std::size_t> chosen;
  for (std::size_t rival = 0; rival < bids.size(); ++rival) {
    if (bids[rival].weight > 0 && (!chosen || lateness(rival) < lateness(*chosen))) chosen = rival;
  }
  if (!chosen) return std::nullopt;
  const auto& [weight, least_turn, may_run_on] = bids[*chosen];
  double until_level = may_run_on ? endless_turn : 0;  // with the rival that is next behind
  for (std::size_t rival = 0; rival < bids.size(); ++rival) {
    if (rival == chosen || bids[rival].weight == 0) continue;
    const double share = (spent_by(rival) + first_turn_) / bids[rival].weight * weight;
    until_level = std::min(until_level, share - spent_by(*chosen));
  }
  const double turn = std::max({turn_of(*chosen), least_turn, until_level});
  budgets_[*chosen].meter_->limit =
      static_cast<std::uint64_t>(spent_by(*chosen) + std::min(turn, endless_turn));
  return chosen;
}

// A rival that cannot afford its next step gives up the rest of the turn, so its next is longer.
bool Turns::pauses(std::size_t rival, Limit limit) {
  if (limit != Limit::time || budget_.expired() != Limit::none) return false;
  budgets_[rival].charge(static_cast<double>(budgets_[rival].work_left()));
  return true;
}

void Turns::reset() {
  for (Budget& part : budgets_) {
    part.meter_->spent = 0;
    part.meter_->limit = std::numeric_limits<std::uint64_t>::max();
  }
}

}  // namespace vecgame
