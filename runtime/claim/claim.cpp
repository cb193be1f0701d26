#include "runtime/claim/claim.hpp"

#include <algorithm>

#include <vecgame/error.hpp>

#include "runtime/base/ascii.hpp"

namespace vecgame {

Claim::Claim(std::string_view text, std::vector<std::string> coordinates, std::string_view origin,
             std::span<const std::string> definitions)
    : text_(text),
      coordinates_(std::move(coordinates)),
      definitions_(read_definitions(definitions)) {
  if (coordinates_.empty()) coordinates_.emplace_back("n");
  const Source source(origin, text);
  Diagnostics diagnostics(source);
  const Report report = std::bind_front(&Diagnostics::error, &diagnostics);
  ClaimSyntax syntax = parse_claim_syntax(source);
  for (Definition& own : syntax.definitions) define(definitions_, std::move(own), report);
  diagnostics.throw_errors();
  expression_offset_ = syntax.offset;
  expression_ = std::move(syntax.expression);
  formula_ = Formula(expression_, coordinates_, report, definitions_);
  diagnostics.throw_errors();
}

Claim Claim::about_inputs(std::string_view text, std::vector<std::string> coordinates,
                          std::string_view origin, std::span<const std::string> definitions) {
  std::ranges::replace(coordinates, "n", "");
  return Claim(text, std::move(coordinates), origin, definitions);
}

void Claim::state_in(Game& game) const {
  game.expect = ascii::trimmed(Source("", text_).text().substr(expression_offset_));
  game.definitions = texts_of(definitions_);
}

// The only name that a claim may use and no coordinate has is `n`.
std::size_t Claim::column_of(const std::string& name) const {
  const auto found = std::ranges::find(coordinates_, name);
  return found != coordinates_.end() ? found - coordinates_.begin() : 0;
}

bool Claim::is_true_at(std::span<const std::int64_t> position, const Budget& budget) const {
  if (const auto value = formula_.on_words(position, &budget)) return *value != 0;
  return formula_.on_big_ints(std::vector<BigInt>(position.begin(), position.end()), budget) != 0;
}

BigInt evaluate_constant(std::string_view text, std::string_view origin) {
  const Source source(origin, text);
  Diagnostics diagnostics(source);
  const Formula formula(parse_expression(source), {},
                        std::bind_front(&Diagnostics::error, &diagnostics));
  diagnostics.throw_errors();
  try {
    return formula.on_big_ints({}, Budget().with_at_most_time(std::chrono::seconds(1)));
  } catch (const OutOfReach&) {
    source.fail(0, "this takes more than a second to work out");
  } catch (const Error& error) {
    source.fail(0, error.what());
  }
}

BigInt evaluate_constant(const Expression& expression, const Budget& budget) {
  const auto fail = [](std::size_t /*offset*/, const std::string& message) {
    throw Error(message);
  };
  return Formula(expression, {}, fail).on_big_ints({}, budget);
}

}  // namespace vecgame
