// The steps that stay in their row, where some lead to the right, so that play can go round.
//
// A position is won once a step leads to a lost one, and lost once every step leads to a won one.
// These two rules are applied to a word at a time until no word changes. What is left is drawn.
#pragma once

#include <cstdint>
#include <vector>

#include "runtime/engines/heaps/layout.hpp"

namespace vecgame {

class CyclicSteps {
 public:
  CyclicSteps(const Layout& layout, const Budget& budget);

  // The rows that are settled, each by its first word.
  struct Rows {
    const std::uint64_t* may_lose;  // the positions whose moves to earlier rows all lead to wins
    std::uint64_t* lost;            // empty beforehand
    std::uint64_t* not_won;         // beforehand, those with no move to a loss in an earlier row
  };

  // The span must hold all of the row that play can reach.
  void settle(const Rows& rows, WordSpan span);

 private:
  bool settle_word(const Rows& rows, std::int64_t word) const;
  std::uint64_t with_step_into(const std::uint64_t* word) const;
  std::uint64_t with_step_within(std::uint64_t word) const;

  const Budget& budget_;
  std::vector<ShiftedRow> sources_;
  std::vector<int> rightward_;  // the lengths of the steps shorter than a word
  std::vector<int> leftward_;
  std::vector<std::int64_t> readers_;  // from a word to the others that have steps into it
  std::vector<std::int64_t> waiting_;
  std::vector<char> is_waiting_;
};

}  // namespace vecgame
