// The smallest edits that make a game meet its claim.
#pragma once

#include "runtime/solve/solve.hpp"
#include "runtime/tools/repair/edits.hpp"

namespace vecgame {

struct RepairOptions {
  Range inputs;
  bool is_for_every_input = false;  // a fault beyond `inputs` counts too
  bool misere = false;
  unsigned threads = 0;
  int base = 0;  // of the proofs; 0 is any that suits
  Budget budget;
};

// `source_tuples` are those of the game. The statement speaks of inputs.
Repairs find_repairs(const Game& game, const SourceTuples& source_tuples,
                     const Statement& statement, const RepairOptions& options);

}  // namespace vecgame
