#include "runtime/checker/automaton.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace vecgame {

bool Automaton::accepts(const std::vector<Natural>& numbers) const {
  std::vector<std::size_t> letters;
  for (std::size_t track = 0; track < numbers.size(); ++track) {
    const std::vector<int> digits = digits_of(numbers[track], alphabet.base);
    letters.resize(std::max(letters.size(), digits.size()));
    for (std::size_t i = 0; i < digits.size(); ++i) letters[i] += digits[i] * alphabet.place(track);
  }
  AutomatonState state = 0;
  for (const std::size_t letter : letters) state = next[state][letter];
  return accepting[state];
}

Automaton constant_automaton(Alphabet alphabet, bool accepts) {
  return {alphabet, {std::vector<AutomatonState>(alphabet.size())}, {accepts}};
}

Automaton complement(Automaton automaton) {
  automaton.accepting.flip();
  return automaton;
}

Automaton combine(const Automaton& left, const Automaton& right,
                  const std::function<bool(bool, bool)>& operation, const Budget& budget) {
  using Pair = std::pair<AutomatonState, AutomatonState>;
  return unfold(
      left.alphabet, Pair(),
      [&](Pair pair, std::size_t letter) {
        return Pair(left.next[pair.first][letter], right.next[pair.second][letter]);
      },
      [&](Pair pair) {
        return operation(left.accepting[pair.first], right.accepting[pair.second]);
      },
      budget);
}

Automaton first_track(const Automaton& automaton, const Budget& budget) {
  return unfold(
      {automaton.alphabet.base, 1}, AutomatonState(),
      [&](AutomatonState state, std::size_t digit) { return automaton.next[state][digit]; },
      [&](AutomatonState state) { return automaton.accepting[state]; }, budget);
}

// Moore's method: split the classes by where their letters lead, until nothing changes.
Automaton minimise(const Automaton& automaton, const Budget& budget) {
  std::vector<AutomatonState> classes(automaton.size());  // each named by its first state
  for (bool changed = true; changed;) {
    std::map<std::vector<AutomatonState>, AutomatonState> behaviours;
    std::vector<AutomatonState> finer(automaton.size());
    for (AutomatonState state = 0; state < automaton.size(); ++state) {
      budget.check();
      std::vector<AutomatonState> behaviour{automaton.accepting[state] ? 1U : 0U};
      for (const AutomatonState target : automaton.next[state])
        behaviour.push_back(classes[target]);
      finer[state] = behaviours.try_emplace(behaviour, state).first->second;
    }
    changed = std::exchange(classes, finer) != finer;
  }
  return unfold(
      automaton.alphabet, AutomatonState(),
      [&](AutomatonState state, std::size_t letter) {
        return classes[automaton.next[state][letter]];
      },
      [&](AutomatonState state) { return automaton.accepting[state]; }, budget);
}

bool is_empty(const Automaton& automaton, const Budget& budget) {
  const Automaton reachable = combine(automaton, automaton, std::logical_and{}, budget);
  return std::ranges::count(reachable.accepting, true) == 0;
}

// The least number has the fewest digits, so it passes through each state at that state's distance
// from the start. Its digits are then chosen greedily, from the most significant.
std::optional<Natural> smallest(const Automaton& automaton, const Budget& budget) {
  std::vector<std::vector<AutomatonState>> layers{{0}};
  std::set<AutomatonState> seen{0};
  std::set<AutomatonState> goals;
  while (true) {
    budget.check();
    std::vector<AutomatonState> layer;
    for (const AutomatonState state : layers.back()) {
      if (automaton.accepting[state]) goals.insert(state);
      for (const AutomatonState target : automaton.next[state]) {
        if (seen.insert(target).second) layer.push_back(target);
      }
    }
    if (!goals.empty()) break;
    if (layer.empty()) return std::nullopt;
    layers.push_back(std::move(layer));
  }
  Natural number = 0;
  for (layers.pop_back(); !layers.empty(); layers.pop_back()) {
    budget.check();
    std::set<AutomatonState> sources;
    int digit = -1;
    while (sources.empty()) {
      ++digit;
      for (const AutomatonState state : layers.back()) {
        if (goals.contains(automaton.next[state][digit])) sources.insert(state);
      }
    }
    number = number * automaton.alphabet.base + digit;
    goals = std::move(sources);
  }
  return number;
}

}  // namespace vecgame
