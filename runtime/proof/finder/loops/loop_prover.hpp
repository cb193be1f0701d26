// Proves a compiled program loop by loop, from its tuples; see docs/prover.md.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "runtime/claim/claim.hpp"
#include "runtime/proof/finder/loops/derivation.hpp"
#include "runtime/proof/finder/prover.hpp"

namespace vecgame {

// What the author of a program says of its states, by their codes: claims about the registers, each
// of which is true exactly where one of the players wins. A wrong one only costs time.
using Hints = std::multimap<Position, Claim>;

class LoopProver {
 public:
  // Earlier bases are preferred. The game's loops may suggest others, which are tried if `may_use`
  // allows them. The search is within `turn`. Once the outcomes are found it is nearly sure to
  // succeed, so the rest is within `whole`.
  LoopProver(const Game& game, Domain domain, std::vector<int> bases,
             std::function<bool(int)> may_use, Hints hints, Budget turn, Budget whole)
      : game_(game),
        domain_(std::move(domain)),
        bases_(std::move(bases)),
        may_use_(std::move(may_use)),
        hints_(std::move(hints)),
        budget_(std::move(turn)),
        whole_(std::move(whole)) {}

  // For normal play. The certificate is only a guess until the checker has seen it. The obstacle
  // has no text if the game has no cheats, and so is not tried. If the time runs out, the next call
  // goes on from the start of the latest attempt.
  Finding run();

 private:
  struct Attempt {
    int base;
    std::size_t most_states;
    double work;
  };

  void plan_attempts(const std::vector<loops::Place>& places);
  Position least_position(const loops::Place& place) const;
  std::vector<Automaton> hinted_sets(const loops::Place& place, int base) const;
  std::vector<loops::PlaceOutcomes> outcomes_of(const loops::Flowchart& flowchart,
                                                Attempt attempt) const;
  Certificate certify(const loops::Flowchart& flowchart, Attempt attempt) const;

  const Game& game_;
  Domain domain_;
  std::vector<int> bases_;
  std::function<bool(int)> may_use_;
  Hints hints_;
  Budget budget_;
  Budget whole_;
  std::optional<loops::Flowchart> flowchart_;
  loops::Schedule schedule_;
  std::vector<Attempt> attempts_;  // those that are left, the next one first
  std::optional<Obstacle> obstacle_;
};

}  // namespace vecgame
