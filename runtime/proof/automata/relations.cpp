#include "runtime/proof/automata/relations.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace vecgame {
namespace {

// A nondeterministic automaton. It runs two graphs and a relation side by side, and guesses the
// digits of the two values.
class Composition {
 public:
  using Guess = std::array<AutomatonState, 3>;  // the states of `first`, `second` and `relation`

  Composition(const Automaton& relation, const Automaton& first, const Automaton& second)
      : parts_{&first, &second, &relation},
        base_(first.alphabet.base),
        inputs_(first.alphabet.size() / base_) {
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      for (AutomatonState state = 0; state < parts_[i]->size(); ++state)
        traps_[i].push_back(parts_[i]->is_trap(state));
    }
  }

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

  // The values may be longer than x, so guessing goes on through its leading zeros.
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
  using Key = std::vector<Composition::Guess>;
  const Composition composition(relation, first, second);
  const auto step = [&](const Key& key, std::size_t letter) {
    Key next;
    for (const auto& guess : key) composition.add_successors(guess, letter, next);
    std::ranges::sort(next);
    return Key(next.begin(), std::unique(next.begin(), next.end()));
  };
  constexpr std::uint64_t node_size = 64;
  Reservation memory(budget);
  std::uint64_t guesses = 0;
  std::map<Composition::Guess, bool> endings;  // many keys share a guess
  const auto may_accept = [&](const Composition::Guess& guess) {
    const auto [entry, is_new] = endings.try_emplace(guess);
    if (is_new) entry->second = composition.can_accept(guess, budget);
    return entry->second;
  };
  const auto accepts = [&](const Key& key) {
    guesses += key.size();
    if (guesses > max_transitions) throw OutOfReach("an automaton passes the size limit");
    memory.require(guesses * sizeof(Composition::Guess) + endings.size() * node_size);
    return std::ranges::any_of(key, may_accept);
  };
  const Alphabet alphabet{first.alphabet.base,
                          first.alphabet.tracks + relation.alphabet.tracks - 3};
  return minimise(unfold(alphabet, Key(1), step, accepts, budget), budget);
}

}  // namespace vecgame
