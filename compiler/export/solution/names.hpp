// What a solution calls the players, registers, states and rules, in the prose of a Document.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/induction/rule_cases.hpp"

namespace vecgame {

class ProseNames {
 public:
  explicit ProseNames(const Machine& machine);

  static std::string player(Player player) { return player == Player::first ? "Alice" : "Bob"; }

  // For use inside $...$.
  const std::vector<std::string>& registers() const { return registers_; }
  // "$(a, b)$"
  std::string register_tuple() const;

  // The text's own letters: for the number of coordinates, the set of tuples, and a height. Each
  // is the usual one, unless a register has it.
  std::string dimension() const { return free_letter("k"); }
  std::string tuple_set() const { return free_letter("S"); }
  std::string height() const { return free_letter("h"); }

  // The states that can be reached, and who can move in each.
  const std::vector<std::size_t>& states() const { return states_; }
  ByPlayer<bool> turns(std::size_t state) const { return turns_[state]; }
  bool is_shared(std::size_t state) const { return turns_[state].first && turns_[state].second; }

  std::string state(std::size_t state) const;
  // With the mover, if both players move there.
  std::string state(std::size_t state, Player mover) const;

  // The rules of the states that can be reached are numbered from 1.
  std::size_t rule(std::size_t state, std::size_t index) const {
    return first_rules_[state] + index;
  }

  // "$a ≥ 2$ and $b = 0$", or empty if the ranges allow all values.
  std::string ranges(const RegisterRanges& ranges) const;

 private:
  std::string free_letter(std::string letter) const;

  const Machine& machine_;
  std::vector<ByPlayer<bool>> turns_;
  std::vector<std::size_t> states_;
  std::vector<std::string> registers_;
  std::vector<std::size_t> first_rules_;
};

bool has_guards(const Machine& machine);

// "$(1, −2)$", or "$3$" for one entry. A long one may break across lines.
std::string entries_in_prose(const std::vector<std::string>& entries);
std::string tuple_in_prose(const std::vector<std::int64_t>& entries);

std::string integer_in_prose(std::int64_t value);

// "rule 3", or "rules 1 to 4, 7 and 8"
std::string numbered_in_prose(std::string_view noun, const std::set<std::size_t>& numbers);

}  // namespace vecgame
