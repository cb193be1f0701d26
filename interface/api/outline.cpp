#include "interface/api/outline.hpp"

#include <functional>
#include <map>

#include "runtime/proof/finder/formula_finder.hpp"

namespace vecgame {
namespace {

std::vector<ProofOutline::Case> cases_of(const Certificate& certificate,
                                         const std::vector<std::string>& counters,
                                         const Budget& budget) {
  const Alphabet alphabet{certificate.base, counters.size()};
  const Automaton nowhere = constant_automaton(alphabet, false);
  std::map<Position, std::pair<Automaton, Automaton>> sets;  // won and lost, by control
  for (const Lemma& lemma : certificate.lemmas) {
    auto& [won, lost] = sets.try_emplace(lemma.control, nowhere, nowhere).first->second;
    Automaton& set = lemma.is_won ? won : lost;
    set = combine(set, lemma.automaton, std::logical_or{}, budget);
  }

  const FormulaFinder finder(alphabet, counters, budget);
  std::vector<ProofOutline::Case> cases;
  for (const auto& [control, both] : sets) {
    const auto& [won, lost] = both;
    const bool has_wins = !is_empty(won, budget);
    const bool has_losses = !is_empty(lost, budget);
    if (!has_wins && !has_losses) continue;
    const bool loses_otherwise =
        has_wins && has_losses && is_empty(combine(won, lost, std::equal_to{}, budget), budget);
    cases.push_back({control, has_wins ? finder.describe(won) : "",
                     has_losses && !loses_otherwise ? finder.describe(lost) : "", loses_otherwise});
  }
  return cases;
}

}  // namespace

ProofOutline outline_of(const Certificate& certificate, const Budget& budget) {
  ProofOutline outline{.base = certificate.base,
                       .lemmas = certificate.lemmas.size(),
                       .weights = certificate.weights};
  for (const std::size_t counter : certificate.counters)
    outline.counters.push_back(certificate.game.coordinates()[counter]);
  try {
    outline.cases = cases_of(certificate, outline.counters, budget);
  } catch (const OutOfReach& reach) {
    outline.obstacle = reach.obstacle();
  }
  return outline;
}

}  // namespace vecgame
