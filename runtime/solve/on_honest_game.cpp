// Lets an engine that knows only tuples see the honest game in place of the question's own.
#include <memory>
#include <optional>

#include "runtime/solve/solver.hpp"

namespace vecgame {
namespace {

class HonestSolver final : public Solver {
 public:
  HonestSolver(const Assignment& assignment, MakeSolver make) : Solver(assignment), make_(make) {}

  Stall advance(Stream& stream, std::uint64_t end) override {
    if (!solver_) solver_ = make_({question_to_solve(), turn_, findings_});
    if (!honest_question_) return solver_->advance(stream, end);
    const auto look_back = [&](Stream* seen) { seen->look_at(question_.box); };
    const std::unique_ptr<Stream, decltype(look_back)> guard(&stream, look_back);
    stream.look_at(honest_question_->box);
    return solver_->advance(stream, end);
  }

  std::optional<double> work_left(const Stream& stream) const override {
    return solver_ ? solver_->work_left(stream) : std::nullopt;
  }

 private:
  // A cheat loses only in normal play, and it still counts towards a nim-value.
  const Question& question_to_solve() {
    if (question_.misere || question_.wants_values) return question_;
    if (!findings_.restated)
      findings_.restated = restate(question_.game, question_.box.ranges(), turn_);
    const RestatedGame* restated = findings_.restated->get();
    return restated != nullptr
               ? honest_question_.emplace(question_.about(restated->game, Box(restated->ranges)))
               : question_;
  }

  MakeSolver make_;
  std::optional<Question> honest_question_;
  std::unique_ptr<Solver> solver_;
};

}  // namespace

std::unique_ptr<Solver> on_honest_game(const Assignment& assignment, MakeSolver make) {
  return std::make_unique<HonestSolver>(assignment, make);
}

}  // namespace vecgame
