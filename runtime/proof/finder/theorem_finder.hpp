// Finds the lemmas for a theorem, in a base that suits it.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <vector>

#include "runtime/base/turns.hpp"
#include "runtime/proof/checker/subject.hpp"
#include "runtime/proof/finder/honest_prover.hpp"
#include "runtime/proof/finder/loops/loop_prover.hpp"

namespace vecgame {

// Throws Error unless it is 0, or from 2 to max_base.
void check_base(int base);

// `chosen` alone, or if that is 0, those that the claim, the filter and the game suggest, the
// likeliest first. Throws Error if it is out of range.
std::vector<int> bases_to_try(const Game& game, const Subject& subject, int chosen);

struct FinderOptions {
  Hints hints;
  bool uses_loops = true;   // without them, the lemmas have no slots and no levels
  std::string winning_set;  // if known, over all positions, in the names x0, x1 and x2
};

// Finds lemmas that decide the subject's domain, in one of the bases that expresses its claim and
// filter. They come from a period, from the claim itself, or else from a plan or the game's loops.
class LemmaFinder {
 public:
  // `base` is as in bases_to_try().
  LemmaFinder(const Game& game, Subject subject, int base, bool misere, const Budget& budget,
              FinderOptions options = {})
      : game_(game),
        subject_(std::move(subject)),
        bases_(bases_to_try(game, subject_, base)),
        is_base_chosen_(base != 0),
        misere_(misere),
        options_(std::move(options)),
        budget_(budget),
        turns_(budget, 2) {}

  // Throws OutOfReach. If the time runs out, the next call goes on.
  Finding run();

  // The same, for a caller that will run the checker itself: the certificate may be unchecked.
  Finding guess();

 private:
  void add_provers();
  bool may_use(int base) const;
  Finding by_plans();

  const Game& game_;
  Subject subject_;
  std::vector<int> bases_;
  bool is_base_chosen_;
  bool misere_;
  FinderOptions options_;
  Budget budget_;
  Turns turns_;  // of the plans and the loops
  std::array<Bid, 2> bids_;
  std::array<Obstacle, 2> obstacles_;
  std::deque<HonestProver> provers_;
  std::optional<LoopProver> loop_prover_;
  bool is_checked_ = true;  // the latest certificate
};

// A formula for the won positions of the subject, or null. Throws OutOfReach.
std::optional<std::string> find_claim(const Certificate& certificate, const Subject& subject,
                                      const Budget& budget);

}  // namespace vecgame
