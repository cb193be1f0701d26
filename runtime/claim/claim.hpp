// What the author of a game says about who wins.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <vecgame/game.hpp>

#include "runtime/claim/expression.hpp"
#include "runtime/claim/formula.hpp"

namespace vecgame {

class Claim {
 public:
  // `n` names the first coordinate, unless one of `coordinates` has that name. `origin` stands in
  // messages for the file name. The text may call `definitions`, and begin with more. Throws Error.
  explicit Claim(std::string_view text, std::vector<std::string> coordinates = {},
                 std::string_view origin = "expect", std::span<const std::string> definitions = {});

  // For the positions (n, 0, ..., 0), where `n` is the input whatever the coordinates are called.
  static Claim about_inputs(std::string_view text, std::vector<std::string> coordinates,
                            std::string_view origin = "expect",
                            std::span<const std::string> definitions = {});

  const std::string& text() const { return text_; }
  // Without the definitions at the start of the text, and with its calls as they are written.
  const Expression& expression() const { return expression_; }
  // All that the expression may call: those that were given, and then those of the text.
  const Definitions& definitions() const { return definitions_; }

  // Gives the game this as its own claim, with the definitions that it may call.
  void state_in(Game& game) const;

  // The coordinate that a variable of the expression stands for.
  std::size_t column_of(const std::string& name) const;
  // The coordinates that the expression names, ascending.
  std::vector<std::size_t> columns() const { return formula_.variables(); }

  // Whether the player to move should win. Coordinates that are not given are 0. Throws Error if a
  // value passes max_big_int_bits, or a predicate cannot be sure of its answer.
  bool is_true_at(std::span<const std::int64_t> position, const Budget& budget) const;

  const Formula& formula() const { return formula_; }

 private:
  std::string text_;
  std::vector<std::string> coordinates_;
  Definitions definitions_;
  Expression expression_;
  std::size_t expression_offset_ = 0;
  Formula formula_;
};

// The value of an expression without variables, such as `2^16` or `1_000_000`. `origin` stands in
// messages for the file name. Throws Error.
BigInt evaluate_constant(std::string_view text, std::string_view origin);

// The same for an expression that is parsed already. Throws Error.
BigInt evaluate_constant(const Expression& expression, const Budget& budget);

}  // namespace vecgame
