// The sweep for games whose tuples all go down under some positive weights.
#pragma once

#include <optional>

#include "runtime/engines/heaps/heap_sweep.hpp"
#include "runtime/solve/solver.hpp"

namespace vecgame {

class HeapSolver final : public Solver {
 public:
  HeapSolver(const Question& question, HeapPlan plan);

  Engine engine() const override { return Engine::sweep; }
  Stall advance(OutcomeStream& stream, std::uint64_t end) override;

 private:
  const Question& question_;
  HeapPlan plan_;
  HeapSweep<BitRows> sweep_;
};

}  // namespace vecgame
