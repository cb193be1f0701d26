// The functions that a claim may call.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/text/natural.hpp"

namespace vecgame {

// One function in two forms that agree. A function of one argument ignores the second.
struct Builtin {
  std::string_view name;
  std::size_t arity;
  std::uint64_t (*on_words)(std::uint64_t, std::uint64_t);
  // Throws Error where the answer would be a guess.
  std::uint64_t (*on_naturals)(const Natural&, const Natural&);
};

std::span<const Builtin> builtins();

}  // namespace vecgame
