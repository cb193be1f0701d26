#include "runtime/checker/ruling.hpp"

#include "runtime/checker/checker.hpp"
#include "runtime/checker/number_sets.hpp"

namespace vecgame {

Ruling undecided(const Obstacle& obstacle) {
  return {{.reason = obstacle.text}, obstacle.limit};
}

Ruling check(const Certificate& certificate, const Budget& budget) try {
  using Verdict = Proof::Verdict;
  if (const auto flaw = find_flaw(certificate, budget))
    return {{.verdict = Verdict::invalid, .reason = *flaw}};
  const Claim claim =
      Claim::about_inputs(certificate.claim, certificate.game.coordinates(), "claim");
  const auto exception =
      first_exception(certificate, claim, positive_numbers(certificate.base, budget), budget);
  if (!exception) return {{Verdict::proved}};
  const std::string input = exception->input.str();
  if (exception->found != Outcome::undecided) return {{Verdict::fails, input, exception->found}};
  return {{.verdict = Verdict::invalid, .reason = "the lemmas say nothing of n = " + input}};
} catch (const OutOfReach& reach) {
  return undecided(reach.obstacle());
}

Proof check(std::string_view certificate, std::string_view name, const Limits& limits) {
  return check(read_certificate(Source(name, certificate)), Budget(limits));
}

}  // namespace vecgame
