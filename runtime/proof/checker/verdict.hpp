// The checker's last word on a certificate. Nothing else may say "proved".
#pragma once

#include <memory>

#include <vecgame/prove.hpp>

#include "runtime/proof/checker/certificate.hpp"
#include "runtime/proof/checker/periods/proved_period.hpp"

namespace vecgame {

struct Ruling : Proof {
  Limit limit = Limit::none;  // that left it undecided
};

struct PeriodRuling : Ruling {
  std::shared_ptr<const ProvedPeriod> period;  // if it is proved, and only then

  Obstacle obstacle() const { return {limit, reason}; }
};

Ruling undecided(const Obstacle& obstacle);

// A failure at this position, which is in decimal.
Ruling failure_at(const Theorem& theorem, std::vector<std::string> position, Outcome found);

// Throws Error if the certificate's claim or filter is malformed.
Ruling check(const Certificate& certificate, const Budget& budget);

PeriodRuling check(PeriodCertificate certificate, const Budget& budget);

}  // namespace vecgame
