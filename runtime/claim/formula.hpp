// An expression with its names looked up, ready to be evaluated many times.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/claim/builtins.hpp"
#include "runtime/claim/expression.hpp"

namespace vecgame {

class Formula {
 public:
  // Receives the offset and the message of each unknown name and wrong argument count.
  using Report = std::function<void(std::size_t, const std::string&)>;

  // The constant 0.
  Formula() = default;
  // Variable i is named `variables[i]`; `n` is variable 0 unless another has that name.
  // A formula that reported a mistake must not be evaluated.
  Formula(const Expression& expression, std::span<const std::string> variables,
          const Report& report);

  // In both forms, variables beyond `values` are 0.
  // The value, or nothing if a step does not fit in 64 bits. Allocates nothing.
  std::optional<std::uint64_t> on_words(std::span<const std::int64_t> values) const;
  // Throws Error if a step passes max_big_int_bits, or a predicate cannot be sure.
  BigInt on_big_ints(std::span<const BigInt> values, const Budget& budget) const;

  // The tree, for other evaluators and translators.
  Operation operation() const { return operation_; }
  const std::vector<Formula>& operands() const { return operands_; }
  const BigInt& number() const { return number_; }
  std::size_t variable() const { return variable_; }
  // All that occur in the tree, ascending.
  const std::vector<std::size_t>& variables() const { return variables_; }
  std::string_view function_name() const { return function_ != nullptr ? function_->name : ""; }
  // The root's operation alone. Replaces each x by the result, or returns false if one does not
  // fit.
  bool apply(std::span<Word> x, std::span<const Word> y) const;
  BigInt apply(const BigInt& x, const BigInt& y, const Budget& budget) const;

 private:
  Operation operation_ = Operation::number;
  BigInt number_;
  std::optional<Word> word_ = 0;  // the number, if it fits
  std::size_t variable_ = 0;
  std::vector<std::size_t> variables_;
  const Builtin* function_ = nullptr;
  std::vector<Formula> operands_;
};

}  // namespace vecgame
