// The sweep for honest games whose counters are never refilled, however many those are.
#include <memory>

#include "runtime/engines/honest/dense_table.hpp"
#include "runtime/solve/solver.hpp"

namespace vecgame {
namespace {

class TableSolver final : public Solver {
 public:
  using Solver::Solver;

  // Once the table is laid out its work is known, so the turn ends and the shares are set anew.
  Stall advance(Stream& stream, std::uint64_t end) override {
    if (!table_) {
      const RestatedGame* restated = findings_.restated ? findings_.restated->get() : nullptr;
      if (restated != nullptr) table_ = DenseTable::make(*restated, turn_);
      return {{}, !table_};
    }
    while (stream.is_before(end))
      stream.put(Engine::sweep, table_->is_won(stream.position()) ? Outcome::win : Outcome::loss);
    return {};
  }

  std::optional<double> work_left(const Stream& /*stream*/) const override {
    return table_ ? std::optional(table_->work_left()) : std::nullopt;
  }

 private:
  std::unique_ptr<DenseTable> table_;
};

}  // namespace

std::unique_ptr<Solver> table_solver(const Assignment& assignment) {
  return std::make_unique<TableSolver>(assignment);
}

}  // namespace vecgame
