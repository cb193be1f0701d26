// The one interface of the engines.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "runtime/engines/honest/restated.hpp"
#include "runtime/proof/checker/certificate.hpp"
#include "runtime/solve/stream.hpp"

namespace vecgame {

// What the engines have learnt of a question. It tells which of them are promising.
struct Findings {
  // Set beforehand, to keep to the engines whose answers can be looked up: the sweep of heaps,
  // whose outcomes a sink can keep, and the proofs, which are left here.
  bool needs_table = false;

  std::optional<std::unique_ptr<RestatedGame>> restated;  // once it has been sought
  bool sweeps_heaps = false;                              // the game needs no plan to be swept
  bool has_plan = false;  // for a proof at least, once the sweep has chosen its own or given up
  std::string no_plan;    // why, once planning has failed
  std::optional<bool> is_forced;  // whether leaps have met far more plies than choices
  std::size_t counters = 1;       // that leaps have met
  bool has_no_period = false;
  std::shared_ptr<const ProvedPeriod> period;
  std::optional<Certificate> certificate;  // checked
  std::vector<Summand> summands;           // of a lone position that was solved as a sum
};

// Why an engine stopped short.
struct Stall {
  Obstacle obstacle;      // without a limit if it did not stop short
  bool is_final = false;  // it will decide no later position either
};

struct Assignment {
  const Question& question;
  const Budget& turn;
  Findings& findings;
};

// An engine works within the budget of its turns, and not within that of the question. When a turn
// is over it stalls, or throws, with Limit::time, and must then be able to go on.
class Solver {
 public:
  explicit Solver(const Assignment& assignment)
      : question_(assignment.question), turn_(assignment.turn), findings_(assignment.findings) {}
  virtual ~Solver() = default;

  // Puts positions into the stream until that is over or reaches index `end`, or until a position
  // that this engine cannot decide. Any other OutOfReach is a final stall.
  virtual Stall advance(Stream& stream, std::uint64_t end) = 0;

  // The work that the rest of the box would take, if the engine can tell beforehand.
  virtual std::optional<double> work_left(const Stream& /*stream*/) const { return std::nullopt; }

 protected:
  const Question& question_;
  Budget turn_;
  Findings& findings_;
};

using MakeSolver = std::unique_ptr<Solver> (*)(const Assignment&);

// A solver that `make` makes for the honest game, if there is one, and else for the question
// itself.
std::unique_ptr<Solver> on_honest_game(const Assignment& assignment, MakeSolver make);

// Each is in a file by_NAME.cpp.
std::unique_ptr<Solver> heap_solver(const Assignment& assignment);
std::unique_ptr<Solver> sum_solver(const Assignment& assignment);
std::unique_ptr<Solver> sweep_solver(const Assignment& assignment);
std::unique_ptr<Solver> table_solver(const Assignment& assignment);
std::unique_ptr<Solver> search_solver(const Assignment& assignment);
std::unique_ptr<Solver> leap_solver(const Assignment& assignment);
std::unique_ptr<Solver> period_solver(const Assignment& assignment);
std::unique_ptr<Solver> automaton_solver(const Assignment& assignment);

}  // namespace vecgame
