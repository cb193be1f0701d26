// Outcomes, counted and passed on.
#pragma once

#include "runtime/solve/question.hpp"

namespace vecgame {

// Throws Error past max_solved_positions.
void check_solved_count(std::uint64_t positions);

// Without a sink the positions are only counted, which may be much quicker.
Totals solve(const Question& question, const LetterSink& sink);

// Adds letters to counts of losses, wins and draws.
void count_letters(std::string_view letters, std::vector<std::uint64_t>& counts);

// Adds each of `more` to the same place in `counts`, which grows up to its last that is not 0.
void add_counts(std::span<const std::uint64_t> more, std::vector<std::uint64_t>& counts);

// Where only the registers of a program are given, play starts in its start state.
Question question_of(const Game& game, const std::vector<Range>& ranges,
                     const SolveOptions& options, const BigInt& offset = 0);

}  // namespace vecgame
