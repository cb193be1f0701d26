// Outcomes and nim-values: counted, passed on, or compared with a statement.
#pragma once

#include "runtime/solve/question.hpp"
#include "runtime/solve/statement.hpp"

namespace vecgame {

// Without a sink the positions are only counted, which may be much quicker.
Totals solve(const Question& question, const LetterSink& sink);

// Keeps a letter for each position. Throws Error past max_solved_positions.
Solution solve(const Question& question);

// No value exceeds the number of tuples. Those of a program are the values of its own rules. Throws
// Error if play can go on for ever.
Totals nim_values(Question question, const ValueSink& sink);

// Where only the registers of a program are given, play starts in its start state. The question
// about an open game is put to its finite game, and making that may throw OutOfReach.
Question question_of(const Game& game, const std::vector<Range>& ranges,
                     const SolveOptions& options, const BigInt& offset = 0);

// The statement speaks of the positions as they were named.
Verification verify(const Question& question, const Statement& statement);

// Whether two games have the same outcomes, draws included. Their boxes must correspond position by
// position, with the same range of the first coordinate. Of the statement, only the filter is used.
Verification compare(const Question& question, const Question& other, const Statement& statement);

}  // namespace vecgame
