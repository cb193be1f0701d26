// What the library and the command can do with a program, beyond <vecgame/compile.hpp>.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <vecgame/compile.hpp>

#include "compiler/machine/machine.hpp"
#include "compiler/syntax/routines.hpp"
#include "runtime/solve/question.hpp"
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

// The game of compile(), with the names of the states that its coordinates encode.
NamedGame compile_with_names(const Program& program, std::optional<Encoding> encoding);

// Solves the program as written, without compiling it, and gives the sink the outcomes. Returns why
// the first `?` is one. For each input, `trace` receives a heading and then a line of best play.
// Throws Error unless the inputs are between 1 and max_entry, and at most 10^9.
Obstacle interpret(const Program& program, Range inputs, const Budget& budget, OutcomeSink& sink,
                   const std::function<void(std::string_view)>& trace = {});

// The program's states and rules, as a state program that compiles to the same game.
std::string machine_text(const Program& program);

}  // namespace vecgame
