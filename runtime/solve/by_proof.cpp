#include "runtime/solve/by_proof.hpp"

#include <algorithm>
#include <chrono>

#include "runtime/solve/proved_outcomes.hpp"

namespace vecgame {
namespace {

// A plan is drawn from small positions, so a coordinate that is fixed above this is set free.
constexpr std::int64_t most_fixed = 4096;

// The tables in which a period is sought. A vain search in them takes a second or two.
constexpr std::uint64_t most_heaps = 1 << 27;
constexpr std::uint64_t most_heap_pairs = 1 << 29;
// With more moves than this, the table is smaller in proportion.
constexpr std::uint64_t few_moves = 8;

constexpr std::uint64_t many_inputs = 1 << 24;

Domain domain_around(const Game& game, const Box& box) {
  Domain domain = every_input(game);
  if (box.is_inputs()) return domain;
  for (std::size_t i = 0; i < domain.size(); ++i) {
    const Range range = box.ranges()[i];
    const bool is_free = i == 0 || range.first < range.last || range.last > most_fixed;
    domain[i] = is_free ? Range{0, max_entry} : range;
  }
  return domain;
}

Obstacle no_proof(const Obstacle& cause) {
  const bool is_limit = cause.limit != Limit::none && cause.limit != Limit::base;
  return is_limit ? cause : obstacle_of(Limit::proof, cause.text);
}

Period seek_outcome_period(const Question& question) {
  return seek_period(question, question.misere ? PeriodMode::misere : PeriodMode::normal);
}

// Beside a period, automata serve only to settle a claim about many inputs at a stroke. They get
// about the time that the period would take to spell those inputs out.
Finding seek_automata(const Question& question, const OutcomeStream& stream, bool has_period) {
  const Box& box = question.box;
  Budget budget = question.budget;
  if (has_period) {
    if (stream.only_counts() || !box.is_inputs() || box.size() < many_inputs) return {};
    budget = budget.with_at_most_time(std::chrono::nanoseconds(box.size()));
  }
  return find_certificate(question.game, domain_around(question.game, box),
                          question.base != 0 ? std::vector{question.base} : std::vector{2, 3},
                          question.misere, budget);
}

}  // namespace

Period seek_period(const Question& question, PeriodMode mode) {
  const Game& game = question.game;
  if (game.dimension() > 2) return undecided_period(obstacle_of(Limit::proof));
  const std::uint64_t most = (game.dimension() == 1 ? most_heaps : most_heap_pairs) * few_moves /
                             std::max<std::uint64_t>(few_moves, game.tuples().size());
  Period found = prove_period(game, mode, question.budget, most);
  // That bound is not the user's to raise.
  if (found.limit != Limit::positions) return found;
  return undecided_period(obstacle_of(Limit::proof, "no period was found in the first positions"));
}

Position position_like(const ProvedPeriod& period, const Question& question, Position position) {
  if (question.offset != 0) position[0] = period.input_like(question.offset + position[0]);
  return position;
}

void count_by_period(const ProvedPeriod& period, const Question& question, const Budget& budget,
                     const std::function<void(const std::vector<std::uint64_t>&)>& take) {
  const Box& box = question.box;
  const auto length = [&](std::size_t axis) -> std::uint64_t {
    return box.ranges()[axis].last - box.ranges()[axis].first + 1;
  };
  const std::size_t last = box.ranges().size() - 1;
  const std::size_t axis = length(0) > length(last) ? 0 : last;
  // A line of huge inputs is counted in parts, each of which stays within max_entry.
  const std::uint64_t longest = question.offset != 0 ? max_entry / 2 : length(axis);
  Position first = box.at(0);
  for (std::uint64_t done = 0; done < box.size();) {
    budget.check();
    const std::uint64_t run = std::min(longest, box.size() - done);
    std::vector<std::uint64_t> counts(2);
    period.count_run(position_like(period, question, first), axis, run, counts, budget);
    done += run;
    first[last - axis] += 1;
    if (question.offset != 0) first = box.at(std::min(done, box.size() - 1));
    take(counts);
  }
}

ProofSolver::ProofSolver(const Question& question, std::optional<std::chrono::nanoseconds> patience)
    : question_(question), seeking_(question) {
  if (patience) seeking_.budget = question.budget.with_at_most_time(*patience);
}

Stall ProofSolver::advance(OutcomeStream& stream, std::uint64_t end) {
  const Question& question = question_;
  if (!periodic_) periodic_ = seek_outcome_period(seeking_);
  const ProvedPeriod* const period = periodic_->table.get();
  if (!finding_) finding_ = seek_automata(seeking_, stream, period != nullptr);
  if (period == nullptr && !finding_->certificate) {
    Obstacle obstacle = no_proof(finding_->obstacle);
    if (question.offset != 0)
      obstacle.text = "an input beyond 10^18 needs a proof, and " + finding_->obstacle.text;
    return {obstacle, true};
  }
  if (period != nullptr) {
    stream.count_all(Engine::proof, end, [&](const OutcomeStream::PutCounts& put) {
      count_by_period(*period, question, question.budget, put);
    });
  }
  while (stream.is_before(end)) {
    question.budget.check();
    if (finding_->certificate) stream.put_proved(*finding_->certificate);
    if (!stream.is_before(end)) break;
    if (period != nullptr) {
      stream.put(Engine::proof,
                 proved_outcomes(*period, position_like(*period, question, stream.position()),
                                 question.box.axis(), stream.block_length(end)));
      continue;
    }
    std::vector<BigInt> position(stream.position().begin(), stream.position().end());
    position[0] += question.offset;
    const std::string letters = proved_outcomes(*finding_->certificate, position,
                                                question.box.axis(), stream.block_length(end));
    if (letters.empty()) return {obstacle_of(Limit::proof)};
    stream.put(Engine::proof, letters);
  }
  return {};
}

}  // namespace vecgame
