#include "compiler/machine/machine.hpp"

#include <algorithm>
#include <utility>

namespace vecgame {

Rule start_rule(const Machine& machine) {
  const auto& [delta, state, line] = machine.start;
  return {.delta = delta.value_or(Delta(machine.registers.size())), .target = state, .line = line};
}

bool names_winner(const Machine& machine) {
  const auto names = [](const Rule& rule) {
    return rule.ending == Ending::accept || rule.ending == Ending::reject;
  };
  return std::ranges::any_of(
      machine.states, [&](const State& state) { return std::ranges::any_of(state.rules, names); });
}

std::vector<ByPlayer<bool>> find_turns(const Machine& machine) {
  std::vector<ByPlayer<bool>> turns(machine.states.size());
  std::vector<std::pair<std::size_t, Player>> pending{
      {machine.start.state, machine.start.player()}};
  while (!pending.empty()) {
    const auto [state, player] = pending.back();
    pending.pop_back();
    if (std::exchange(turns[state][player], true)) continue;
    for (const Rule& rule : machine.states[state].rules) {
      if (rule.ending == Ending::go_to) pending.emplace_back(rule.target, opponent(player));
    }
  }
  return turns;
}

}  // namespace vecgame
