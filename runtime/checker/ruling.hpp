// The checker's last word on a certificate. Nothing else may say "proved".
#pragma once

#include <vecgame/prove.hpp>

#include "runtime/checker/certificate.hpp"

namespace vecgame {

struct Ruling : Proof {
  Limit limit = Limit::none;  // that left it undecided
};

Ruling undecided(const Obstacle& obstacle);

// Throws Error if the certificate's claim is malformed.
Ruling check(const Certificate& certificate, const Budget& budget);

}  // namespace vecgame
