#include "runtime/proof/automata/relations.hpp"

#include <algorithm>
#include <array>
#include <map>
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

// The states that reject and are never left.
std::vector<bool> traps_of(const Automaton& automaton) {
  std::vector<bool> traps(automaton.size());
  for (AutomatonState state = 0; state < automaton.size(); ++state) {
    traps[state] = !automaton.accepting[state] &&
                   std::ranges::all_of(automaton.next[state],
                                       [state](AutomatonState next) { return next == state; });
  }
  return traps;
}

// Runs two graphs and a relation side by side, and guesses the digits of the two values.
class Guessing {
 public:
  using Guess = std::array<AutomatonState, 3>;  // the states of `first`, `second` and `relation`

  Guessing(const Automaton& relation, const Automaton& first, const Automaton& second)
      : parts_{&first, &second, &relation},
        traps_{traps_of(first), traps_of(second), traps_of(relation)},
        base_(first.alphabet.base),
        inputs_(first.alphabet.size() / base_) {}

  // The letter has the digits of x, and then that of v.
  void add_successors(const Guess& guess, std::size_t letter, std::vector<Guess>& guesses) const {
    const std::size_t input = letter % inputs_;
    for (std::size_t one = 0; one < base_; ++one) {
      const AutomatonState first = parts_[0]->next[guess[0]][input + one * inputs_];
      if (traps_[0][first]) continue;
      for (std::size_t other = 0; other < base_; ++other) {
        const AutomatonState second = parts_[1]->next[guess[1]][input + other * inputs_];
        const AutomatonState relation =
            parts_[2]->next[guess[2]][one + base_ * (other + base_ * (letter / inputs_))];
        if (!traps_[1][second] && !traps_[2][relation])
          guesses.push_back({first, second, relation});
      }
    }
  }

  // The values may be longer than x, so the guessing goes on through its leading zeros.
  bool can_accept(const Guess& start, const Budget& budget) const {
    std::vector<Guess> guesses{start};
    std::set<Guess> seen;
    while (!guesses.empty()) {
      budget.check();
      const Guess guess = guesses.back();
      guesses.pop_back();
      if (parts_[0]->accepting[guess[0]] && parts_[1]->accepting[guess[1]] &&
          parts_[2]->accepting[guess[2]])
        return true;
      if (seen.insert(guess).second) add_successors(guess, 0, guesses);
    }
    return false;
  }

 private:
  std::array<const Automaton*, 3> parts_;
  std::array<std::vector<bool>, 3> traps_;
  std::size_t base_;
  std::size_t inputs_;  // how many letters x has
};

}  // namespace

// Hopcroft's method: each new block splits the others, by which states a letter leads into it.
Automaton reduced(const Automaton& automaton, const Budget& budget) {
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

Automaton widened(const Automaton& automaton, std::size_t tracks, const Budget& budget) {
  const std::size_t letters = automaton.alphabet.size();
  return unfold(
      {automaton.alphabet.base, tracks}, AutomatonState(),
      [&](AutomatonState state, std::size_t letter) {
        return automaton.next[state][letter % letters];
      },
      [&](AutomatonState state) { return automaton.accepting[state]; }, budget);
}

// The key is the set of guesses that are still open, in order.
Automaton substitute(const Automaton& relation, const Automaton& first, const Automaton& second,
                     const Budget& budget) {
  using Key = std::vector<Guessing::Guess>;
  const Guessing guessing(relation, first, second);
  const auto step = [&](const Key& key, std::size_t letter) {
    Key next;
    for (const auto& guess : key) guessing.add_successors(guess, letter, next);
    std::ranges::sort(next);
    return Key(next.begin(), std::unique(next.begin(), next.end()));
  };
  constexpr std::uint64_t node_size = 64;
  Reservation memory(budget);
  std::uint64_t guesses = 0;
  std::map<Guessing::Guess, bool> endings;  // many keys share a guess
  const auto ends_well = [&](const Guessing::Guess& guess) {
    const auto [entry, is_new] = endings.try_emplace(guess);
    if (is_new) entry->second = guessing.can_accept(guess, budget);
    return entry->second;
  };
  const auto accepts = [&](const Key& key) {
    guesses += key.size();
    if (guesses > max_transitions) throw OutOfReach("an automaton passes the size limit");
    memory.require(guesses * sizeof(Guessing::Guess) + endings.size() * node_size);
    return std::ranges::any_of(key, ends_well);
  };
  const Alphabet alphabet{first.alphabet.base,
                          first.alphabet.tracks + relation.alphabet.tracks - 3};
  return reduced(unfold(alphabet, Key(1), step, accepts, budget), budget);
}

}  // namespace vecgame
