// What became of a theorem.
#pragma once

#include <string_view>

#include <vecgame/compile.hpp>

#include "interface/report/output/output.hpp"
#include "interface/report/output/json.hpp"
#include "runtime/proof/checker/verdict.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

// In words, a proof comes with its lemmas, and a failure with its play: in the terms of
// `program`, unless that is null.
Status report_proof(const Output& output, const NamedGame& named, const Theorem& theorem,
                      const Ruling& ruling, const Program* program, const Budget& budget,
                      const JsonObject& more = {});

// With the game and the theorem: they are the one part that the checker cannot vouch for.
Status report_check(const Output& output, const Certificate& certificate,
                      const Ruling& ruling);

const char* verdict_name(const Ruling& ruling);
Status status_of(const Ruling& ruling);

// The verdict alone, in a line.
Status print_ruling(const Output& output, const NamedGame& named, const Theorem& theorem,
                      const Ruling& ruling);

// The same for a claim about every input.
Status print_ruling(const Output& output, std::string_view claim, const Ruling& ruling);

}  // namespace vecgame
