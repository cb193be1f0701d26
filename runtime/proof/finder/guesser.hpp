#pragma once

#include <optional>

#include "runtime/engines/plan/plan.hpp"
#include "runtime/proof/checker/certificate.hpp"
#include "runtime/proof/finder/plane_table.hpp"

namespace vecgame {

// A lemma for each plane, with the smallest automaton that fits the table, and no claim. It is only
// a guess until the checker has seen it. Null if the table is too small to guess from.
std::optional<Certificate> guess_certificate(const Game& game, const Plan& plan,
                                             const PlaneTable& table, int base,
                                             const Budget& budget);

}  // namespace vecgame
