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
    : text_(text), coordinates_(std::move(coordinates)) {
  if (coordinates_.empty()) coordinates_.emplace_back("n");
  const Source source(origin, text);
  expression_ = parse_expression(source);
  formula_ = resolve(expression_, coordinates_, source);
}

Claim Claim::about_inputs(std::string_view text, std::vector<std::string> coordinates,
                          std::string_view origin) {
  std::ranges::replace(coordinates, "n", "");
  return Claim(text, std::move(coordinates), origin);
}

// The only name that a claim may use and no coordinate has is `n`.
std::size_t Claim::column_of(const std::string& name) const {
  const auto found = std::ranges::find(coordinates_, name);
  return found != coordinates_.end() ? found - coordinates_.begin() : 0;
}

bool Claim::is_true_at(std::span<const std::int64_t> position, const Budget& budget) const {
  if (const auto value = formula_.on_words(position)) return *value != 0;
  return formula_.on_big_ints(std::vector<BigInt>(position.begin(), position.end()), budget) != 0;
}

BigInt evaluate_constant(std::string_view text, std::string_view origin) {
  const Source source(origin, text);
  const Formula formula = resolve(parse_expression(source), {}, source);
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
