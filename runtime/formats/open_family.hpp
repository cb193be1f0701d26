// Families without an end, such as `(-t, -t) for t in 1..`.
//
// An open variable is its first value plus some number of *steps*. A variable *moves* if it is
// open, or if its range depends on one that moves. Each choice of the other variables is a
// *branch*. The entries are linear in a closed variable that moves, so every tuple lies between
// *corners*, in which each such variable is at an end of its range. A corner is a polynomial in the
// steps.
//
// Such a polynomial is a sum of vectors, each times a product of binomial coefficients C(steps, i).
// Those are never negative and never fall as the steps grow. So a weighted sum that none of these
// finitely many vectors raises is raised by no tuple, and it only falls with more steps.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "runtime/formats/family_evaluator.hpp"
#include "runtime/game/source_tuples.hpp"
#include "runtime/game/weights.hpp"

namespace vecgame {
namespace formats {

struct OpenFamily {
  struct Branch {
    std::vector<std::int64_t> values;  // of the variables that do not move
    // For each entry, and last for the weighted sum, whether it never rises past the early steps.
    std::vector<bool> never_rises;
    bool is_progression = false;  // each step adds the same, and nothing needs testing
  };

  Family family;  // with one tuple
  std::vector<std::size_t> fixed;
  std::vector<std::size_t> moving;
  std::vector<std::size_t> open;
  std::vector<Branch> branches;
  // The tuples of fewer steps than this were checked one by one. It is 0 with several open ranges.
  std::int64_t early_steps = 0;
};

// A number of steps for each variable of a family. Those of the closed ones are ignored.
using Steps = std::vector<std::int64_t>;

// Goes through the values of a branch's moving variables.
class BranchWalker {
 public:
  BranchWalker(const OpenFamily& open, const OpenFamily::Branch& branch, FamilyBudget& budget)
      : open_(open), budget_(budget), evaluator_(open.family, budget.time, branch.values) {}

  const FamilyEvaluator& evaluator() const { return evaluator_; }
  const std::vector<PlacedFormula>& entries() const { return open_.family.tuples[0]; }

  // Visits the chosen values that are fewer than `steps` from the start of each open range.
  void for_each_tuple(const Steps& steps, const std::function<void()>& visit);
  void for_each_corner(const Steps& steps, const std::function<void(std::vector<BigInt>)>& visit);

  // The corners after just so many steps. Each has its entries, and last their weighted sum.
  std::vector<std::vector<BigInt>> corners(const Steps& steps, const Weights& weights);

 private:
  void walk(std::size_t depth, const Steps& steps, bool wants_corners,
            const std::function<void()>& visit);

  const OpenFamily& open_;
  FamilyBudget& budget_;
  FamilyEvaluator evaluator_;
};

// Whether something that never rises in the branch is below its floor at every corner, and so stays
// there. `floor` takes the number of the corner, and that of the entry.
bool is_below(const OpenFamily::Branch& branch, const std::vector<std::vector<BigInt>>& corners,
              const std::function<const BigInt&(std::size_t, std::size_t)>& floor);

// The game of these rows, and of the open families with their images. Fails unless it is proved
// that play from any position has only finitely many tuples.
Game open_game(Game rows, const std::vector<Family>& families,
               const std::vector<Permutation>& symmetries, std::shared_ptr<const Source> source,
               Listing& listing);

}  // namespace formats

struct OpenFamilies {
  std::shared_ptr<const Source> source;  // which the families point into
  Game rows;                             // the game's other tuples
  std::vector<formats::OpenFamily> families;
  Weights weights;                // positive, and no tuple raises their sum
  std::vector<bool> is_added_to;  // for each coordinate, whether some tuple may add to it
};

}  // namespace vecgame
