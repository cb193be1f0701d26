#include "runtime/analysis/prove.hpp"

#include <algorithm>

#include <vecgame/solve.hpp>

#include "runtime/proof/checker.hpp"
#include "runtime/proof/claim_automaton.hpp"
#include "runtime/proof/prover.hpp"

namespace vecgame {
namespace {

using Verdict = Proof::Verdict;

// Most false claims fail early, and without a proof a few more inputs are worth a look.
constexpr std::int64_t inputs_before_proving = 32;
constexpr std::int64_t inputs_without_proof = 256;
constexpr std::uint64_t positions_an_input = 200'000;

std::optional<Proof> small_counterexample(const Game& game, const Claim& claim, std::int64_t last,
                                          Limits limits) {
  limits.max_positions = std::min(limits.max_positions, positions_an_input);
  const Verification result =
      verify(game, claim.text(), {1, last}, {.engine = Engine::search, .limits = limits});
  if (result.verdict != Verification::Verdict::fails) return std::nullopt;
  return Proof{Verdict::fails, std::to_string(result.position[0]), result.found};
}

// For a certificate without a flaw.
Proof judge(const Certificate& certificate) {
  const std::optional<Exception> exception = first_exception(certificate);
  if (!exception) return {Verdict::proved};
  const std::string input = exception->input.get_str();
  if (!exception->refutes)
    return {.verdict = Verdict::invalid, .reason = "the lemmas say nothing of n = " + input};
  return {Verdict::fails, input,
          static_cast<Outcome>(outcomes_from_proof(certificate, exception->input, 1)[0])};
}

}  // namespace

Proof prove(const Game& game, std::string_view text, const ProveOptions& options) {
  const Claim claim = Claim::about_inputs(text, game.coordinates());
  if (options.base < 2 || options.base > max_base)
    throw Error("the base must be from 2 to " + std::to_string(max_base));
  if (auto failure = small_counterexample(game, claim, inputs_before_proving, options.limits))
    return *failure;
  std::string reason;
  try {
    claim_automaton(claim, {0}, options.base);  // an obstacle that is quick to find
    auto [certificate, obstacle] = solve_every_input(game, options.base, options.limits);
    if (certificate) {
      certificate->claim = claim.text();
      Proof proof = judge(*certificate);
      proof.certificate = write_certificate(*certificate);
      return proof;
    }
    reason = obstacle;
  } catch (const OutOfReach& obstacle) {
    reason = obstacle.what();
  }
  return small_counterexample(game, claim, inputs_without_proof, options.limits)
      .value_or(Proof{.reason = reason});
}

Proof check(const Certificate& certificate, const Limits& limits) {
  try {
    if (const auto flaw = find_flaw(certificate, limits))
      return {.verdict = Verdict::invalid, .reason = *flaw};
    return judge(certificate);
  } catch (const OutOfReach& obstacle) {
    return {.reason = obstacle.what()};
  }
}

Proof check(std::string_view certificate, std::string_view name, const Limits& limits) {
  return check(read_certificate(Source(name, certificate)), limits);
}

std::string outcomes_from_proof(const Certificate& certificate, Natural first, std::size_t count) {
  const Automaton won = proved_inputs(certificate, true);
  const Automaton lost = proved_inputs(certificate, false);
  std::string outcomes;
  for (; outcomes.size() < count; ++first) {
    outcomes += static_cast<char>(won.accepts({first})    ? Outcome::win
                                  : lost.accepts({first}) ? Outcome::loss
                                                          : Outcome::undecided);
  }
  return outcomes;
}

}  // namespace vecgame
