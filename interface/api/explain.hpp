#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <vecgame/requests/explain.hpp>

#include "compiler/program.hpp"

namespace vecgame {

// A position where a claim has failed.
struct Failure {
  Position start;  // where play really starts
  bool is_input;
  Outcome found;
  std::optional<Claimed> claimed;
};

// The play there. It takes only a share of the limits, so its line may be undecided.
Explanation explain_failure(const Game& game, const Failure& failure, Detail detail,
                            const SolveOptions& options);

// The run of a structured program, as rows with its loops folded.
// Empty if the program is not structured, or its run is too long to follow or does not end in
// `outcome`.
std::vector<RunRow> tabulate_run(const Program::Contents& program, std::int64_t input,
                                 Outcome outcome, const Budget& budget);

}  // namespace vecgame
