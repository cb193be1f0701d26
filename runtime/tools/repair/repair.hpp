// The smallest edits that make a game meet its claim.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/tools/repair/edits.hpp"
#include "runtime/solve/verify.hpp"

namespace vecgame {

struct RepairOptions {
  Range inputs;
  bool is_for_every_input = false;  // a fault beyond `inputs` counts too
  bool misere = false;
  unsigned threads = 0;
  int base = 2;  // of the proofs
  Budget budget;
};

// How far a game is known to meet its claim.
struct Soundness {
  std::int64_t holds_to = 0;  // from the first input on
  bool is_proved = false;
};

struct Repair {
  std::vector<Edit> edits;  // each is of the source text after those before it
  Game game;
  Soundness soundness;
};

struct Repairs {
  std::optional<Soundness> as_it_is;  // if the game needs no repair
  Judgement fault;                    // otherwise
  std::vector<Repair> found;          // the best first
  std::uint64_t tried = 0;
  Obstacle obstacle;  // that ended the search early
};

// The source text is that of the game. The statement speaks of inputs.
Repairs find_repairs(const Game& game, const SourceTuples& source_tuples, const Statement& statement,
                     const RepairOptions& options);

}  // namespace vecgame
