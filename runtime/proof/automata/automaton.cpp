#include "runtime/proof/automata/automaton.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace vecgame {
namespace {

// The states from which the other tracks can go on to acceptance, once the first number has ended.
std::vector<bool> ends_of_first_track(const Automaton& automaton, const Budget& budget) {
  std::vector<bool> is_end = automaton.accepting;
  for (bool changed = true; std::exchange(changed, false);) {
    budget.check();
    for (std::size_t state = automaton.size(); state-- > 0;) {
      const auto& row = automaton.next[state];
      for (std::size_t letter = 0; letter < row.size(); letter += automaton.alphabet.base) {
        if (!is_end[state] && is_end[row[letter]]) is_end[state] = changed = true;
      }
    }
  }
  return is_end;
}

}  // namespace

bool Automaton::accepts(const std::vector<BigInt>& numbers) const {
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

// The key is a state, and how many of the fixed digits have been read.
Automaton slice(const Automaton& automaton, const std::vector<std::optional<BigInt>>& values,
                const Budget& budget) {
  const Alphabet whole = automaton.alphabet;
  std::vector<std::size_t> fixed;   // the fixed tracks' part of each letter in turn
  std::vector<std::size_t> places;  // of the free tracks
  for (std::size_t track = 0; track < whole.tracks; ++track) {
    if (!values[track]) places.push_back(whole.place(track));
    const std::vector<int> digits = digits_of(values[track].value_or(0), whole.base);
    fixed.resize(std::max(fixed.size(), digits.size()));
    for (std::size_t i = 0; i < digits.size(); ++i) fixed[i] += digits[i] * whole.place(track);
  }
  const Alphabet part{whole.base, places.size()};
  using Key = std::pair<AutomatonState, std::size_t>;
  const auto step = [&](Key key, std::size_t letter) {
    std::size_t sum = key.second < fixed.size() ? fixed[key.second++] : 0;
    for (std::size_t track = 0; track < part.tracks; ++track)
      sum += part.digit(letter, track) * places[track];
    return Key(automaton.next[key.first][sum], key.second);
  };
  const auto accepts = [&](Key key) -> bool {
    while (key.second < fixed.size()) key = step(key, 0);
    return automaton.accepting[key.first];
  };
  return unfold(part, Key(), step, accepts, budget);
}

// Moore's method: split the classes by where their letters lead, until nothing changes.
Automaton minimise(const Automaton& automaton, const Budget& budget) {
  std::vector<AutomatonState> classes(automaton.size());  // each named by its first state
  for (bool changed = true; changed;) {
    std::map<std::vector<AutomatonState>, AutomatonState> behaviours;
    std::vector<AutomatonState> finer(automaton.size());
    for (AutomatonState state = 0; state < automaton.size(); ++state) {
      budget.charge(100 + 10.0 * static_cast<double>(automaton.alphabet.size()));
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
std::optional<BigInt> smallest(const Automaton& automaton, const Budget& budget) {
  const std::vector<bool> is_end = ends_of_first_track(automaton, budget);
  const Alphabet alphabet = automaton.alphabet;
  std::vector<std::vector<AutomatonState>> layers{{0}};
  std::set<AutomatonState> seen{0};
  std::set<AutomatonState> goals;
  while (true) {
    budget.check();
    std::vector<AutomatonState> layer;
    for (const AutomatonState state : layers.back()) {
      if (is_end[state]) goals.insert(state);
      for (const AutomatonState target : automaton.next[state]) {
        if (seen.insert(target).second) layer.push_back(target);
      }
    }
    if (!goals.empty()) break;
    if (layer.empty()) return std::nullopt;
    layers.push_back(std::move(layer));
  }
  BigInt number = 0;
  for (layers.pop_back(); !layers.empty(); layers.pop_back()) {
    budget.check();
    std::set<AutomatonState> sources;
    int digit = -1;
    while (sources.empty()) {
      ++digit;
      for (const AutomatonState state : layers.back()) {
        for (std::size_t letter = digit; letter < alphabet.size(); letter += alphabet.base) {
          if (goals.contains(automaton.next[state][letter])) sources.insert(state);
        }
      }
    }
    number = number * alphabet.base + digit;
    goals = std::move(sources);
  }
  return number;
}

std::optional<std::vector<BigInt>> least_member(Automaton automaton, const Budget& budget) {
  std::vector<BigInt> numbers;
  while (const std::optional<BigInt> least = smallest(automaton, budget)) {
    numbers.push_back(*least);
    if (automaton.alphabet.tracks == 1) return numbers;
    std::vector<std::optional<BigInt>> values(automaton.alphabet.tracks);
    values[0] = least;
    automaton = slice(automaton, values, budget);
  }
  return std::nullopt;
}

}  // namespace vecgame
