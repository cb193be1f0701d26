#include "interface/api/claims.hpp"

#include <algorithm>

#include "interface/report/output/words.hpp"
#include "runtime/claim/print.hpp"

namespace vecgame {
namespace {

// Null if the game has no claim, or it cannot be worked out: the play is worth showing even so.
std::optional<Claimed> own_claim_at(const Game& game, const Position& input,
                                    const Budget& budget) try {
  if (game.expect.empty()) return std::nullopt;
  return Claimed{"the claim " + claim_text(game.expect),
                 Claim::about_inputs(game.expect, game.coordinates()).is_true_at(input, budget)};
} catch (const Error&) {
  return std::nullopt;
} catch (const OutOfReach&) {
  return std::nullopt;
}

}  // namespace

Claim parse_claim(const Output& output, const std::string& text, const std::string& origin,
                  const Game& game, Scope scope) {
  const std::vector<std::string>& names = game.coordinates();
  Claim by_name(text, names, origin);
  if (scope == Scope::positions) {
    if (const std::size_t column = by_name.column_of("n");
        column > 0 && std::ranges::count(by_name.columns(), column) > 0)
      output.warn(fmt::format("n is coordinate {} here, not the input", column + 1));
    return by_name;
  }
  for (const std::size_t column : by_name.columns()) {
    if (column == 0) continue;
    output.warn(
        names[column] == "n"
            ? fmt::format("n is the input here, not coordinate {}, which has that name", column + 1)
            : fmt::format("{} is held at 0: the answer speaks only of the positions (n, 0, ..., 0)",
                          names[column]));
  }
  return Claim::about_inputs(text, names, origin);
}

Claim own_claim(const Output& output, const Game& game, Scope scope) {
  if (game.expect.empty()) throw Error(no_claim);
  return parse_claim(output, game.expect, "expect", game, scope);
}

void warn_of_narrow_claim(const Output& output, const Game& game) {
  if (!game.range || game.expect.empty()) return;
  output.warn(
      fmt::format("the file makes its claim only for n = {}, but it is tried here for every n",
                  range_text(*game.range)));
}

void check_covered(const Output& output, const Statement& statement, Range inputs) {
  if (statement.covers(inputs)) return;
  throw Error(fmt::format("the claim covers only n = {}{}", range_text(*statement.covered),
                          output.for_a_wider_claim));
}

Telling telling_of(const Game& game, const Starts& starts, const Program* program, bool tells_why,
                   const Budget& budget) {
  Telling telling{program, tells_why};
  if (program != nullptr && starts.is_input)
    telling.claimed = own_claim_at(game, starts.box.at(0), budget);
  return telling;
}

}  // namespace vecgame
