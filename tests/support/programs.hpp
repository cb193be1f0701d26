// Helpers for tests that start from a program's text.
#pragma once

#include <fstream>
#include <sstream>
#include <string>

#include <vecgame/error.hpp>

namespace vecgame::testing {

// The text of programs/NAME.vg.
inline std::string shipped_program(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(VECGAME_ROOT "/programs/" + name + ".vg").rdbuf();
  return text.str();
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
