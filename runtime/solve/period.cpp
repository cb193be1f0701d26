#include <vecgame/period.hpp>

#include "runtime/proof/finder/period_finder.hpp"

namespace vecgame {

Period period(const Game& game, const PeriodOptions& options) {
  const PeriodRuling ruling =
      prove_period(game, options.mode, Budget(options.limits), options.limits.max_positions);
  Period found{.verdict = ruling.verdict, .reason = ruling.reason};
  if (!ruling.period) return found;
  const PeriodCertificate& certificate = ruling.period->certificate();
  found.period = static_cast<std::uint64_t>(certificate.period);
  found.preperiod = static_cast<std::uint64_t>(certificate.preperiod);
  for (const auto [x, y] : certificate.rays) found.rays.push_back({x, y});
  found.positions = ruling.period->positions();
  found.certificate = write_certificate(certificate);
  return found;
}

}  // namespace vecgame
