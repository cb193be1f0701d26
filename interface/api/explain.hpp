#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <vecgame/requests/explain.hpp>

#include "compiler/program.hpp"

namespace vecgame {

// The labels of the rules by which the mover could give up here. They have no tuples.
std::vector<std::string> resignations(const Game& game, const Position& position);

// A position where a claim has failed.
struct Failure {
  Position start;  // where play really starts
  bool is_input;
  Outcome found;
  std::optional<Claimed> claimed;
};

// The play there. It takes only a share of the limits, so its line may be undecided. Without a
// `detail` it has only `run_choices`, and is null if there are none.
std::optional<Explanation> explain_failure(const Game& game, const Failure& failure,
                                           std::optional<Detail> detail,
                                           const SolveOptions& options);

// Gives the explanation the choices of a structured program from the start of its line, and if
// `wants_rows` its run, with the loops folded. Does nothing if the program is not structured, or
// its run is too long to follow or does not end in the line's outcome.
void tabulate_run(const Program::Contents& program, bool wants_rows, Explanation& explanation,
                  const Budget& budget);

// Words to follow the reason why a limit left some of these inputs undecided: where the game's
// structured program stands after a short run on the first that it does not finish. Empty if there
// is no such program or input.
std::string unfinished_run(const Game& game, Range inputs, const SolveOptions& options);

}  // namespace vecgame
