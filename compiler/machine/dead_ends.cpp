#include "compiler/machine/dead_ends.hpp"

#include <algorithm>
#include <utility>

#include <boost/unordered/unordered_flat_set.hpp>
#include <vecgame/game.hpp>

#include "compiler/machine/rules.hpp"

namespace vecgame {

std::vector<DeadEnd> find_dead_ends(const Machine& machine) {
  constexpr std::int64_t last_input = 100;
  // Work is counted in the registers of each rule that is tried.
  constexpr std::size_t work_per_input = 5000;
  constexpr std::size_t all_work = 100'000;
  using Place = std::pair<std::size_t, std::vector<std::int64_t>>;
  boost::unordered_flat_set<Place> seen;
  std::vector<Place> pending;
  // Returns whether the rule can be played.
  const auto follow = [&](const Rule& rule, const std::vector<std::int64_t>& registers) {
    if (!is_playable(rule, registers)) return false;
    Place next{rule.target, registers};
    for (std::size_t i = 0; i < registers.size(); ++i) next.second[i] += rule.delta[i];
    if (rule.ending == Ending::go_to && std::ranges::max(next.second) <= max_entry &&
        seen.insert(next).second)
      pending.push_back(std::move(next));
    return true;
  };

  std::vector<DeadEnd> found;
  std::vector<bool> is_found(machine.states.size());
  std::size_t work = 0;
  for (std::int64_t input = 1; input <= last_input && work < all_work; ++input) {
    std::vector<std::int64_t> start(machine.registers.size());
    start[0] = input;
    pending.clear();
    follow(start_rule(machine), start);
    for (std::size_t i = 0, end = work + work_per_input; i < pending.size() && work < end; ++i) {
      const auto [state, registers] = pending[i];
      const std::vector<Rule>& rules = machine.states[state].rules;
      work += rules.size() * registers.size();
      bool can_move = rules.empty();
      for (const Rule& rule : rules) can_move |= follow(rule, registers);
      if (can_move || is_found[state]) continue;
      is_found[state] = true;
      found.push_back({state, registers, input});
    }
  }
  return found;
}

}  // namespace vecgame
