// Proves that an open game has only finitely many tuples in play from any position.
#include "runtime/formats/open_family.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "runtime/formats/listing.hpp"
#include "runtime/game/orbits.hpp"

namespace vecgame::formats {
namespace {

constexpr int max_open_degree = 64;
// In all the branches, with their images. It also bounds the terms of one branch's corners.
constexpr std::size_t max_open_entries = 100'000;
// More early steps are tried only while they come to fewer values than this.
constexpr std::uint64_t max_early_values = 4000;
constexpr std::int64_t max_early_steps = 4096;
constexpr std::int64_t early_growth = 8;
constexpr std::size_t max_vector_entries = 10 * max_open_entries;
// A range is taken to run on in vain if so many steps lower nothing.
constexpr std::int64_t far_steps = 1000;

bool uses_any(const Formula& formula, const std::vector<std::size_t>& variables) {
  return std::ranges::find_first_of(formula.variables(), variables) != formula.variables().end();
}

// Finds the degree of one branch's corners, and fails unless they are polynomials.
class Degrees {
 public:
  Degrees(const OpenFamily& open, const FamilyEvaluator& evaluator)
      : open_(open), evaluator_(evaluator) {
    degree_ = degree_in(open.moving);
    for (const std::size_t variable : open.moving) degree_ = std::max(degree_, degrees_[variable]);
    is_linear_test_ = true;
    for (const std::size_t variable : open.moving) {
      const Family::Variable& closed = open.family.variables[variable];
      if (!closed.last || degree_in({variable}) <= 1) continue;
      closed.first.place.fail(fmt::format(
          "this range depends on an open one, so the entries must be linear in '{}'", closed.name));
    }
  }

  int degree() const { return degree_; }

  // A polynomial that is a multiple of the divisor at degree + 1 steps in a row is so at all.
  void check_divisions(const FamilyEvaluator& at) const {
    for (const auto& [written, division] : divisions_) {
      const BigInt quotient = at.value(*written, *division);
      if (quotient * at.value(*written, division->operands()[1]) !=
          at.value(*written, division->operands()[0]))
        at.fail(*written, "in an open family '/' must leave no remainder, but here it does");
    }
  }

 private:
  int degree_in(const std::vector<std::size_t>& unknowns) {
    degrees_.assign(open_.family.variables.size(), 0);
    for (const std::size_t variable : open_.moving) {
      const auto& [name, first, last] = open_.family.variables[variable];
      degrees_[variable] =
          std::max({static_cast<int>(std::ranges::count(unknowns, variable)),
                    of(first, first.formula), last ? of(*last, last->formula) : 0});
    }
    int most = 0;
    for (const PlacedFormula& entry : open_.family.tuples[0])
      most = std::max(most, of(entry, entry.formula));
    return most;
  }

  // No part has a lower degree than its operands.
  int of(const PlacedFormula& written, const Formula& part) {
    if (!uses_any(part, open_.moving)) return 0;
    const Operation operation = part.operation();
    if (operation == Operation::variable) return degrees_[part.variable()];
    const std::vector<Formula>& operands = part.operands();
    BigInt degree;
    if (operation == Operation::add || operation == Operation::subtract) {
      degree = std::max(of(written, operands[0]), of(written, operands[1]));
    } else if (operation == Operation::multiply) {
      degree = of(written, operands[0]) + of(written, operands[1]);
    } else if (operation == Operation::power && !uses_any(operands[1], open_.moving)) {
      degree =
          of(written, operands[0]) * std::max(BigInt(1), evaluator_.value(written, operands[1]));
    } else if (operation == Operation::divide && !uses_any(operands[1], open_.moving)) {
      // Between the ends of a range a quotient may be rounded, so it does not count as linear.
      degree = of(written, operands[0]) * (is_linear_test_ ? 2 : 1);
      if (!is_linear_test_) divisions_.emplace_back(&written, &part);
    } else {
      written.place.fail(
          "this must be a polynomial in the open variable; use 'if' to choose among its values, "
          "or close the range, as in 1..50");
    }
    if (degree > max_open_degree && !is_linear_test_)
      written.place.fail(fmt::format("the degree is beyond the limit of {}", max_open_degree));
    return degree > max_open_degree ? max_open_degree : static_cast<int>(degree);
  }

  const OpenFamily& open_;
  const FamilyEvaluator& evaluator_;
  std::vector<int> degrees_;  // of the variables
  int degree_ = 0;
  bool is_linear_test_ = false;
  std::vector<std::pair<const PlacedFormula*, const Formula*>> divisions_;
};

class OpenAnalysis {
 public:
  OpenAnalysis(OpenFamilies& result, Listing& listing)
      : result_(result), listing_(listing), dimension_(result.rows.dimension()) {}

  // Each image is a family of its own. Entries that are written alike count as one.
  void add(Family family, const std::vector<Permutation>& symmetries) {
    for (const std::vector<PlacedFormula>& tuple : std::exchange(family.tuples, {})) {
      Tuple columns;
      for (const PlacedFormula& entry : tuple)
        columns.push_back(std::ranges::find(tuple, entry.text, &PlacedFormula::text) -
                          tuple.begin());
      Orbits images(symmetries);
      try {
        images.add(columns);
      } catch (const Error& error) {
        family.place.fail(error.what());
      }
      for (const Tuple& image : std::move(images).tuples()) {
        OpenFamily open{family};
        open.family.tuples.resize(1);
        for (const std::int64_t column : image)
          open.family.tuples[0].push_back(tuple[static_cast<std::size_t>(column)]);
        add_image(std::move(open));
      }
    }
  }

  // The later a polynomial is taken up, the more its leading term decides the signs of all its
  // vectors. So if there are weights at all, enough early steps will show them.
  void find_proof() {
    const Family::Variable* idle = nullptr;
    for (std::int64_t early = early_growth; early <= max_early_steps; early *= early_growth) {
      FamilyBudget budget{listing_.family_budget().time};
      vectors_ = result_.rows.tuples();
      bool fits = true;
      for (OpenFamily& open : result_.families) {
        open.early_steps = open.open.size() == 1 ? early : 0;
        for (OpenFamily::Branch& branch : open.branches)
          fits = fits && add_vectors(open, branch, budget);
      }
      if (fits && find_weights_for_all()) {
        idle = idle_variable(budget);
        if (idle == nullptr) return;
      }
      if (!fits || budget.values > max_early_values) break;
    }
    if (idle != nullptr) {
      idle->first.place.fail(
          "an open range must take ever more from some coordinate, and this one is not known to; "
          "close it, as in 1..1000");
    }
    result_.families[0].family.open_variable()->first.place.fail(
        "an open range needs positive weights whose sum no move raises, and which its moves "
        "soon lower ever more; none were found, so close it, as in 1..1000");
  }

 private:
  void check_entries(const Family& family, double entries) const {
    if (entries * static_cast<double>(dimension_) <= max_open_entries) return;
    family.place.fail(
        fmt::format("the open families have more than {} polynomials or terms, which is the limit",
                    max_open_entries));
  }

  void add_image(OpenFamily open) {
    const std::vector<Family::Variable>& variables = open.family.variables;
    for (std::size_t i = 0; i < variables.size(); ++i) {
      const auto& [name, first, last] = variables[i];
      const bool moves =
          !last || uses_any(first.formula, open.moving) || uses_any(last->formula, open.moving);
      (moves ? open.moving : open.fixed).push_back(i);
      if (!last) open.open.push_back(i);
    }
    FamilyEvaluator evaluator(open.family, listing_.family_budget().time);
    add_branches(open, evaluator, 0);
    if (open.branches.empty()) warn_once(open.family, "this family has no tuples");
    check_entries(open.family, static_cast<double>(branch_count_ += open.branches.empty() ? 1 : 0));
    result_.families.push_back(std::move(open));
  }

  void add_branches(OpenFamily& open, FamilyEvaluator& evaluator, std::size_t depth) {
    const Family& family = open.family;
    if (depth == open.fixed.size()) {
      if (family.condition && rules_out(open, evaluator, family.condition->formula)) return;
      check_entries(family, static_cast<double>(++branch_count_));
      return open.branches.push_back({evaluator.values()});
    }
    const Family::Variable& variable = family.variables[open.fixed[depth]];
    const Range range{evaluator.number(variable.first), evaluator.number(*variable.last)};
    listing_.family_budget().charge(variable.first.place, range);
    evaluator.for_each_value(open.fixed[depth], range,
                             [&] { add_branches(open, evaluator, depth + 1); });
  }

  // Whether a part of the condition is false whatever the moving variables are.
  static bool rules_out(const OpenFamily& open, const FamilyEvaluator& evaluator,
                        const Formula& part) {
    if (!uses_any(part, open.moving)) return !evaluator.holds(part);
    return part.operation() == Operation::logical_and &&
           (rules_out(open, evaluator, part.operands()[0]) ||
            rules_out(open, evaluator, part.operands()[1]));
  }

  // Adds the branch's early tuples, and the vectors of its corners from there on. Returns false if
  // they are too large or too many.
  bool add_vectors(const OpenFamily& open, OpenFamily::Branch& branch, FamilyBudget& budget) {
    BranchWalker walker(open, branch, budget);
    std::vector<std::vector<BigInt>> terms = terms_of(open, walker);
    const std::size_t corners = std::size_t{1} << (open.moving.size() - open.open.size());
    branch.is_progression = open.moving.size() == 1 && terms.size() == 2 &&
                            !open.family.condition && !open.family.is_subtracted;
    branch.never_rises.assign(dimension_ + 1, true);
    bool fits = true;
    Tuple vector(dimension_);
    for (std::size_t term = 0; term < terms.size(); ++term) {
      for (std::size_t i = 0; i < dimension_; ++i) {
        const BigInt& entry = terms[term][i];
        if (term >= corners && entry > 0) branch.never_rises[i] = false;
        fits = fits && entry <= max_entry;
        vector[i] = static_cast<std::int64_t>(std::clamp<BigInt>(entry, -max_entry, max_entry));
      }
      fits = fits && add_vector(vector);
    }
    if (!fits) return false;
    // With several open ranges the first tuple is only looked at for the warning.
    const Steps early(open.family.variables.size(), std::max<std::int64_t>(open.early_steps, 1));
    walker.for_each_tuple(early, [&] {
      for (std::size_t i = 0; i < dimension_; ++i)
        vector[i] =
            walker.evaluator().entry_from(-max_entry, walker.entries()[i]).value_or(-max_entry);
      if (std::ranges::min(vector) >= 0)
        warn_once(open.family, fmt::format("a tuple of this family {}", endless_move));
      fits = fits && add_vector(vector);
    });
    return fits;
  }

  // A vector that adds nothing raises no sum. Returns false if there is no room for another.
  bool add_vector(const Tuple& vector) {
    if (std::ranges::max(vector) <= 0) return true;
    if ((vectors_.size() - result_.rows.tuples().size()) * dimension_ > max_vector_entries)
      return false;
    vectors_.push_back(vector);
    return true;
  }

  // The vectors of the corners are their differences, of each order up to the degree. The constant
  // ones come first.
  std::vector<std::vector<BigInt>> terms_of(const OpenFamily& open, BranchWalker& walker) const {
    const Degrees degrees(open, walker.evaluator());
    const auto side = static_cast<std::size_t>(degrees.degree()) + 1;
    const std::size_t closed = open.moving.size() - open.open.size();
    const double points =
        std::pow(static_cast<double>(side), static_cast<double>(open.open.size()));
    check_entries(open.family, std::ldexp(points, static_cast<int>(closed)));

    std::vector<std::vector<BigInt>> terms;
    Steps steps(open.family.variables.size(), open.early_steps);
    for (bool has_more = true; has_more;) {
      walker.for_each_corner(steps, [&](std::vector<BigInt> corner) {
        degrees.check_divisions(walker.evaluator());
        terms.push_back(std::move(corner));
      });
      has_more = std::ranges::any_of(open.open, [&](std::size_t variable) {
        if (++steps[variable] <= open.early_steps + degrees.degree()) return true;
        steps[variable] = open.early_steps;
        return false;
      });
    }
    for (std::size_t stride = std::size_t{1} << closed; stride < terms.size(); stride *= side) {
      for (std::size_t order = 1; order < side; ++order) {
        for (std::size_t term = terms.size(); term-- > 0;) {
          if (term / stride % side < order) continue;
          for (std::size_t i = 0; i < dimension_; ++i) terms[term][i] -= terms[term - stride][i];
        }
      }
    }
    return terms;
  }

  bool find_weights_for_all() {
    std::optional<Weights> weights;
    try {
      weights =
          find_weights(dimension_, vectors_, listing_.family_budget().time, Slope::never_rises);
    } catch (const OutOfReach&) {
      return false;
    }
    if (!weights) return false;
    result_.weights = std::move(*weights);
    result_.is_added_to.assign(dimension_, false);
    for (const Tuple& vector : vectors_) {
      for (std::size_t i = 0; i < dimension_; ++i) {
        if (vector[i] > 0) result_.is_added_to[i] = true;
      }
    }
    return true;
  }

  // An open variable along which nothing is seen to fall, so that no position would bound it.
  const Family::Variable* idle_variable(FamilyBudget& budget) const {
    for (const OpenFamily& open : result_.families) {
      for (const OpenFamily::Branch& branch : open.branches) {
        BranchWalker walker(open, branch, budget);
        const Steps start(open.family.variables.size(), open.early_steps);
        const auto first = walker.corners(start, result_.weights);
        const auto at_start = [&](std::size_t corner, std::size_t i) -> auto& {
          return first[corner][i];
        };
        for (const std::size_t variable : open.open) {
          Steps steps = start;
          steps[variable] += far_steps;
          if (!is_below(branch, walker.corners(steps, result_.weights), at_start))
            return &open.family.variables[variable];
        }
      }
    }
    return nullptr;
  }

  // Images and branches share a place.
  void warn_once(const Family& family, std::string_view message) {
    if (warned_.insert(family.place.offset()).second) listing_.warn(family.place, message);
  }

  OpenFamilies& result_;
  Listing& listing_;
  std::size_t dimension_;
  std::size_t branch_count_ = 0;
  std::vector<Tuple> vectors_;  // which the weights must not raise
  boost::unordered_flat_set<std::size_t> warned_;
};

}  // namespace

Game open_game(Game rows, const std::vector<Family>& families,
               const std::vector<Permutation>& symmetries, std::shared_ptr<const Source> source,
               Listing& listing) {
  Game game(rows.coordinates(), {});
  OpenFamilies result{std::move(source), std::move(rows)};
  OpenAnalysis analysis(result, listing);
  for (const Family& family : families) analysis.add(family, symmetries);
  analysis.find_proof();
  game.open_families = std::make_shared<const OpenFamilies>(std::move(result));
  return game;
}

}  // namespace vecgame::formats
