// Claims, as a person means them.
#pragma once

#include <vecgame/requests/common.hpp>

#include "runtime/solve/statement.hpp"

namespace vecgame {

// What a claim is asked of.
enum class Scope { inputs, positions };

// Warns if a name means less there than it seems to.
Claim parse_claim(const Game& game, const Text& text, Scope scope, const SolveOptions& options);

// Throws MissingClaim if the game's own claim is meant, and it has none.
Statement statement_of(const Game& game, const Expect& expect, Scope scope,
                       const SolveOptions& options);

// The same for a request about every input. Warns if the game's own claim is about fewer.
Statement statement_for_every_input(const Game& game, const Expect& expect,
                                    const SolveOptions& options);

// Throws MissingClaim unless the statement speaks of all these inputs.
void check_covered(const Statement& statement, Range inputs);

// "the claim is_pow2(n)", or "the list in wins.txt".
std::string authority_of(const Statement& statement);

}  // namespace vecgame
