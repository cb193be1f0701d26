// The functions that a claim may call.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/base/big_int.hpp"
#include "runtime/base/budget.hpp"

namespace vecgame {

using Word = std::uint64_t;

// One function in two forms that agree. A function of one argument ignores the second.
struct Builtin {
  std::string_view name;
  std::size_t arity;
  // Replaces each first argument by the value.
  void (*on_words)(std::span<Word>, std::span<const Word>);
  // Throws Error where the answer would be a guess, and OutOfReach if the budget is spent.
  BigInt (*on_big_ints)(const BigInt&, const BigInt&, const Budget&);
};

std::span<const Builtin> builtins();
// Null if there is none of that name.
const Builtin* find_builtin(std::string_view name);

bool is_prime(Word x);

}  // namespace vecgame
