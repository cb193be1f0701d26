// Finds who wins at infinitely many positions, from the tuples alone: plan, guess, check.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "runtime/engines/plan/planner.hpp"
#include "runtime/proof/checker/subject.hpp"

namespace vecgame {

// The positions that a certificate is to decide. A coordinate whose range has one value is fixed,
// and any other may take every value from its range's first.
using Domain = std::vector<Range>;

Subject subject_of(const Game& game, const Domain& domain);

struct Finding {
  std::optional<Certificate> certificate;  // checked, without a claim, and deciding the domain
  Obstacle obstacle;                       // if there is none
};

class Prover {
 public:
  // Earlier bases are preferred. Each is from 2 to max_base.
  Prover(const Game& game, Domain domain, std::vector<int> bases, bool misere,
         const Budget& budget);
  ~Prover();

  // If the time runs out, the next call goes on.
  Finding run();

 private:
  class Attempt;

  MoveIndex index_;
  Domain domain_;
  std::vector<int> bases_;
  Budget budget_;
  Planner planner_;
  bool has_planned_ = false;
  std::unique_ptr<Attempt> latest_;
  std::vector<std::unique_ptr<Attempt>> promising_;
};

}  // namespace vecgame
