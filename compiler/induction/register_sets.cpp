#include "compiler/induction/register_sets.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace vecgame {

// A claim has no negative numbers, so a negative bound is added to the other side.
Automaton where_playable(const Rule& rule, int base, const Budget& budget) {
  std::string text = "true";
  for (const auto [index, comparison, bound] : rule.guard) {
    text += fmt::format(" and x{} + {} {} {}", index, std::max<std::int64_t>(0, -bound),
                        sign_of(comparison), std::max<std::int64_t>(0, bound));
  }
  for (std::size_t i = 0; i < rule.delta.size(); ++i) {
    if (rule.delta[i] < 0) text += fmt::format(" and x{} >= {}", i, -rule.delta[i]);
  }
  return where_true(text, {base, rule.delta.size()}, budget);
}

// The delta is added with a carry for each track, which ends at -1 where the sum is negative.
Automaton preimage(const Automaton& set, const Delta& delta, const Budget& budget) {
  using Key = std::pair<AutomatonState, Delta>;
  const Alphabet alphabet = set.alphabet;
  const auto step = [&](Key key, std::size_t letter) {
    std::size_t sum_letter = 0;
    for (std::size_t track = 0; track < alphabet.tracks; ++track) {
      const std::int64_t sum = key.second[track] + alphabet.digit(letter, track);
      const std::int64_t digit = (sum % alphabet.base + alphabet.base) % alphabet.base;
      key.second[track] = (sum - digit) / alphabet.base;
      sum_letter += digit * alphabet.place(track);
    }
    key.first = set.next[key.first][sum_letter];
    return key;
  };
  const auto accepts = [&](Key key) {
    if (std::ranges::min(key.second) < 0) return false;
    while (std::ranges::max(key.second) > 0) key = step(std::move(key), 0);
    return static_cast<bool>(set.accepting[key.first]);
  };
  return minimise(unfold(alphabet, Key(0, delta), step, accepts, budget), budget);
}

}  // namespace vecgame
