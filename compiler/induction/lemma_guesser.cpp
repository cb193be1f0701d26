#include "compiler/induction/lemma_guesser.hpp"

#include <algorithm>
#include <utility>

#include <vecgame/error.hpp>

#include "compiler/induction/derive.hpp"
#include "runtime/engines/plan/plan.hpp"

namespace vecgame {

// Whether the formula is true just on the lemma's set.
bool LemmaGuesser::describes(const std::string& formula, const StateLemma& lemma) const try {
  const Claim claim(formula, machine_.registers, "lemma", machine_.definitions);
  const Automaton set = where_true(claim, lemma.first_wins->alphabet, budget_);
  return is_empty(combine(set, *lemma.first_wins, std::not_equal_to{}, budget_), budget_);
} catch (const OutOfReach&) {
  budget_.check();
  return false;
}

// Gives the formula to a lemma that has none, unless the search contradicts it. A wild guess must
// agree with a whole table.
bool LemmaGuesser::adopt(StateLemma& lemma, const std::string& formula, bool is_wild) try {
  if (formula.empty() || !lemma.formula.empty()) return false;
  const auto [mismatch, is_complete] = tester_.compare(lemma, formula);
  if (mismatch || (is_wild && !is_complete)) return false;
  if (lemma.status == StateLemma::Status::proved && !describes(formula, lemma)) return false;
  lemma.formula = formula;
  if (is_complete && lemma.status == StateLemma::Status::unknown)
    lemma.status = StateLemma::Status::tested;
  return true;
} catch (const Error&) {
  return false;  // A register is named as a keyword is, or a value is too large.
}

void LemmaGuesser::guess_missing(Induction& induction) {
  if (machine_.lemmas.size() == induction.lemmas.size()) return;
  const std::size_t registers = machine_.registers.size();
  std::optional<FormulaFinder> finder;
  if (registers <= max_counters)
    finder.emplace(Alphabet{induction.base, registers}, machine_.registers, budget_);
  std::vector<std::string> claims;
  if (claim_) claims = claim_at_sums(machine_, *claim_, induction.base);
  for (StateLemma& lemma : induction.lemmas) {
    for (const GivenLemma& given : machine_.lemmas) adopt(lemma, given.formula, true);
    if (finder && lemma.formula.empty()) adopt(lemma, guess(*finder, lemma));
    for (const std::string& formula : claims) adopt(lemma, formula, true);
  }
  derive_missing(induction);
}

// In a shared state, the other player's formula or its opposite is shorter than a derived one.
void LemmaGuesser::derive_missing(Induction& induction) {
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for (std::size_t number = 0; number < induction.lemmas.size(); ++number) {
      StateLemma& lemma = induction.lemmas[number];
      if (!lemma.formula.empty()) continue;
      const std::size_t other = lemma.mover == Player::first ? number + 1 : number - 1;
      const bool is_shared =
          other < induction.lemmas.size() && induction.lemmas[other].state == lemma.state;
      const std::string twin = is_shared ? induction.lemmas[other].formula : "";
      const bool is_copied =
          !twin.empty() && (adopt(lemma, twin, true) || adopt(lemma, "not (" + twin + ")", true));
      if (is_copied || adopt(lemma, derived_formula(machine_, induction, lemma, budget_)))
        has_changed = true;
    }
  }
}

void LemmaGuesser::describe_the_rest(Induction& induction) {
  const auto lacks_formula = [](const StateLemma& lemma) { return lemma.formula.empty(); };
  if (induction.is_proved() && std::ranges::any_of(induction.lemmas, lacks_formula)) {
    const Alphabet alphabet{induction.base, machine_.registers.size()};
    const FormulaFinder finder(alphabet, machine_.registers, budget_);
    const Automaton all = constant_automaton(alphabet, true);
    for (StateLemma& lemma : induction.lemmas) {
      if (lacks_formula(lemma)) adopt(lemma, finder.formula(*lemma.first_wins, all).value_or(""));
    }
    derive_missing(induction);
  }
  for (StateLemma& lemma : induction.lemmas) {
    if (lemma.formula.empty()) lemma.examples = tester_.first_wins(lemma);
  }
}

std::string LemmaGuesser::guess(const FormulaFinder& finder, const StateLemma& lemma) {
  bool is_known = true;
  const auto formula = finder.guess([&](const std::vector<std::int64_t>& point) {
    const auto truth =
        is_known ? solver_.first_wins(lemma.state, lemma.mover, {point.begin(), point.end()})
                 : std::nullopt;
    is_known = truth.has_value();
    return truth.value_or(false);
  });
  return is_known ? formula.value_or("") : "";
}

}  // namespace vecgame
