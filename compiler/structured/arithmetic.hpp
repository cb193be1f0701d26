// Arithmetic out of steps and transfers. A target receives its result times each of its amounts.
// An operand is used up, and left at 0, unless the comment says that it is kept.
#pragma once

#include <cstdint>
#include <optional>

#include "compiler/structured/builder.hpp"

namespace vecgame::flow {

// Null if an amount would pass max_entry.
std::optional<Amounts> scale(const Amounts& amounts, std::int64_t factor);

void add_constant(Builder& out, std::int64_t value, const Amounts& target);

// Keeps the source.
void copy(Builder& out, Register source, Amounts target);

// In place, and stopping at 0.
void subtract_constant(Builder& out, Register place, std::int64_t amount);
void subtract(Builder& out, Register place, Register amount);

// Keeps the addend.
void multiply(Builder& out, Register count, Register addend, const Amounts& target);

// Dividing by 0 leaves everything as the remainder.
void divide_by_constant(Builder& out, Register dividend, std::int64_t divisor,
                        const Amounts& quotient, const Amounts& remainder);
void divide(Builder& out, Register dividend, Register divisor, const Amounts& quotient,
            const Amounts& remainder);

// Keeps the dividend, which needs no copy as it is rebuilt from its parts. The divisor is positive.
void divide_in_place(Builder& out, Register dividend, std::int64_t divisor, Amounts quotient,
                     const Amounts& remainder);

// The results of a comparison that count as true.
struct Orderings {
  bool less;
  bool equal;
  bool greater;
};

// Both fall through if the order is a wanted one. test() keeps the register, and compare() leaves
// the difference in the larger.
void test(Builder& out, Register place, std::int64_t bound, Orderings wanted, Label otherwise);
void compare(Builder& out, Register left, Register right, Orderings wanted, Label otherwise);

// As test(), for the remainder of the register by a positive divisor.
void test_remainder(Builder& out, Register place, std::int64_t divisor, std::int64_t bound,
                    Orderings wanted, Label otherwise);

}  // namespace vecgame::flow
