#include <algorithm>
#include <new>

#include <fmt/format.h>
#include <vecgame/solve.hpp>

#include "runtime/analysis/by_search.hpp"
#include "runtime/analysis/by_sweep.hpp"
#include "runtime/claim/claim.hpp"

namespace vecgame {
namespace {

// Below this, making a plan takes about as long as searching.
constexpr std::int64_t least_swept_input = 200;
constexpr std::uint64_t least_swept_positions = 4096;

void run_engines(const Game& game, OutcomeStream& stream) {
  const MoveIndex index(game);
  const SolveOptions& options = stream.options();
  const std::int64_t least_input = std::max(least_swept_input, 8 * index.greatest_need(0));
  const bool is_large = stream.box().ranges()[0].last >= least_input ||
                        (stream.box().size() >= least_swept_positions && !stream.box().is_inputs());
  if (options.engine == Engine::sweep || (options.engine == Engine::automatic && is_large)) {
    decide_by_sweep(index, stream);
  }
  if (options.engine != Engine::sweep) {
    decide_by_search(index, stream);
  } else if (!stream.is_over()) {
    const Limit expired = options.limits.expired();
    stream.put(Outcome::undecided, Engine::sweep, expired != Limit::none ? expired : Limit::sweep);
  }
}

void decide(const Game& game, OutcomeStream& stream) {
  try {
    run_engines(game, stream);
  } catch (const std::bad_alloc&) {
    // The system has less to give than the limit allows. What is settled still stands.
    if (!stream.is_over()) stream.put(Outcome::undecided, stream.effort.engine, Limit::memory);
  }
}

}  // namespace

Solution solve(const Game& game, const std::vector<Range>& ranges, const SolveOptions& options) {
  const Box box(game, ranges);
  if (box.size() > max_solved_positions) {
    throw Error(fmt::format("{} positions were asked for; the limit is {} in one run", box.size(),
                            max_solved_positions));
  }
  Solution solution;
  const OutcomeSink keep = [&](const Position& /*position*/, Outcome outcome) {
    solution.outcomes += static_cast<char>(outcome);
    return true;
  };
  OutcomeStream stream(box, options, keep);
  decide(game, stream);
  solution.effort = stream.effort;
  solution.outcomes.resize(box.size(), static_cast<char>(Outcome::undecided));
  return solution;
}

Solution solve(const Game& game, Range inputs, const SolveOptions& options) {
  return solve(game, input_ranges(game, inputs), options);
}

Verification verify(const Game& game, const Expectation& expectation,
                    const std::vector<Range>& ranges, const SolveOptions& options) {
  using Verdict = Verification::Verdict;
  Verification result;
  const OutcomeSink compare = [&](const Position& position, Outcome found) {
    const std::optional<bool> should_win = expectation(position);
    const Outcome expected = should_win == true ? Outcome::win : Outcome::loss;
    if (!should_win || found == expected) {
      ++result.agreed;
      return true;
    }
    const Verdict verdict = found == Outcome::undecided ? Verdict::undecided : Verdict::fails;
    result = {verdict, result.agreed, position, expected, found};
    return false;
  };
  const Box box(game, ranges);
  OutcomeStream stream(box, options, compare);
  decide(game, stream);
  result.effort = stream.effort;
  // The work may have ended on a position that the claim skips.
  if (result.verdict == Verdict::holds && result.agreed < box.size()) {
    result.verdict = Verdict::undecided;
    result.position = box.at(result.agreed);
  }
  result.effort.limit = result.verdict == Verdict::undecided ? stream.latest_limit : Limit::none;
  return result;
}

Verification verify(const Game& game, std::string_view claim, Range inputs,
                    const SolveOptions& options) {
  const Claim parsed = Claim::about_inputs(claim, game.coordinates());
  const auto expectation = [&](const Position& position) { return parsed.is_true_at(position); };
  return verify(game, expectation, input_ranges(game, inputs), options);
}

}  // namespace vecgame
