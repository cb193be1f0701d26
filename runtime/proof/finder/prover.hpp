// Finds who wins at infinitely many positions, from the tuples alone: plan, guess, check.
#pragma once

#include <optional>
#include <vector>

#include "runtime/game/moves.hpp"
#include "runtime/proof/checker/certificate.hpp"

namespace vecgame {

// The positions that a certificate is to decide. A coordinate whose range has one value is fixed,
// and any other may take every value from its range's first.
using Domain = std::vector<Range>;

// (n, 0, ..., 0) for every n >= 1.
Domain every_input(const Game& game);

struct Finding {
  std::optional<Certificate> certificate;  // checked, without a claim, and deciding the domain
  Obstacle obstacle;                       // if there is none
};

// Earlier bases are preferred. Each is from 2 to max_base.
Finding find_certificate(const Game& game, const Domain& domain, const std::vector<int>& bases,
                         bool misere, const Budget& budget);

}  // namespace vecgame
