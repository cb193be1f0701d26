// Claims, as a person means them.
#pragma once

#include <string>

#include "interface/report/explain/explanation.hpp"
#include "interface/api/loaded_game.hpp"
#include "runtime/solve/statement.hpp"

namespace vecgame {

inline constexpr const char* no_claim =
    "there is no claim: put a line such as `# expect: is_pow2(n)` in a tuple file, or "
    "`expect is_pow2(n)` in a program";

// What a claim is asked of.
enum class Scope { inputs, positions };

// `origin` stands in messages. Warns if over inputs a name means less than it seems to.
Claim parse_claim(const Output& output, const std::string& text, const std::string& origin,
                  const Game& game, Scope scope);

// Throws Error if the game has none.
Claim own_claim(const Output& output, const Game& game, Scope scope);

// Before a proof for every input: warns if the game's claim is about fewer.
void warn_of_narrow_claim(const Output& output, const Game& game);

// Throws Error unless the statement speaks of all these inputs.
void check_covered(const Output& output, const Statement& statement, Range inputs);

// How to explain the one start: in the terms of `program`, and against its claim, unless it is
// null.
Telling telling_of(const Game& game, const Starts& starts, const Program* program, bool tells_why,
                   const Budget& budget);

}  // namespace vecgame
