#include "runtime/claim/claim.hpp"

#include <algorithm>

#include <vecgame/error.hpp>

namespace vecgame {
namespace {

Formula resolve(const Expression& expression, std::span<const std::string> variables,
                const Source& source) {
  Diagnostics diagnostics(source);
  Formula formula(expression, variables, std::bind_front(&Diagnostics::error, &diagnostics));
  diagnostics.throw_errors();
  return formula;
}

}  // namespace

Claim::Claim(std::string_view text, std::vector<std::string> coordinates, std::string_view origin)
    : text_(text) {
  if (coordinates.empty()) coordinates.emplace_back("n");
  const Source source(origin, text);
  expression_ = parse_expression(source);
  formula_ = resolve(expression_, coordinates, source);
}

bool Claim::is_true_at(std::span<const std::int64_t> position) const {
  if (const auto value = formula_.on_words(position)) return *value != 0;
  std::vector<Natural> values;
  for (const long coordinate : position) values.emplace_back(coordinate);
  return formula_.on_naturals(values) != 0;
}

bool Claim::is_true_at(const Natural& input) const {
  if (input.fits_slong_p()) {
    const std::int64_t word = input.get_si();
    return is_true_at(std::span(&word, 1));
  }
  return formula_.on_naturals(std::span(&input, 1)) != 0;
}

Natural evaluate_constant(std::string_view text, std::string_view origin) {
  const Source source(origin, text);
  const Formula formula = resolve(parse_expression(source), {}, source);
  try {
    return formula.on_naturals({});
  } catch (const Error& error) {
    source.fail(0, error.what());
  }
}

bool is_closed(const Expression& expression) {
  return expression.operation != Operation::variable &&
         std::ranges::all_of(expression.operands, is_closed);
}

Natural evaluate_constant(const Expression& expression) {
  const auto fail = [](std::size_t /*offset*/, const std::string& message) {
    throw Error(message);
  };
  return Formula(expression, {}, fail).on_naturals({});
}

}  // namespace vecgame
