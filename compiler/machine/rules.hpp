// What a rule means: when it can be played, and who wins if it ends the game. The encodings are
// tested against this meaning, so nothing in compiler/encode may include this file.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include "compiler/machine/machine.hpp"

namespace vecgame {

// Who wins when `mover` plays the rule. Null for a `go to`, after which play goes on.
constexpr std::optional<Player> winner_after(const Rule& rule, Player mover) {
  if (rule.ending == Ending::go_to) return std::nullopt;
  if (rule.ending == Ending::win) return mover;
  return rule.ending == Ending::accept ? Player::first : Player::second;
}

// Whether the guard holds and the delta leaves no register negative. `registers` may be any
// sequence of integers, of any size.
bool is_playable(const Rule& rule, const auto& registers) {
  for (std::size_t i = 0; i < registers.size(); ++i) {
    if (registers[i] < -rule.delta[i]) return false;
  }
  return std::ranges::all_of(rule.guard, [&](const Test& test) {
    return compares(registers[test.register_index], test.comparison, test.bound);
  });
}

}  // namespace vecgame
