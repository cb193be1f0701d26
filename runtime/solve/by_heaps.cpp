#include "runtime/solve/by_heaps.hpp"

#include <algorithm>
#include <utility>

#include "runtime/base/parallel.hpp"

namespace vecgame {

HeapSolver::HeapSolver(const Question& question, HeapPlan plan)
    : question_(question),
      plan_(std::move(plan)),
      sweep_(plan_, question.misere ? PeriodMode::misere : PeriodMode::normal, question.budget,
             thread_count(question.threads)) {}

Stall HeapSolver::advance(OutcomeStream& stream, std::uint64_t end) {
  stream.count_all(Engine::sweep, end, [&](const OutcomeStream::PutCounts& put) {
    while (const auto counts = sweep_.count_stage()) put(*counts);
  });
  while (stream.is_before(end)) {
    question_.budget.check();
    const std::span<const char> letters = sweep_.cells_from(stream.index());
    stream.put(Engine::sweep, {letters.data(), std::min(letters.size(), stream.block_length(end))});
  }
  return {};
}

}  // namespace vecgame
