#include "runtime/proof/automata/automaton.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <span>
#include <utility>

namespace vecgame {
namespace {

// The states in blocks. Each block is a stretch of one array, with its marked states in front.
class Partition {
 public:
  explicit Partition(std::size_t size)
      : states_(size), places_(size), block_of_(size), blocks_{{0, size, 0}} {
    std::iota(states_.begin(), states_.end(), 0);
    std::iota(places_.begin(), places_.end(), 0);
  }

  std::size_t size() const { return blocks_.size(); }
  std::size_t block_of(AutomatonState state) const { return block_of_[state]; }
  std::span<const AutomatonState> members(std::size_t block) const {
    return std::span(states_).subspan(blocks_[block].first, blocks_[block].size);
  }

  // At most once for each state between splits.
  void mark(AutomatonState state) {
    Block& block = blocks_[block_of_[state]];
    if (block.marked == 0) touched_.push_back(block_of_[state]);
    const AutomatonState other = states_[block.first + block.marked++];
    std::swap(states_[places_[state]], states_[places_[other]]);
    std::swap(places_[state], places_[other]);
  }

  // Parts the marked states of each block from the others. The smaller part is a new block.
  void split() {
    for (const std::size_t index : std::exchange(touched_, {})) {
      Block& block = blocks_[index];
      const std::size_t marked = std::exchange(block.marked, 0);
      if (marked == block.size) continue;
      Block larger{block.first, marked, 0};
      Block smaller{block.first + marked, block.size - marked, 0};
      if (larger.size < smaller.size) std::swap(larger, smaller);
      block = larger;
      blocks_.push_back(smaller);
      for (const AutomatonState state : members(size() - 1)) block_of_[state] = size() - 1;
    }
  }

 private:
  struct Block {
    std::size_t first;
    std::size_t size;
    std::size_t marked;
  };

  std::vector<AutomatonState> states_;
  std::vector<std::size_t> places_;  // of each state in `states_`
  std::vector<std::size_t> block_of_;
  std::vector<Block> blocks_;
  std::vector<std::size_t> touched_;
};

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

bool Automaton::is_trap(AutomatonState state) const {
  return !accepting[state] && std::ranges::count(next[state], state) == std::ssize(next[state]);
}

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

Automaton intersection(const Automaton& one, const Automaton& other, const Budget& budget) {
  return minimise(combine(one, other, std::logical_and{}, budget), budget);
}

Automaton united(const Automaton& one, const Automaton& other, const Budget& budget) {
  return minimise(combine(one, other, std::logical_or{}, budget), budget);
}

Automaton difference(const Automaton& one, const Automaton& other, const Budget& budget) {
  return minimise(combine(one, other, std::greater{}, budget), budget);
}

bool intersects(const Automaton& one, const Automaton& other, const Budget& budget) {
  return std::ranges::count(combine(one, other, std::logical_and{}, budget).accepting, true) > 0;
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

// Hopcroft's method: each new block splits the others, by which states a letter leads into it.
Automaton minimise(const Automaton& automaton, const Budget& budget) {
  using Arrow = std::pair<std::uint32_t, AutomatonState>;  // a letter, and the state that it leaves
  constexpr std::size_t overhead = 96;  // of a state: its row of arrows, and its block
  const std::size_t letters = automaton.alphabet.size();
  Reservation memory(budget);
  memory.require(std::uint64_t{automaton.size()} * (overhead + 3 * letters * sizeof(Arrow)));
  std::vector<std::vector<Arrow>> incoming(automaton.size());
  Partition partition(automaton.size());
  for (AutomatonState state = 0; state < automaton.size(); ++state) {
    for (std::uint32_t letter = 0; letter < letters; ++letter)
      incoming[automaton.next[state][letter]].emplace_back(letter, state);
    if (automaton.accepting[state]) partition.mark(state);
  }
  partition.split();
  for (std::size_t block = 1; block < partition.size(); ++block) {
    budget.check();
    std::vector<Arrow> arrows;
    for (const AutomatonState state : partition.members(block))
      arrows.insert(arrows.end(), incoming[state].begin(), incoming[state].end());
    budget.charge(20.0 * static_cast<double>(arrows.size()));
    std::ranges::sort(arrows);
    for (std::size_t i = 0; i < arrows.size(); ++i) {
      partition.mark(arrows[i].second);
      if (i + 1 == arrows.size() || arrows[i + 1].first != arrows[i].first) partition.split();
    }
  }
  const auto member = [&](std::size_t block) { return partition.members(block).front(); };
  return unfold(
      automaton.alphabet, partition.block_of(0),
      [&](std::size_t block, std::size_t letter) {
        return partition.block_of(automaton.next[member(block)][letter]);
      },
      [&](std::size_t block) { return automaton.accepting[member(block)]; }, budget);
}

bool is_empty(const Automaton& automaton, const Budget& budget) {
  return !intersects(automaton, automaton, budget);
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
