#include "runtime/checker/ruling.hpp"

#include <new>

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

PeriodRuling check(PeriodCertificate certificate, const Budget& budget) try {
  auto period = std::make_shared<const ProvedPeriod>(std::move(certificate), budget);
  return {{{Proof::Verdict::proved}}, std::move(period)};
} catch (const PeriodFlaw& flaw) {
  return {{{.verdict = Proof::Verdict::invalid, .reason = flaw.what()}}};
} catch (const OutOfReach& reach) {
  return {undecided(reach.obstacle())};
} catch (const std::bad_alloc&) {
  return {undecided(obstacle_of(Limit::memory))};
}

Proof check(std::string_view certificate, std::string_view name, const Limits& limits) {
  return std::visit([&](const auto& read) -> Proof { return check(read, Budget(limits)); },
                    read_any_certificate(Source(name, certificate)));
}

}  // namespace vecgame
