#include "runtime/proof/automaton.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace vecgame {

using State = Automaton::State;

bool Automaton::accepts(std::vector<Natural> numbers) const {
  State state = 0;
  while (std::ranges::any_of(numbers, [](const Natural& number) { return number != 0; })) {
    std::size_t letter = 0;
    for (std::size_t track = 0; track < numbers.size(); ++track) {
      mpz_ptr number = numbers[track].get_mpz_t();
      letter += mpz_fdiv_q_ui(number, number, alphabet.base) * alphabet.place(track);
    }
    state = next[state][letter];
  }
  return accepting[state];
}

Automaton constant_automaton(Alphabet alphabet, bool accepts) {
  return {alphabet, {std::vector<State>(alphabet.size())}, {accepts}};
}

Automaton complement(Automaton automaton) {
  automaton.accepting.flip();
  return automaton;
}

Automaton combine(const Automaton& left, const Automaton& right,
                  const std::function<bool(bool, bool)>& operation) {
  using Pair = std::pair<State, State>;
  return unfold(
      left.alphabet, Pair(),
      [&](Pair pair, std::size_t letter) {
        return Pair(left.next[pair.first][letter], right.next[pair.second][letter]);
      },
      [&](Pair pair) {
        return operation(left.accepting[pair.first], right.accepting[pair.second]);
      });
}

Automaton first_track(const Automaton& automaton) {
  return unfold(
      {automaton.alphabet.base, 1}, State(),
      [&](State state, std::size_t digit) { return automaton.next[state][digit]; },
      [&](State state) { return automaton.accepting[state]; });
}

// Moore's method: split the classes by where their letters lead, until nothing changes.
Automaton minimise(const Automaton& automaton) {
  std::vector<State> classes(automaton.size());  // each named by its first state
  for (bool changed = true; changed;) {
    std::map<std::vector<State>, State> behaviours;
    std::vector<State> finer(automaton.size());
    for (State state = 0; state < automaton.size(); ++state) {
      std::vector<State> behaviour{automaton.accepting[state] ? 1U : 0U};
      for (const State target : automaton.next[state]) behaviour.push_back(classes[target]);
      finer[state] = behaviours.try_emplace(behaviour, state).first->second;
    }
    changed = std::exchange(classes, finer) != finer;
  }
  return unfold(
      automaton.alphabet, State(),
      [&](State state, std::size_t letter) { return classes[automaton.next[state][letter]]; },
      [&](State state) { return automaton.accepting[state]; });
}

bool is_empty(const Automaton& automaton) {
  const Automaton reachable = combine(automaton, automaton, std::logical_and{});
  return std::ranges::count(reachable.accepting, true) == 0;
}

// The least number has the fewest digits, so it passes through each state at that state's distance
// from the start. Its digits are then chosen greedily, from the most significant.
std::optional<Natural> smallest(const Automaton& automaton) {
  std::vector<std::vector<State>> layers{{0}};
  std::set<State> seen{0};
  std::set<State> goals;
  while (true) {
    std::vector<State> layer;
    for (const State state : layers.back()) {
      if (automaton.accepting[state]) goals.insert(state);
      for (const State target : automaton.next[state]) {
        if (seen.insert(target).second) layer.push_back(target);
      }
    }
    if (!goals.empty()) break;
    if (layer.empty()) return std::nullopt;
    layers.push_back(std::move(layer));
  }
  Natural number = 0;
  for (layers.pop_back(); !layers.empty(); layers.pop_back()) {
    std::set<State> sources;
    int digit = -1;
    while (sources.empty()) {
      ++digit;
      for (const State state : layers.back()) {
        if (goals.contains(automaton.next[state][digit])) sources.insert(state);
      }
    }
    number = number * automaton.alphabet.base + digit;
    goals = std::move(sources);
  }
  return number;
}

}  // namespace vecgame
