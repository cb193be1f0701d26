#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "compiler/induction/induction.hpp"
#include "runtime/proof/automata/claim_automaton.hpp"

namespace vecgame {

std::vector<int> bases_for_lemmas(const Machine& machine) {
  std::set<int> suggested{2};
  for (const GivenLemma& lemma : machine.lemmas)
    suggested.insert(bases_for(Claim(lemma.formula, machine.registers, "lemma")).front());
  // Base 2 is also what a lemma with no preference suggests, so the others go first.
  return {suggested.rbegin(), suggested.rend()};
}

Automaton where_true(const Machine& machine, const std::string& formula, int base,
                     const Budget& budget) {
  std::vector<std::size_t> tracks(machine.registers.size());
  std::iota(tracks.begin(), tracks.end(), 0);
  return minimise(claim_automaton(Claim(formula, machine.registers, "lemma"), tracks, base, budget),
                  budget);
}

Automaton where_playable(const Machine& machine, const Rule& rule, int base, const Budget& budget) {
  constexpr std::array signs{"==", "!=", "<", "<=", ">", ">="};
  // A register's own name may be a keyword of claims.
  Machine plain;
  for (std::size_t i = 0; i < machine.registers.size(); ++i)
    plain.registers.push_back(fmt::format("x{}", i));
  std::string formula = "true";
  for (const auto [index, comparison, bound] : rule.guard) {
    formula +=
        fmt::format(" and x{} + {} {} {}", index, std::max<std::int64_t>(0, -bound),
                    signs[static_cast<std::size_t>(comparison)], std::max<std::int64_t>(0, bound));
  }
  for (std::size_t i = 0; i < rule.delta.size(); ++i) {
    if (rule.delta[i] < 0) formula += fmt::format(" and x{} >= {}", i, -rule.delta[i]);
  }
  return where_true(plain, formula, base, budget);
}

// The delta is added with a carry for each track, which ends at -1 where the sum is negative.
Automaton before(const Automaton& set, const Delta& delta, const Budget& budget) {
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
