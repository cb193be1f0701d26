// Runs a structured program as written. This is its meaning, which the lowering is tested against.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "compiler/machine/interpreter.hpp"
#include "compiler/syntax/routines.hpp"

namespace vecgame {

// The steps allowed when Limits sets no `max_positions`. A program needs no memory to run for
// ever, so nothing else would stop it.
inline constexpr std::uint64_t default_max_steps = 1'000'000'000;

// `routines` have passed check_routines(), and `input` is from 1 to max_entry. A step is one
// statement or one test of a loop. `trace`, if set, receives the steps of a run that is decided.
Interpretation interpret(const syntax::Routines& routines, std::int64_t input, const Budget& budget,
                         const std::function<void(std::string_view)>& trace = {});

// Something that a run has just done.
struct RunStep {
  enum class Kind {
    entry,      // into `function`
    round,      // of a loop, before its test; `value` counts them from 1
    statement,  // `value` is what it assigned, tested or returned
    repeat,     // a loop's variables are as they were, which is a draw
  };

  Kind kind;
  const syntax::Function* function;    // that is running
  const syntax::Statement* statement;  // null at an entry
  std::uint64_t value;
  std::size_t depth;  // of calls; 0 in `main`
  // The function's variables, which last only as long as the call to the watcher.
  std::span<const std::string_view> names;
  std::span<const std::uint64_t> values;

  std::size_t line() const { return statement != nullptr ? statement->line : function->line; }

  // "d = 3", "while true" or "divides(2, 9)".
  std::string text() const;
};

// As interpret(), but the watcher sees the steps themselves.
Interpretation watch(const syntax::Routines& routines, std::int64_t input, const Budget& budget,
                     const std::function<void(const RunStep&)>& watcher);

}  // namespace vecgame
