#include "runtime/engines/by_heaps.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "runtime/budget/parallel.hpp"

namespace vecgame {

HeapSolver::HeapSolver(const Question& question, HeapPlan plan)
    : question_(question),
      plan_(std::move(plan)),
      sweep_(plan_, question.misere ? Goal::misere_outcomes : Goal::outcomes, question.budget,
             thread_count(question.threads)) {}

Stall HeapSolver::advance(OutcomeStream& stream, std::uint64_t end) {
  if (stream.only_counts() && stream.index() == 0 && end == stream.box().size()) count(stream);
  while (stream.is_before(end)) {
    question_.budget.check();
    const std::span<const char> letters = sweep_.cells_from(stream.index());
    stream.put(Engine::sweep, {letters.data(), std::min(letters.size(), stream.block_length(end))});
  }
  return {};
}

// What has been counted need not be the first positions of the box, so no engine can take over.
void HeapSolver::count(OutcomeStream& stream) try {
  while (const auto counts = sweep_.count_stage())
    stream.put_totals(Engine::sweep, {.wins = (*counts)[1], .losses = (*counts)[0]});
} catch (const OutOfReach& reach) {
  if (stream.index() == 0) throw;
  stream.give_up(Engine::sweep, reach.obstacle());
} catch (const std::bad_alloc&) {
  if (stream.index() == 0) throw;
  stream.give_up(Engine::sweep, obstacle_of(Limit::memory));
}

}  // namespace vecgame
