// What became of a theorem.
#pragma once

#include <string_view>

#include <vecgame/compile.hpp>

#include "compiler/report/audience.hpp"
#include "compiler/report/json.hpp"
#include "runtime/checker/ruling.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

// In words, a proof comes with its lemmas, and a failure with its play: in the terms of
// `program`, unless that is null.
Standing report_proof(const Audience& audience, const NamedGame& named, const Theorem& theorem,
                      const Ruling& ruling, const Program* program, const Budget& budget,
                      const JsonObject& more = {});

// With the game and the theorem: they are the one part that the checker cannot vouch for.
Standing report_check(const Audience& audience, const Certificate& certificate,
                      const Ruling& ruling);

const char* verdict_name(const Ruling& ruling);
Standing standing_of(const Ruling& ruling);

// The verdict alone, in a line.
Standing print_ruling(const Audience& audience, const NamedGame& named, const Theorem& theorem,
                      const Ruling& ruling);

// The same for a claim about every input.
Standing print_ruling(const Audience& audience, std::string_view claim, const Ruling& ruling);

}  // namespace vecgame
