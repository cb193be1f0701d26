#include "runtime/verdict/prove.hpp"

#include "runtime/checker/claim_automaton.hpp"
#include "runtime/finder/prover.hpp"

namespace vecgame {
namespace {

// Most false claims fail early, and without a proof a few more inputs are worth a look.
constexpr std::int64_t inputs_before_proving = 32;
constexpr std::int64_t inputs_without_proof = 256;
constexpr std::uint64_t positions_an_input = 200'000;

std::optional<Ruling> small_counterexample(const Game& game, const Claim& claim, std::int64_t last,
                                           const Budget& budget) {
  const Question question{game, Box(game, Range{1, last}),
                          budget.with_at_most_positions(positions_an_input), Engine::search};
  const Judgement result = verify(question, Statement::of(claim));
  if (result.verdict != Verification::Verdict::fails) return std::nullopt;
  return refutation(result);
}

Ruling find_and_check(const Game& game, const Claim& claim, int base, const Budget& budget) try {
  claim_automaton(claim, {0}, base, budget);  // an obstacle that is quick to find
  auto [certificate, obstacle] = find_certificate(game, every_input(game), {base}, false, budget);
  if (!certificate) return undecided(obstacle);
  certificate->claim = claim.text();
  Ruling ruling = check(*certificate, budget);
  if (ruling.verdict != Proof::Verdict::undecided)
    ruling.certificate = write_certificate(*certificate);
  return ruling;
} catch (const OutOfReach& reach) {
  return undecided(reach.obstacle());
}

}  // namespace

Ruling refutation(const Verification& failure) {
  return {{Proof::Verdict::fails, std::to_string(failure.position[0]), failure.found}};
}

Ruling prove(const Game& game, const Claim& claim, int base, const Budget& budget) {
  if (base < 2 || base > max_base)
    throw Error("the base must be from 2 to " + std::to_string(max_base));
  if (auto failure = small_counterexample(game, claim, inputs_before_proving, budget))
    return *failure;
  Ruling ruling = find_and_check(game, claim, base, budget);
  if (ruling.verdict != Proof::Verdict::undecided) return ruling;
  return small_counterexample(game, claim, inputs_without_proof, budget).value_or(ruling);
}

Proof prove(const Game& game, std::string_view claim, const ProveOptions& options) {
  return prove(game, Claim::about_inputs(claim, game.coordinates()), options.base,
               Budget(options.limits));
}

}  // namespace vecgame
