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
constexpr std::size_t longest_block = 1 << 16;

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

PeriodRuling seek_outcome_period(const Question& question) {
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
  return find_certificate(question.game, domain_around(question.game, box), question.bases,
                          question.misere, budget);
}

// `letters(first, most)` gives the outcomes of some inputs in a row.
Course put_huge_inputs(const Budget& budget, BigInt first, std::uint64_t count, OutcomeSink& sink,
                       const auto& letters) {
  while (count > 0) {
    if (const Limit limit = budget.expired(); limit != Limit::none)
      return {Engine::proof, obstacle_of(limit)};
    const std::string block =
        letters(first, static_cast<std::size_t>(std::min<std::uint64_t>(count, longest_block)));
    if (block.empty()) return {Engine::proof, obstacle_of(Limit::proof)};
    if (!sink.take({block, Engine::proof})) break;
    first += block.size();
    count -= block.size();
  }
  return {Engine::proof};
}

}  // namespace

PeriodRuling seek_period(const Question& question, PeriodMode mode) {
  const Game& game = question.game;
  if (game.dimension() > 2) return {undecided(obstacle_of(Limit::proof))};
  const std::uint64_t most = (game.dimension() == 1 ? most_heaps : most_heap_pairs) * few_moves /
                             std::max<std::uint64_t>(few_moves, game.tuples().size());
  PeriodRuling ruling = prove_period(game, mode, question.budget, most);
  // That bound is not the user's to raise.
  if (ruling.limit != Limit::positions) return ruling;
  return {undecided(obstacle_of(Limit::proof, "no period was found in the first positions"))};
}

void count_by_period(const ProvedPeriod& period, const Box& box, const Budget& budget,
                     const std::function<void(const std::vector<std::uint64_t>&)>& take) {
  const auto length = [&](std::size_t axis) -> std::uint64_t {
    return box.ranges()[axis].last - box.ranges()[axis].first + 1;
  };
  const std::size_t last = box.ranges().size() - 1;
  const std::size_t axis = length(0) > length(last) ? 0 : last;
  Position first = box.at(0);
  for (std::uint64_t done = 0; done < box.size(); done += length(axis), ++first[last - axis]) {
    budget.check();
    std::vector<std::uint64_t> counts(2);
    period.count_run(first, axis, length(axis), counts, budget);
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
  const ProvedPeriod* const period = periodic_->period.get();
  if (!finding_) finding_ = seek_automata(seeking_, stream, period != nullptr);
  if (period == nullptr && !finding_->certificate) return {no_proof(finding_->obstacle), true};
  if (period != nullptr) {
    stream.count_all(Engine::proof, end, [&](const OutcomeStream::PutTotals& put) {
      count_by_period(*period, question.box, question.budget,
                      [&](const auto& counts) { put({.wins = counts[1], .losses = counts[0]}); });
    });
  }
  while (stream.is_before(end)) {
    question.budget.check();
    if (finding_->certificate) stream.put_proved(*finding_->certificate);
    if (!stream.is_before(end)) break;
    if (period != nullptr) {
      stream.put(Engine::proof, proved_outcomes(*period, stream.position(), question.box.axis(),
                                                stream.block_length(end)));
      continue;
    }
    const Position& position = stream.position();
    const std::string letters =
        proved_outcomes(*finding_->certificate, {position.begin(), position.end()},
                        question.box.axis(), stream.block_length(end));
    if (letters.empty()) return {obstacle_of(Limit::proof)};
    stream.put(Engine::proof, letters);
  }
  return {};
}

Course decide_huge_inputs(const Question& question, BigInt first, std::uint64_t count,
                          OutcomeSink& sink) {
  const Game& game = question.game;
  if (const auto period = seek_outcome_period(question).period) {
    const auto letters = [&](const BigInt& input, std::size_t most) {
      Position position(game.dimension());
      position[0] = period->input_like(input);
      return proved_outcomes(*period, position, 0, most);
    };
    return put_huge_inputs(question.budget, std::move(first), count, sink, letters);
  }
  const Finding finding =
      find_certificate(game, every_input(game), question.bases, question.misere, question.budget);
  if (!finding.certificate) {
    return {Engine::proof,
            {no_proof(finding.obstacle).limit,
             "an input beyond 10^18 needs a proof, and " + finding.obstacle.text}};
  }
  const auto letters = [&](const BigInt& input, std::size_t most) {
    std::vector<BigInt> position(game.dimension());
    position[0] = input;
    return proved_outcomes(*finding.certificate, position, 0, most);
  };
  return put_huge_inputs(question.budget, std::move(first), count, sink, letters);
}

}  // namespace vecgame
