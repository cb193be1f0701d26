// A power whose exponent a player chooses can be too large for any engine to count. But in
// `2^k == n` or `n / 2^k` it is enough to multiply until the power has passed n.
#pragma once

#include <optional>

#include "runtime/claim/expression.hpp"

namespace vecgame {

// An expression of the same value, in which powers in one operand stop growing once that operand
// exceeds the other. Such a power has the bound as a third operand. Null if there is none.
// It looks only at the topmost operation.
std::optional<Expression> with_bounded_powers(const Expression& expression);

}  // namespace vecgame
