// Helpers for tests that start from a program's text.
#pragma once

#include <fstream>
#include <sstream>
#include <string>

#include "compiler/program.hpp"

namespace vecgame::testing {

// The text of programs/NAME.vg.
inline std::string shipped_program(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(VECGAME_ROOT "/programs/" + name + ".vg").rdbuf();
  return text.str();
}

// The game in programs/NAME.tuples.
inline Game shipped_game(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(VECGAME_ROOT "/programs/" + name + ".tuples").rdbuf();
  return read_game(text.str());
}

struct Interpreted {
  std::string outcomes;
  Limit limit = Limit::none;  // the cause of the first `?`
};

inline Interpreted interpreted(const Program& program, Range inputs, const Limits& limits,
                               const std::function<void(std::string_view)>& trace = {}) {
  Interpreted run;
  const auto keep = [&](std::string_view letters) {
    run.outcomes += letters;
    return true;
  };
  run.limit = interpret(program, inputs, Budget(limits), keep, trace).limit;
  run.outcomes.resize(static_cast<std::size_t>(inputs.last - inputs.first + 1), '?');
  return run;
}

// The first line of each message in the Error that `action` throws, without excerpts and carets.
std::string error_headlines(const auto& action) {
  std::string headlines;
  try {
    action();
  } catch (const Error& error) {
    std::istringstream lines(error.what());
    for (std::string line; std::getline(lines, line);) {
      if (!line.starts_with("  ")) headlines += (headlines.empty() ? "" : "\n") + line;
    }
  }
  return headlines;
}

}  // namespace vecgame::testing
