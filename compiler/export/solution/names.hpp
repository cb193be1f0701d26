// What a solution calls the players, registers, states and rules, in the prose of a Document.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "compiler/export/solution/cases.hpp"

namespace vecgame {

class ProseNames {
 public:
  explicit ProseNames(const Machine& machine);

  static std::string player(Player player) { return player == Player::first ? "Alice" : "Bob"; }

  // For use inside $...$.
  const std::vector<std::string>& registers() const { return registers_; }

  // With the mover, if both players move there.
  std::string state(std::size_t state, Player mover) const;

  // The rules of the states that can be reached are numbered from 1.
  std::size_t rule(std::size_t state, std::size_t index) const {
    return first_rules_[state] + index;
  }

  // "$a ≥ 2$ and $b = 0$", or empty if the ranges allow all values.
  std::string ranges(const RegisterRanges& ranges) const;

 private:
  const Machine& machine_;
  std::vector<ByPlayer<bool>> turns_;
  std::vector<std::string> registers_;
  std::vector<std::size_t> first_rules_;
};

// "$(1, −2)$". A long one may break across lines.
std::string tuple_in_prose(const std::vector<std::int64_t>& entries);

std::string integer_in_prose(std::int64_t value);

}  // namespace vecgame
