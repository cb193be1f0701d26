// Finds who wins for every n, from the tuples alone: plan, guess, check.
#pragma once

#include <optional>
#include <string>

#include <vecgame/limits.hpp>

#include "runtime/proof/certificate.hpp"

namespace vecgame {

struct Finding {
  // Checked, without a claim, and deciding every n >= 1.
  std::optional<Certificate> certificate;
  std::string obstacle;  // if there is none
};

Finding solve_every_input(const Game& game, int base, const Limits& limits, bool misere = false);

}  // namespace vecgame
