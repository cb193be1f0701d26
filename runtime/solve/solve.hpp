// Outcomes, kept as letters.
#pragma once

#include <string>

#include "runtime/solve/question.hpp"

namespace vecgame {

// Throws Error past max_solved_positions.
void check_solved_count(std::uint64_t positions);

struct Letters {
  std::string outcomes;  // one for each position of the box
  Course course;
};

Letters solve(const Question& question);

// What the installed functions ask.
Question question_of(const Game& game, const std::vector<Range>& ranges,
                     const SolveOptions& options);

}  // namespace vecgame
