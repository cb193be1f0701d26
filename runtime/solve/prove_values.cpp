// A position has the nim-value v exactly if it is lost beside a Nim heap of v. So a claim about
// nim-values is an ordinary theorem about the game with one more heap, and has an ordinary
// certificate.
//
// That heap allows moves of up to `most`, so a heap of z has the value z % (most + 1).
#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "runtime/claim/print.hpp"
#include "runtime/game/weights.hpp"
#include "runtime/proof/automata/terms.hpp"
#include "runtime/proof/finder/period_claim.hpp"
#include "runtime/proof/finder/period_finder.hpp"
#include "runtime/solve/prove.hpp"

namespace vecgame {
namespace {

// A vain search for a period in a table of this size takes a fraction of a second.
constexpr std::uint64_t most_periodic_positions = 1 << 24;
// Each value is another move to check, and more states in the automata.
constexpr std::int64_t greatest_value = 255;

class ValueTrial {
 public:
  ValueTrial(const Game& game, const Theorem& theorem, int base, const Budget& budget)
      : game_(game), theorem_(theorem), base_(base), budget_(budget), names_(game.coordinates()) {
    if (theorem.domain.empty())
      std::replace(names_.begin() + 1, names_.end(), std::string("n"), std::string("n_"));
    while (std::ranges::count(names_, heap_) > 0) heap_ += '_';
  }

  Proof run() {
    std::optional<Claim> claim = Subject(game_, theorem_).claim();
    if (!find_weights(game_.dimension(), game_.tuples(), budget_))
      return undecided(
          {.text = "a proof of nim-values needs positive weights that every tuple lowers"});
    if (const auto failure = early_failure(game_, theorem_, budget_)) return *failure;
    if (game_.dimension() <= 2) {
      const auto period =
          prove_period(game_, PeriodMode::values, budget_, most_periodic_positions).table;
      std::vector<std::string> tracks{"x0", "x1"};
      tracks.resize(game_.dimension());
      if (period) values_ = period_claim(*period, tracks, budget_);
      if (period && !claim) {
        const bool is_of_inputs = theorem_.domain.empty() || game_.dimension() == 1;
        const auto found =
            period_claim(*period, is_of_inputs ? std::vector<std::string>{"n"} : names_, budget_);
        if (found) claim.emplace(*found, names_);
      }
    }
    if (!claim)
      return undecided({.text = "no formula for the nim-values was found, so give one to prove"});

    // A failure where the claim passes `most` may only mean that the heap is too small.
    for (std::int64_t most = first_most(*claim);;) {
      Proof proof = beside_heap(*claim, most);
      if (proof.verdict == Proof::Verdict::proved) proof.claim = claim->text();
      if (proof.verdict != Proof::Verdict::fails) return proof;
      proof.coordinates.pop_back();
      const BigInt expected = claim->formula().on_big_ints(proof.coordinates, budget_);
      if (expected <= most || expected > game_.tuples().size())
        return failure(proof.coordinates, expected);
      if (expected > greatest_value)
        return undecided(
            {.text = fmt::format("a proof takes nim-values up to {}", greatest_value)});
      while (most < expected) most = 2 * most + 1;
    }
  }

 private:
  // One less than a power of two, which suits the usual base. No nim-value exceeds the number of
  // moves.
  std::int64_t first_most(const Claim& claim) const {
    constexpr int likely_enough = 15;
    std::vector<std::size_t> heaps(game_.dimension());
    std::iota(heaps.begin(), heaps.end(), 0);
    std::optional<BigInt> bound = term_of(claim, heaps, budget_).bound;
    if (!bound || *bound > greatest_value) bound = likely_enough;
    std::int64_t most = 1;
    while (most < *bound && most < std::ssize(game_.tuples())) most = 2 * most + 1;
    return most;
  }

  // Where the claim is greater than `most`, this says that every size of the heap is lost. That is
  // false.
  Proof beside_heap(const Claim& claim, std::int64_t most) const {
    std::vector<std::string> names = names_;
    names.push_back(heap_);
    std::vector<Tuple> tuples = game_.tuples();
    for (Tuple& tuple : tuples) tuple.push_back(0);
    for (std::int64_t take = 1; take <= most; ++take)
      tuples.emplace_back(names.size()).back() = -take;
    Game sum(std::move(names), std::move(tuples));
    sum.definitions = game_.definitions;

    Theorem theorem{.domain = ranges_of(theorem_, game_), .filter = theorem_.filter};
    theorem.domain.push_back({0, most});
    for (const Definition& own :
         std::span(claim.definitions())
             .subspan(std::min(claim.definitions().size(), game_.definitions.size())))
      theorem.claim += fmt::format("define {}; ", definition_text(own));
    theorem.claim += fmt::format("{0} % {1} != ({2}) and ({2}) < {1}", heap_, most + 1,
                                 value_text(claim.expression()));

    FinderOptions options;
    if (values_)
      options.winning_set = fmt::format("x{} % {} != ({})", game_.dimension(), most + 1, *values_);
    return prove(sum, theorem, base_, budget_, options);
  }

  Proof failure(const std::vector<BigInt>& position, const BigInt& expected) const {
    Proof proof = failure_at(theorem_, position, Outcome::undecided);
    proof.expected_value = expected;
    if (std::ranges::max(position) > max_entry) return proof;
    std::vector<Range> ranges;
    ranges.reserve(position.size());
    for (const BigInt& heap : position)
      ranges.push_back({static_cast<std::int64_t>(heap), static_cast<std::int64_t>(heap)});
    nim_values({game_, Box(ranges), budget_.with_at_most_time(std::chrono::seconds(2))},
               [&](std::span<const NimValue> values) {
                 proof.found_value = values[0];
                 proof.found = values[0] == 0 ? Outcome::loss : Outcome::win;
                 return true;
               });
    return proof;
  }

  const Game& game_;
  const Theorem& theorem_;
  int base_;
  const Budget& budget_;
  std::vector<std::string> names_;  // in which `n` is the input, if the theorem is about inputs
  std::string heap_ = "nim";
  std::optional<std::string> values_;  // by a period, as a formula in the tracks of an automaton
};

}  // namespace

Proof prove_values(const Game& game, const Theorem& theorem, int base, const Budget& budget) try {
  if (theorem.misere) throw Error("nim-values are for normal play, not misere");
  if (game.program)
    throw Error(
        "a proof is about tuples, and those of a program do not have its nim-values; use verify");
  return ValueTrial(game, theorem, base, budget).run();
} catch (const OutOfReach& reach) {
  return undecided(reach.obstacle());
}

}  // namespace vecgame
