// The kinds of program that `synthesize` writes.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "runtime/claim/claim.hpp"
#include "runtime/proof/automata/automaton.hpp"

namespace vecgame::synthesis {

// A program without its `game` line and its claim.
struct Parts {
  std::string comment;  // whole lines, which say how it works
  std::string registers;
  std::vector<std::string> definitions;  // after those of the claim
  std::string body;
};

// Gives out names, each once.
class NamePool {
 public:
  void reserve(const std::string& name) { taken_.insert(name); }

  // The wish itself if it is free, and otherwise that with a number after it.
  std::string take(const std::string& wish) {
    std::string name = wish;
    const std::string stem = wish.substr(0, wish.find('\''));
    for (int number = 2; !taken_.insert(name).second; ++number)
      name = stem + "_" + std::to_string(number);
    return name;
  }

 private:
  std::set<std::string> taken_;
};

// In both of these, the automaton is the least one for the claim.
// One state that takes the period off n, if the claim repeats soon and with a short period.
std::optional<Parts> periodic_program(const Claim& claim, const Automaton& automaton,
                                      const Budget& budget);
// Two states for each of the automaton's. Throws OutOfReach if they would be too many.
Parts digit_program(const Claim& claim, const Automaton& automaton);

// A structured program for any claim, in which the players choose the quantifiers' variables.
Parts choice_program(const Claim& claim);

}  // namespace vecgame::synthesis
