// Claims, from the command line or from the game.
#pragma once

#include "interface/cli/command.hpp"
#include "interface/api/claims.hpp"

namespace vecgame {

inline const Parameter expect_option{"--expect", "EXPR", "The claim, in place of the file's own"};

// --expect, or else the game's own claim. Throws Error if there is neither.
Claim read_claim(const Arguments& arguments, const Game& game, Scope scope);

// The same for a proof, with a warning if the game's claim is about fewer inputs.
Claim read_claim_for_every_input(const Arguments& arguments, const Game& game);

}  // namespace vecgame
