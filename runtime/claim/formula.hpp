// An expression with its names looked up, ready to be evaluated many times.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/claim/builtins.hpp"
#include "runtime/claim/names.hpp"

namespace vecgame {

// The most operations that the calls of definitions may stand for in one formula.
inline constexpr std::size_t max_expansion = 100'000;

// The calls of definitions are replaced by their bodies.
class Formula {
 public:
  // A quantifier that lies within d others binds the variable first_bound + d.
  static constexpr std::size_t first_bound = 1 << 20;
  static constexpr bool is_bound(std::size_t variable) { return variable >= first_bound; }

  // The constant 0.
  Formula() = default;
  // Variable i is named `variables[i]`; `n` is variable 0 unless another has that name. After a
  // mistake is reported, the formula is 0.
  Formula(const Expression& expression, std::span<const std::string> variables,
          const Report& report, const Definitions& definitions = {});

  // In both forms, variables beyond `values` are 0. They throw OutOfReach if the budget is spent.
  // The value, or nothing if a step does not fit in 64 bits. A quantifier needs the budget, and has
  // no value without one. Allocates nothing.
  std::optional<std::uint64_t> on_words(std::span<const std::int64_t> values,
                                        const Budget* budget = nullptr) const;
  // Throws Error if a step passes max_big_int_bits, or a predicate cannot be sure.
  BigInt on_big_ints(std::span<const BigInt> values, const Budget& budget) const;

  // The tree, for other evaluators and translators.
  Operation operation() const { return operation_; }
  const std::vector<Formula>& operands() const { return operands_; }
  const BigInt& number() const { return number_; }
  // The one that this is, or that this quantifier binds.
  std::size_t variable() const { return variable_; }
  // All that are free in the tree, ascending.
  const std::vector<std::size_t>& variables() const { return variables_; }
  bool has_quantifier() const { return has_quantifier_; }
  std::string_view function_name() const { return function_ != nullptr ? function_->name : ""; }
  // The root's operation alone, which is no quantifier. Replaces each x by the result, or returns
  // false if one does not fit.
  bool apply(std::span<Word> x, std::span<const Word> y) const;
  BigInt apply(const BigInt& x, const BigInt& y, const Budget& budget) const;

 private:
  class Resolver;
  class WordEvaluator;

  // `bound` has the values of the quantifiers around this part.
  BigInt on_big_ints(std::span<const BigInt> values, std::vector<BigInt>& bound,
                     const Budget& budget) const;

  Operation operation_ = Operation::number;
  BigInt number_;
  std::optional<Word> word_ = 0;  // the number, if it fits
  std::size_t variable_ = 0;
  std::vector<std::size_t> variables_;
  bool has_quantifier_ = false;
  const Builtin* function_ = nullptr;
  std::vector<Formula> operands_;
};

}  // namespace vecgame
