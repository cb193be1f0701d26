#pragma once

#include <optional>

#include <vecgame/solve.hpp>

#include "compiler/driver/command.hpp"

namespace vecgame {

// Answers `solve --n` from a proof, when a few huge inputs are asked for. Null if the engines
// should answer instead.
std::optional<ExitStatus> solve_by_proof(const Arguments& arguments, const Game& game,
                                         const SolveOptions& options);

}  // namespace vecgame
