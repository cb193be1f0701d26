// What the library and the command can do with a program, beyond <vecgame/compile.hpp>.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <vecgame/compile.hpp>
#include <vecgame/solve.hpp>

#include "compiler/machine/machine.hpp"
#include "compiler/syntax/routines.hpp"
#include "runtime/base/budget.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

struct Program::Contents {
  Machine machine;
  std::optional<syntax::Routines> routines;  // of a structured program
  std::string text;                          // its source
  std::string expect;                        // empty if there is no claim
  std::optional<Range> escape;               // the amounts on the `escape` line
  std::vector<std::string> warnings;
};

// Solves the program as written, without compiling it, and gives the sink the outcomes. Returns why
// the first `?` is one. For each input, `trace` receives a heading and then a line of best play.
// Throws Error unless the inputs are between 1 and max_entry, and at most 10^9.
Obstacle interpret(const Program& program, Range inputs, const Budget& budget,
                   const LetterSink& sink, const std::function<void(std::string_view)>& trace = {});

}  // namespace vecgame
