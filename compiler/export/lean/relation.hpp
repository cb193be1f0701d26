#pragma once

#include <string_view>

#include "compiler/machine/machine.hpp"

namespace vecgame::lean {

struct Relation {
  std::string_view name;  // in Comparison.lean
  std::string_view sign;
};

constexpr Relation relation_of(Comparison comparison) {
  switch (comparison) {
    case Comparison::equal: return {".equal", "="};
    case Comparison::not_equal: return {".unequal", "≠"};
    case Comparison::less: return {".less", "<"};
    case Comparison::less_equal: return {".atMost", "≤"};
    case Comparison::greater: return {".greater", ">"};
    case Comparison::greater_equal: break;
  }
  return {".atLeast", "≥"};
}

}  // namespace vecgame::lean
