// Finds the lemmas for a theorem, in a base that suits it.
#pragma once

#include <optional>
#include <vector>

#include "runtime/proof/checker/subject.hpp"
#include "runtime/proof/finder/prover.hpp"

namespace vecgame {

// Throws Error unless it is 0, or from 2 to max_base.
void check_base(int base);

// `chosen` alone, or if that is 0, those that the claim, the filter and the game suggest, the
// likeliest first. Throws Error if it is out of range.
std::vector<int> bases_to_try(const Game& game, const Subject& subject, int chosen);

// Lemmas that decide the subject's domain, in one of the bases that expresses its claim and filter.
// They come from a period, from the claim itself, or else from a plan. Throws OutOfReach.
Finding find_lemmas(const Game& game, const Subject& subject, const std::vector<int>& bases,
                    bool misere, const Budget& budget);

// A formula for the won positions of the subject, or null. Throws OutOfReach.
std::optional<std::string> find_claim(const Certificate& certificate, const Subject& subject,
                                      const Budget& budget);

}  // namespace vecgame
