// The sweep for games whose tuples all go down under some positive weights.
#pragma once

#include <optional>

#include "runtime/engines/heaps/heap_sweep.hpp"
#include "runtime/solve/solver.hpp"

namespace vecgame {

// A stage of the sweep cannot be left half done. So it works within the question's own budget, and
// starts only what its turn can afford.
class HeapSolver final : public Solver {
 public:
  HeapSolver(const Question& question, const Budget& turn, Findings& findings)
      : question_(question), turn_(turn), findings_(findings) {}

  Stall advance(Stream& stream, std::uint64_t end) override;
  std::optional<double> work_left(const Stream& stream) const override;

 private:
  template <class Rows>
  void sweep(std::optional<HeapSweep<Rows>>& rows, Stream& stream, std::uint64_t end);
  double work_until(std::int64_t level) const;
  void pay_until(std::int64_t level);

  const Question& question_;
  Budget turn_;
  Findings& findings_;
  std::optional<HeapPlan> plan_;
  double paid_ = 0;
  std::optional<HeapSweep<BitRows>> bits_;
  std::optional<HeapSweep<NumberRows>> numbers_;  // for nim-values too large for rows of bits
};

}  // namespace vecgame
