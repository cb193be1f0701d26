// The engines that find a proof once, and then read positions off it.
#include <algorithm>
#include <cstdint>
#include <optional>

#include "runtime/proof/finder/period_finder.hpp"
#include "runtime/proof/finder/theorem_finder.hpp"
#include "runtime/solve/proved_outcomes.hpp"
#include "runtime/solve/solver.hpp"

namespace vecgame {
namespace {

// The tables in which a period is sought. A vain search in them takes a second or two.
constexpr std::uint64_t most_heaps = 1 << 27;
constexpr std::uint64_t most_heap_pairs = 1 << 29;
// With more moves than this, the table is smaller in proportion.
constexpr std::uint64_t few_moves = 8;

// A plan is drawn from small positions, so a coordinate that is fixed above this is set free.
constexpr std::int64_t most_fixed = 4096;

// For the budget: reading one position, and starting a run of them.
constexpr double work_per_period_cell = 1.5;
constexpr double work_per_period_run = 500;
constexpr double work_per_lemma_letter = 3;
constexpr double work_per_lemma_run = 3000;

// For what is left of the box.
double reading_work(const Stream& stream, double per_position, double per_run) {
  const Range axis = stream.box().ranges()[stream.box().axis()];
  const auto positions = static_cast<double>(stream.box().size() - stream.index());
  return positions * (per_position + per_run / static_cast<double>(axis.last - axis.first + 1));
}

std::uint64_t side_of(const Box& box, std::size_t axis) {
  return box.ranges()[axis].last - box.ranges()[axis].first + 1;
}

Stall no_proof(const Question& question, const Obstacle& cause) {
  const bool is_limit = cause.limit != Limit::none && cause.limit != Limit::base;
  Obstacle obstacle = is_limit ? cause : obstacle_of(Limit::proof, cause.text);
  if (question.offset != 0)
    obstacle.text = "an input beyond 10^18 needs a proof, and " + cause.text;
  return {obstacle, true};
}

Period seek_period(const Question& question, const Budget& budget) {
  const Game& game = question.game;
  if (game.dimension() > 2) return {.reason = "periods are for one or two coordinates"};
  const std::uint64_t most = (game.dimension() == 1 ? most_heaps : most_heap_pairs) * few_moves /
                             std::max<std::uint64_t>(few_moves, game.tuples().size());
  Period found = prove_period(game, question.mode(), budget, most);
  // That bound is not the user's to raise.
  return found.limit != Limit::positions
             ? found
             : Period{.reason = "no period was found in the first positions"};
}

// The box, with each coordinate that is large or varies set free.
Theorem theorem_around(const Box& box) {
  Theorem theorem;
  for (std::size_t i = 0; i < box.ranges().size() && !box.is_inputs(); ++i) {
    const auto [first, last] = box.ranges()[i];
    const bool is_free = i == 0 || first < last || last > most_fixed;
    theorem.domain.push_back(is_free ? OpenRange{} : OpenRange{first, last});
  }
  return theorem;
}

// For one or two heaps.
class PeriodSolver final : public Solver {
 public:
  using Solver::Solver;

  Stall advance(Stream& stream, std::uint64_t end) override {
    if (!findings_.period) {
      const Period found = seek_period(question_, turn_);
      if (!found.table) turn_.check();
      findings_.has_no_period = !found.table;
      if (!found.table) return no_proof(question_, found.obstacle());
      findings_.period = found.table;
      return {};  // the work can now be foreseen, so the shares are set anew
    }
    if (stream.sink().only_counts()) {
      if (!turn_.can_afford(*work_left(stream))) throw OutOfReach(Limit::time);
      stream.count_all(Engine::proof, std::bind_front(&PeriodSolver::count, this));
    }
    for (std::vector<NimValue> values; stream.is_before(end);) {
      values.resize(stream.block_length(end));
      turn_.charge(work_per_period_run + work_per_period_cell * static_cast<double>(values.size()));
      findings_.period->read_run(position_like(stream.position()), question_.box.axis(), values);
      if (question_.wants_values) {
        stream.put(Engine::proof, values);
      } else {
        std::string letters(values.size(), '?');
        std::ranges::transform(values, letters.begin(),
                               [](NimValue value) { return value == 0 ? 'L' : 'W'; });
        stream.put(Engine::proof, letters);
      }
      if (stream.is_before(end)) turn_.check();
    }
    return {};
  }

  std::optional<double> work_left(const Stream& stream) const override {
    if (!findings_.period) return std::nullopt;
    if (!stream.sink().only_counts())
      return reading_work(stream, work_per_period_cell, work_per_period_run);
    const Box& box = question_.box;
    const std::uint64_t lines =
        box.size() / std::max(side_of(box, 0), side_of(box, box.ranges().size() - 1));
    return 4 * work_per_period_run * static_cast<double>(lines);
  }

 private:
  // A position of the question's box, or one within max_entry from which the values run alike.
  Position position_like(Position position) const {
    if (question_.offset != 0)
      position[0] = findings_.period->input_like(question_.offset + position[0]);
    return position;
  }

  // A line of the box's longer side at a time. A line is cut in two, so that a huge one stays
  // within max_entry.
  void count(const Stream::PutCounts& put) const {
    const Box& box = question_.box;
    const std::size_t last = box.ranges().size() - 1;
    const std::size_t axis = side_of(box, 0) > side_of(box, last) ? 0 : last;
    const std::uint64_t length = side_of(box, axis);
    for (std::uint64_t line = 0; line < box.size() / length; ++line) {
      question_.budget.check();
      Position first = box.at(0);
      first[last - axis] += static_cast<std::int64_t>(line);
      std::vector<std::uint64_t> counts;
      for (std::uint64_t done = 0; done < length;
           done += max_entry / 2, first[axis] += max_entry / 2) {
        const std::uint64_t run = std::min<std::uint64_t>(max_entry / 2, length - done);
        findings_.period->count_run(position_like(first), axis, run, counts, question_.budget);
      }
      put(counts);
    }
  }
};

// For the outcomes of any game that `prove` can settle.
class AutomatonSolver final : public Solver {
 public:
  using Solver::Solver;

  Stall advance(Stream& stream, std::uint64_t end) override {
    // Beside a period, automata serve only a sink that can reason about them.
    if (findings_.period && !stream.sink().proved) return {{}, true};
    if (!findings_.certificate) {
      if (!finder_)
        finder_.emplace(question_.game, Subject(question_.game, theorem_around(question_.box)),
                        question_.base, question_.misere, turn_);
      Finding found = finder_->run();
      if (!found.certificate) turn_.check();
      if (!found.certificate) return no_proof(question_, found.obstacle);
      findings_.certificate = std::move(found.certificate);
      finder_.reset();
    }
    while (stream.is_before(end)) {
      stream.put_proved(*findings_.certificate);
      if (!stream.is_before(end)) break;
      std::vector<BigInt> position(stream.position().begin(), stream.position().end());
      position[0] += question_.offset;
      const std::string letters = proved_outcomes(*findings_.certificate, position,
                                                  question_.box.axis(), stream.block_length(end));
      if (letters.empty()) return {obstacle_of(Limit::proof)};
      stream.put(Engine::proof, letters);
      turn_.charge(work_per_lemma_run +
                   work_per_lemma_letter * static_cast<double>(letters.size()));
      if (stream.is_before(end)) turn_.check();
    }
    return {};
  }

  std::optional<double> work_left(const Stream& stream) const override {
    if (!findings_.certificate) return std::nullopt;
    return reading_work(stream, work_per_lemma_letter, work_per_lemma_run);
  }

 private:
  std::optional<LemmaFinder> finder_;  // until it has succeeded
};

}  // namespace

std::unique_ptr<Solver> period_solver(const Assignment& assignment) {
  return std::make_unique<PeriodSolver>(assignment);
}

std::unique_ptr<Solver> automaton_solver(const Assignment& assignment) {
  return std::make_unique<AutomatonSolver>(assignment);
}

}  // namespace vecgame
