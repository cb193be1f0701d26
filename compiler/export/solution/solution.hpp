// A written solution of the olympiad problem, from a state program and its induction.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "compiler/export/solution/document.hpp"
#include "compiler/induction/induction.hpp"
#include "runtime/claim/claim.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

// Nobody would read a solution with more states than this.
inline constexpr std::size_t max_solution_states = 500;

struct SolutionSettings {
  Markup markup = Markup::markdown;
  std::string title;  // any text; "Solution" if it is blank
  GraphLayout layout;
  // What is known of the claim from the tuples alone, which a solution with gaps tells its reader.
  bool is_claim_proved = false;
  std::int64_t claim_tested_to = 0;
};

struct WrittenSolution {
  std::string text;
  // What the text does not prove, each as a clause. It says so at its top too.
  std::vector<std::string> gaps;
};

// `game` is the machine's game with a referee, in any encoding but the residue one. The claim is
// about inputs, and no lemma is refuted. Throws OutOfReach if a limit has stopped the induction, or
// a statement of the text does not pass its check.
WrittenSolution write_solution(const Machine& machine, const Game& game, const Claim& claim,
                               const Induction& induction, const SolutionSettings& settings,
                               const Budget& budget);

}  // namespace vecgame
