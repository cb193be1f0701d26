// The checker's verdict on a certificate. No other code may say "proved".
#pragma once

#include <vecgame/period.hpp>
#include <vecgame/prove.hpp>

#include "runtime/proof/checker/certificate.hpp"
#include "runtime/proof/checker/periods/proved_period.hpp"

namespace vecgame {

Proof undecided(const Obstacle& obstacle);

Proof failure_at(const Theorem& theorem, std::vector<BigInt> position, Outcome found);

Period undecided_period(const Obstacle& obstacle);

// Throws Error if the certificate's claim or filter is malformed.
Proof check(const Certificate& certificate, const Budget& budget);

Period check(PeriodCertificate certificate, const Budget& budget);

}  // namespace vecgame
