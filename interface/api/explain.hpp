#pragma once

#include <optional>

#include <vecgame/requests/explain.hpp>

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

}  // namespace vecgame
