// What the author of a game says about who wins.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/claim/expression.hpp"

namespace vecgame {

class Claim {
 public:
  // `n` names the first coordinate, unless one of `coordinates` has that name. `origin` stands in
  // messages for the file name. Throws Error.
  explicit Claim(std::string_view text, std::vector<std::string> coordinates = {},
                 std::string_view origin = "expect");

  const std::string& text() const { return text_; }
  const Expression& expression() const { return expression_; }

  // Whether the player to move should win. Both throw Error if a value passes max_natural_bits.
  bool is_true_at(std::span<const std::int64_t> position) const;
  bool is_true_at(const Natural& input) const;

 private:
  std::string text_;
  std::vector<std::string> coordinates_;
  Expression expression_;
};

}  // namespace vecgame
