// Which engines are asked, in which order, and why.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "runtime/game/moves.hpp"
#include "runtime/solve/solver.hpp"

namespace vecgame {

// An engine that is set up only if a position reaches it. `make` gives null if it would not pay.
struct Candidate {
  std::function<std::shared_ptr<Solver>()> make;
  std::uint64_t first = 0;  // the index from which it is asked
};

struct Lineup {
  std::vector<Candidate> candidates;  // a position goes to each in turn, until one decides it
  std::function<std::string()> sweep_obstacle;
};

Lineup choose_engines(const Question& question, const MoveIndex& index, bool only_counts);

}  // namespace vecgame
