// One run of a structured program, from one choice to the next.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <vecgame/game.hpp>

#include "compiler/structured/bytecode.hpp"

namespace vecgame {

// Something that a run has just done.
struct RunStep {
  enum class Kind {
    entry,      // into `function`
    round,      // of a loop, before its test; `value` counts them from 1
    statement,  // `value` is what it assigned, tested, chose or returned
    builtin,    // the statement has called `builtin`, which gave `value`
    exhausted,  // a `for` loop or a choice has no value to take
    repeat,     // a loop's variables are as they were, which is a draw
  };

  Kind kind;
  const syntax::Function* function;    // that is running
  const syntax::Statement* statement;  // null at an entry
  std::uint64_t value = 0;
  const Builtin* builtin = nullptr;
  std::array<std::uint64_t, 2> operands{};  // its arguments, or the range of a choice
  Outcome prospect = Outcome::undecided;    // of a choice, for the player who made it
  std::size_t depth = 0;                    // of calls; 0 in `main`
  // The function's variables, which last only as long as the call to the watcher.
  std::span<const std::string_view> names;
  std::span<const std::uint64_t> values;

  std::size_t line() const { return statement != nullptr ? statement->line : function->line; }
  // Whether a player has chosen, or has had nothing to choose.
  bool is_choice() const {
    return (kind == Kind::statement || kind == Kind::exhausted) &&
           statement->kind == syntax::Statement::Kind::choose;
  }

  // "d = 3", "while true", "divides(2, 9)" or "first chooses a = 2".
  std::string text() const;
};

using RunWatcher = std::function<void(const RunStep&)>;

namespace bytecode {

// All that the rest of a run depends on.
using State = std::vector<Value>;

class Run {
 public:
  // An empty range ends the run in `accept` or `reject` too.
  enum class Stop { accept, reject, repeat, overflow, choice, pause };

  struct Variables {
    std::vector<std::string_view> names;
    std::vector<Value> values;
  };

  // The run stands at the start of `main`.
  Run(const Code& code, Value input, RunWatcher watcher = {});

  // Pauses after so many steps. A step is one statement or one test of a loop.
  Stop go(std::uint64_t steps);
  // Since the start, or since restore().
  std::uint64_t steps() const { return steps_; }

  // These four are for a run that has stopped at a choice, or has been restored to one.
  State state() const;
  Player chooser() const { return at_->statement->chooser; }
  std::array<Value, 2> range() const { return {stack_[stack_.size() - 2], stack_.back()}; }
  void choose(Value value, Outcome prospect = Outcome::undecided);

  // Goes back to a choice, and forgets the rounds that the loops have made.
  void restore(const State& state);

  // Where the run has stopped, and the variables that can be named there.
  const syntax::Statement& statement() const { return *at_->statement; }
  Variables variables() const;

  // "the loop at line 5 was running, with n=2 d=1000".
  std::string whereabouts() const;

  std::size_t bytes() const;

 private:
  struct Rounds {
    std::uint64_t count = 0;
    std::uint64_t first_step = 0;
    std::vector<Value> remembered;
  };

  Value pop();
  bool store(const Instruction& instruction);
  std::optional<BigInt> wide_value(const Expression& tree) const;
  void call_builtin(const Builtin& builtin);
  bool repeats(const Instruction& instruction);
  void advance(const Instruction& instruction);
  void enter(const Entry& entry);
  void leave();

  Variables variables(std::size_t scope, std::size_t frame) const;
  void notify(RunStep::Kind kind, Value value = 0) const;
  void notify(RunStep step, std::size_t scope) const;

  const Code* code_;
  RunWatcher watcher_;
  std::vector<Value> stack_;
  std::size_t frame_ = 0;  // where that of the running function begins; 0 only in `main`
  std::size_t next_ = 0;
  const Instruction* at_;  // the latest that was begun
  std::uint64_t steps_ = 0;
  std::vector<Rounds> rounds_;  // for each loop; no function calls itself, so it is open only once
};

}  // namespace bytecode
}  // namespace vecgame
