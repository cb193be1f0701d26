// The engines that apply to a question, and what makes each promising.
#pragma once

#include <functional>
#include <limits>
#include <vector>

#include "runtime/game/moves.hpp"
#include "runtime/solve/solver.hpp"

namespace vecgame {

inline constexpr double endless_work = std::numeric_limits<double>::infinity();

struct Entrant {
  Engine engine;
  MakeSolver make;
  // A guess, from the findings so far. A wrong one costs only a constant factor.
  std::function<bool()> is_promising;
  // Most of its successes come within this much work, so after that it gets a smaller share.
  double usual_work = endless_work;
  // Once it knows its work, how much the others get for a short cut before it is left to finish.
  double (*patience)(double work) = [](double work) { return work / 2; };
  // While it is promising, it gets this many times the usual share.
  double share = 1;
};

// A sum does the work of several engines, and begins a group again at each turn.
inline constexpr double share_of_a_sum = 4;

// Whether the box is too small for a table or a proof to pay.
bool is_small(const Box& box);

// Whether play from the box is so short that the search is likely to get to its end.
bool is_near(const Box& box, const MoveIndex& index);

// The earlier ones start. If none decides a position, the search gives the reason, or else the
// last.
std::vector<Entrant> line_up(const Question& question, const MoveIndex& index, Findings& findings);

}  // namespace vecgame
