// Puts automata into words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/proof/automata/automaton.hpp"

namespace vecgame {

// Knows simple formulas such as is_pow2(a + 2*b + 1), each perhaps joined to a test for zero or
// parity.
class FormulaFinder {
 public:
  FormulaFinder(Alphabet alphabet, std::vector<std::string> names, Budget budget);

  // A formula for exactly this set, or else its first few members and the size of its automaton.
  std::string describe(const Automaton& set) const;

  // A formula that agrees with the set wherever `asked` accepts.
  std::optional<std::string> formula(const Automaton& set, const Automaton& asked) const;

  // The simplest formula that agrees with a test on small numbers, and so only a guess.
  std::optional<std::string> guess(
      const std::function<bool(const std::vector<std::int64_t>&)>& test) const;

 private:
  struct Formula {
    std::string text;  // over the names x0, x1 and x2
    std::vector<bool> samples;
  };

  std::vector<Formula> with_samples(const std::vector<std::string>& texts) const;
  using Samples = std::vector<std::optional<bool>>;  // null where either value will do

  std::optional<std::string> find(const Samples& samples,
                                  const std::function<bool(const std::string&)>& is_right) const;
  std::string with_names(const std::string& formula) const;
  bool agrees(const std::string& text, const Automaton& set, const Automaton& asked) const;

  Budget budget_;
  Alphabet alphabet_;
  std::vector<std::string> names_;
  std::vector<std::string> placeholders_;
  std::vector<std::vector<std::int64_t>> points_;  // by their sum
  std::vector<Formula> guards_;
  std::vector<Formula> tests_;
};

}  // namespace vecgame
