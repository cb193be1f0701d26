// Deterministic automata that read a few numbers side by side, least significant digit first.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "runtime/base/big_int.hpp"
#include "runtime/base/budget.hpp"

namespace vecgame {

inline constexpr int max_base = 16;
inline constexpr std::size_t max_transitions = 4'000'000;

// Each number is read on a *track*. A letter holds one digit of each: d0 + d1 * base + d2 * base^2.
struct Alphabet {
  int base = 2;
  std::size_t tracks = 1;

  std::size_t place(std::size_t track) const { return track == 0 ? 1 : base * place(track - 1); }
  std::size_t size() const { return place(tracks); }
  int digit(std::size_t letter, std::size_t track) const {
    return static_cast<int>(letter / place(track) % base);
  }
};

using AutomatonState = std::uint32_t;

// State 0 is the start. To stand for a set of numbers, it must ignore leading zeros: letter 0 never
// changes whether it accepts.
struct Automaton {
  Alphabet alphabet;
  std::vector<std::vector<AutomatonState>> next;  // by state, then letter
  std::vector<bool> accepting;

  std::size_t size() const { return next.size(); }
  // Whether the state rejects, and is never left.
  bool is_trap(AutomatonState state) const;
  bool accepts(const std::vector<BigInt>& numbers) const;
};

// Whatever takes a budget throws OutOfReach when that is spent, or an automaton grows too large.

// The automaton whose states are the *keys* that `step(key, letter)` reaches from `start`. A key is
// what must be remembered of the digits read so far.
template <class Key>
Automaton unfold(Alphabet alphabet, const Key& start, const auto& step, const auto& accepts,
                 const Budget& budget) {
  // A state also has a node in the map, and a row in the vector.
  constexpr std::size_t overhead = 112;
  Reservation memory(budget);
  Automaton automaton{alphabet};
  std::map<Key, AutomatonState> states{{start, 0}};
  std::vector<const Key*> keys{&states.begin()->first};
  while (automaton.size() < keys.size()) {
    if (keys.size() * alphabet.size() > max_transitions)
      throw OutOfReach("an automaton passes the size limit");
    budget.charge(80.0 * static_cast<double>(alphabet.size()));
    budget.check();
    memory.require(std::uint64_t{keys.size()} *
                   (overhead + sizeof(Key) + alphabet.size() * sizeof(AutomatonState)));
    const Key& key = *keys[automaton.size()];
    automaton.accepting.push_back(accepts(key));
    auto& row = automaton.next.emplace_back(alphabet.size());
    for (std::size_t letter = 0; letter < row.size(); ++letter) {
      const auto [entry, is_new] = states.try_emplace(step(key, letter), keys.size());
      if (is_new) keys.push_back(&entry->first);
      row[letter] = entry->second;
    }
  }
  return automaton;
}

Automaton constant_automaton(Alphabet alphabet, bool accepts);
Automaton complement(Automaton automaton);
Automaton combine(const Automaton& left, const Automaton& right,
                  const std::function<bool(bool, bool)>& operation, const Budget& budget);

// Each of these is minimised.
Automaton intersection(const Automaton& one, const Automaton& other, const Budget& budget);
Automaton united(const Automaton& one, const Automaton& other, const Budget& budget);
Automaton difference(const Automaton& one, const Automaton& other, const Budget& budget);

bool intersects(const Automaton& one, const Automaton& other, const Budget& budget);

// Holds each track that has a value at that value, and reads only the others.
Automaton slice(const Automaton& automaton, const std::vector<std::optional<BigInt>>& values,
                const Budget& budget);

// The least automaton for the same set, in time n log n for each letter.
Automaton minimise(const Automaton& automaton, const Budget& budget);

bool is_empty(const Automaton& automaton, const Budget& budget);

// The least number that is accepted on the first track, with any on the others.
std::optional<BigInt> smallest(const Automaton& automaton, const Budget& budget);

// The lexicographically least numbers that are accepted, one for each track.
std::optional<std::vector<BigInt>> least_member(Automaton automaton, const Budget& budget);

}  // namespace vecgame
