#include "compiler/driver/claims.hpp"

#include <algorithm>

#include "compiler/driver/numbers.hpp"
#include "compiler/driver/output.hpp"
#include "compiler/report/words.hpp"

namespace vecgame {

Claim parse_claim(const std::string& text, const std::string& origin, const Game& game,
                  Scope scope) {
  const std::vector<std::string>& names = game.coordinates();
  Claim by_name(text, names, origin);
  if (scope == Scope::positions) {
    if (const std::size_t column = by_name.column_of("n");
        column > 0 && std::ranges::count(by_name.columns(), column) > 0)
      warn(fmt::format("n is coordinate {} here, not the input", column + 1));
    return by_name;
  }
  for (const std::size_t column : by_name.columns()) {
    if (column == 0) continue;
    warn(
        names[column] == "n"
            ? fmt::format("n is the input here, not coordinate {}, which has that name", column + 1)
            : fmt::format("{} is held at 0: the answer speaks only of the positions (n, 0, ..., 0)",
                          names[column]));
  }
  return Claim::about_inputs(text, names, origin);
}

Claim read_claim(const Arguments& arguments, const Game& game, Scope scope) {
  if (arguments.has("--expect"))
    return parse_claim(arguments.text("--expect"), "--expect", game, scope);
  if (game.expect.empty()) {
    throw Error("there is no claim: give --expect, or put an `expect` line in the file");
  }
  return parse_claim(game.expect, "expect", game, scope);
}

Claim read_claim_for_every_input(const Arguments& arguments, const Game& game) {
  if (game.range && !game.expect.empty() && !arguments.has("--expect")) {
    warn(fmt::format("the file makes its claim only for n = {}, but it is tried here for every n",
                     range_text(*game.range)));
  }
  return read_claim(arguments, game, Scope::inputs);
}

void check_covered(const Statement& statement, Range inputs) {
  if (statement.covers(inputs)) return;
  throw Error(fmt::format("the claim covers only n = {}; give --expect to go beyond",
                          range_text(*statement.covered)));
}

}  // namespace vecgame
