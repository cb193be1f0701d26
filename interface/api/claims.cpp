#include "interface/api/claims.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "interface/api/starts.hpp"
#include "interface/report/output/words.hpp"
#include "runtime/base/source.hpp"

namespace vecgame {

Claim parse_claim(const Game& game, const Text& text, Scope scope, const SolveOptions& options) {
  const std::vector<std::string>& names = game.coordinates();
  Claim by_name(text.text, names, text.name, game.definitions);
  if (scope == Scope::positions) {
    if (const std::size_t column = by_name.column_of("n");
        column > 0 && std::ranges::count(by_name.columns(), column) > 0)
      warn(options, fmt::format("n is coordinate {} here, not the input", column + 1));
    return by_name;
  }
  for (const std::size_t column : by_name.columns()) {
    if (column == 0) continue;
    warn(
        options,
        names[column] == "n"
            ? fmt::format("n is the input here, not coordinate {}, which has that name", column + 1)
            : fmt::format("{} is held at 0: the answer speaks only of the positions (n, 0, ..., 0)",
                          names[column]));
  }
  return Claim::about_inputs(text.text, names, text.name, game.definitions);
}

Statement statement_of(const Game& game, const Expect& expect, Scope scope,
                       const SolveOptions& options) {
  if (expect.list) {
    if (expect.claim) throw Error("give a claim or a list, not both");
    if (scope == Scope::positions) throw Error("a list holds inputs, so it takes no positions");
    const Sequence sequence = read_sequence(Source(*expect.list));
    for (const std::string& warning : sequence.warnings) warn(options, warning);
    return Statement::of(sequence, expect.list->name);
  }
  if (!expect.claim && game.expect.empty()) {
    throw MissingClaim(
        "there is no claim: put a line such as `# expect: is_pow2(n)` in a tuple file, or "
        "`expect is_pow2(n)` in a program");
  }
  const Text text = expect.claim.value_or(Text{game.expect, "expect"});
  return Statement::of(parse_claim(game, text, scope, options), game, !expect.claim);
}

Statement statement_for_every_input(const Game& game, const Expect& expect,
                                    const SolveOptions& options) {
  Statement statement = statement_of(game, expect, Scope::inputs, options);
  if (statement.claim && statement.covered) {
    warn(options,
         fmt::format("the file makes its claim only for n = {}, but it is tried here for every n",
                     range_text(*statement.covered)));
  }
  return statement;
}

void check_covered(const Statement& statement, Range inputs) {
  if (statement.covers(inputs)) return;
  throw MissingClaim("the claim covers only n = " + range_text(*statement.covered));
}

std::string authority_of(const Statement& statement) {
  return (statement.claim ? "the claim " : "") + statement.text;
}

}  // namespace vecgame
