// Proves who wins in the honest game, and then adds the lemmas that refute the cheats, so that the
// certificate is about the tuples themselves.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "runtime/engines/honest/restated.hpp"
#include "runtime/proof/finder/prover.hpp"

namespace vecgame {

// Takes what a Prover takes. A game that has no cheats is proved as it is.
class HonestProver {
 public:
  HonestProver(const Game& game, Domain domain, std::vector<int> bases, bool misere, Budget budget)
      : game_(game),
        domain_(std::move(domain)),
        bases_(std::move(bases)),
        misere_(misere),
        budget_(std::move(budget)) {}

  // If the time runs out, the next call goes on.
  Finding run();

 private:
  const Game& game_;
  Domain domain_;
  std::vector<int> bases_;
  bool misere_;
  Budget budget_;
  std::unique_ptr<RestatedGame> restated_;
  std::optional<Prover> prover_;
};

}  // namespace vecgame
