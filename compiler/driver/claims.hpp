// Claims, from the command line or from the game.
#pragma once

#include <string>

#include <vecgame/game.hpp>

#include "compiler/driver/command.hpp"
#include "runtime/verdict/statement.hpp"

namespace vecgame {

inline const Parameter expect_option{"--expect", "EXPR", "The claim, in place of the file's own"};

// What a claim is asked of.
enum class Scope { inputs, positions };

// `origin` stands in messages. Warns if over inputs a name means less than it seems to.
Claim parse_claim(const std::string& text, const std::string& origin, const Game& game,
                  Scope scope);

// --expect, or else the game's own claim. Throws Error if there is neither.
Claim read_claim(const Arguments& arguments, const Game& game, Scope scope);

// The same for a proof, with a warning if the game's claim is about fewer inputs.
Claim read_claim_for_every_input(const Arguments& arguments, const Game& game);

// Throws Error unless the statement speaks of all these inputs.
void check_covered(const Statement& statement, Range inputs);

}  // namespace vecgame
