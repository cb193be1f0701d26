#include "compiler/export/lean/proof.hpp"

#include <fmt/ranges.h>

#include "compiler/export/lean/file.hpp"
#include "compiler/export/lean/proposition.hpp"
#include "runtime/proof/checker/subject.hpp"

namespace vecgame::lean {
namespace {

// All the lemmas' automata become one, in which a trap is sent past the last row. Each tie of
// the potential, which the order of the lemmas breaks, becomes a fall. Reader.lean has the format.
std::string certificate_text(const Certificate& certificate) {
  const std::vector<Lemma>& lemmas = certificate.lemmas;
  std::vector<std::int64_t> divisors(certificate.game.dimension());
  for (const std::size_t counter : certificate.counters)
    divisors[counter] = counter == 1 ? certificate.modulus : 1;
  std::vector<std::string> weights;
  weights.reserve(certificate.weights.size());
  for (const BigInt weight : certificate.weights)
    weights.push_back(BigInt(weight * lemmas.size()).str());
  std::size_t nowhere = 0;
  for (const Lemma& lemma : lemmas) nowhere += lemma.automaton.size();

  std::string rows;
  std::string lines;
  for (std::size_t number = 0, start = 0; number < lemmas.size(); ++number) {
    const Lemma& lemma = lemmas[number];
    const Automaton& automaton = lemma.automaton;
    for (std::size_t state = 0; state < automaton.size(); ++state) {
      rows += automaton.accepting[state] ? "\n1" : "\n0";
      for (const AutomatonState next : automaton.next[state])
        rows += fmt::format(" {}", automaton.is_trap(next) ? nowhere : start + next);
    }
    lines += fmt::format("\n{:d} {} {}", lemma.is_won, start,
                         BigInt(BigInt(lemma.offset) * lemmas.size() + number).str());
    lines += fmt::format(" {}", fmt::join(lemma.control, " "));
    for (const std::size_t move : lemma.moves) lines += fmt::format(" {}", move);
    start += automaton.size();
  }
  return fmt::format("def certificate := Certificate.read {} [{}] [{}] \"{}\" \"{}\"\n\n",
                     certificate.base, fmt::join(divisors, ", "), fmt::join(weights, ", "), rows,
                     lines);
}

std::string theorem_text(const Proposition& claim, const std::optional<Proposition>& filter) {
  constexpr std::string_view layout = R"(theorem main (n : Nat) (h : 1 ≤ n){hypothesis} :
    (Wins S (start n) ↔ {won}) ∧ (Loses S (start n) ↔ ¬ {not_lost}) :=
  certificate.sound (asked := .and (.compare .input .atLeast 1) {filter})
    (claim := {claim}) (by native_decide) n ⟨h, {passes}⟩
)";
  // A quantifier reaches to the closing bracket, and needs none of its own.
  const bool is_bare = claim.mathematics.starts_with("∃");
  return fmt::format(
      layout, fmt::arg("won", is_bare ? claim.mathematics : claim.operand()),
      fmt::arg("not_lost", is_bare ? claim.mathematics : "(" + claim.mathematics + ")"),
      fmt::arg("hypothesis", filter ? " (only : " + filter->mathematics + ")" : ""),
      fmt::arg("filter", filter ? filter->data : ".always"),
      fmt::arg("passes", filter ? "only" : "trivial"), fmt::arg("claim", claim.data));
}

// A claim that the prover found has not been through `check_theorem`.
Proposition proved_claim(const std::optional<Claim>& claim, const Budget& budget) {
  if (!claim)
    throw Error("the winning set is proved, but has no formula, and a theorem for Lean needs one");
  try {
    return proposition_of(*claim, budget);
  } catch (const Error& error) {
    throw Error(fmt::format("{} is proved, but {}", claim->text(), error.what()));
  }
}

void check_domain(const Theorem& theorem) {
  if (theorem.misere) throw Error("a theorem for Lean must be about normal play, not misère");
  if (!theorem.domain.empty())
    throw Error("a theorem for Lean must be about the inputs n, not about other positions");
}

}  // namespace

void check_theorem(const Game& game, const Theorem& theorem, const Budget& budget) {
  check_domain(theorem);
  const Subject subject(game, theorem);
  for (const std::optional<Claim>& claim : {subject.claim(), subject.filter()}) {
    if (claim) proposition_of(*claim, budget);
  }
}

std::string write_proof(const Certificate& certificate, const Budget& budget) {
  check_domain(certificate.theorem());
  if (!certificate.is_uniform()) {
    throw Error(
        "the claim is proved, but a theorem for Lean needs lemmas that share at most three "
        "counters and one set of weights");
  }
  const Subject subject(certificate.game, certificate.theorem());
  std::optional<Proposition> filter;
  if (subject.filter()) filter = proposition_of(*subject.filter(), budget);
  return write({"Vecgame.Game", "Vecgame.Reader", certificate_text(certificate),
                theorem_text(proved_claim(subject.claim(), budget), filter)},
               certificate.game);
}

}  // namespace vecgame::lean
