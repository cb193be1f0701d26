// Claims about the input, in Lean.
#pragma once

#include <string>
#include <string_view>

#include "runtime/claim/claim.hpp"

namespace vecgame::lean {

// A claim in two forms: for the reader, and as data for the checker. Lean checks that they agree.
struct Proposition {
  std::string mathematics;  // "∃ k, n = 2 ^ k"
  std::string data;         // a `Claim` of Claim.lean
  bool is_loose = false;    // needs brackets beside a connective

  std::string operand() const { return is_loose ? "(" + mathematics + ")" : mathematics; }
};

// Throws Error, with the name of the part that Claim.lean does not have.
Proposition proposition_of(const Claim& claim, const Budget& budget);

struct Relation {
  std::string_view name;  // in Comparison.lean
  std::string_view sign;
};

constexpr Relation relation_of(Operation comparison) {
  switch (comparison) {
    case Operation::equal: return {".equal", "="};
    case Operation::not_equal: return {".unequal", "≠"};
    case Operation::less: return {".less", "<"};
    case Operation::less_equal: return {".atMost", "≤"};
    case Operation::greater: return {".greater", ">"};
    default: return {".atLeast", "≥"};
  }
}

}  // namespace vecgame::lean
