#include "interface/cli/claims.hpp"

#include "interface/cli/terminal.hpp"

namespace vecgame {

Claim read_claim(const Arguments& arguments, const Game& game, Scope scope) {
  if (arguments.has("--expect"))
    return parse_claim(terminal(arguments), arguments.text("--expect"), "--expect", game, scope);
  if (game.expect.empty()) throw Error(fmt::format("{}, or give --expect", no_claim));
  return own_claim(terminal(arguments), game, scope);
}

Claim read_claim_for_every_input(const Arguments& arguments, const Game& game) {
  if (!arguments.has("--expect")) warn_of_narrow_claim(terminal(arguments), game);
  return read_claim(arguments, game, Scope::inputs);
}

}  // namespace vecgame
