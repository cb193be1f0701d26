// The text that a person works on, as a game.
#pragma once

#include <optional>
#include <string>

#include <vecgame/compile.hpp>

#include "interface/report/output/output.hpp"
#include "runtime/game/source_tuples.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

struct InputFile {
  std::string name;
  std::string text;
  bool is_name_stale = false;  // as in an editor, where any text may be typed under it

  // By its text, or else by its name, so that a broken program gets a program's message.
  bool holds_program() const;
};

struct LoadedGame : NamedGame {
  std::optional<Program> program;  // if the game was compiled on the way

  const Program* program_if_any() const { return program ? &*program : nullptr; }
};

Program parse_program(const Output& output, const InputFile& file);

// Compiles a program, or reads tuples. `source text`, if any, receives how the text wrote them.
LoadedGame load_game(const Output& output, const InputFile& file,
                     std::optional<Encoding> encoding, SourceTuples* source_tuples = nullptr);

void warn_of_repairs_to_program(const Output& output, const LoadedGame& loaded);

}  // namespace vecgame
