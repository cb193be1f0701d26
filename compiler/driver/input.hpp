// The FILE that a subcommand works on.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>

#include <vecgame/compile.hpp>
#include <vecgame/game.hpp>

#include "compiler/driver/command.hpp"
#include "runtime/game/manuscript.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

inline const Parameter file_parameter{"FILE", "", "A program or a tuple file; - is standard input",
                                      false, Access::reads};
inline const Parameter encoding_option{"--encoding", "packed|one-hot|minimal",
                                       "How a program's states become coordinates"};

struct InputFile {
  std::string name;
  std::string text;
};

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// Stops early once it has more than `enough` bytes.
std::string read_stream(std::FILE* stream, std::string_view name, std::size_t enough);

// "-" is standard input.
InputFile read_file(const std::string& path);

// Prints the program's warnings.
Program parse_program(const InputFile& file);

struct LoadedGame : NamedGame {
  std::optional<Program> program;  // if the game was compiled on the way
};

// Reads FILE, and compiles it with --encoding if it is a program.
LoadedGame load_game(const Arguments& arguments);

// The same for a FILE that has been read. `manuscript`, if any, receives how it wrote the game.
LoadedGame load_game(const Arguments& arguments, const InputFile& file, Manuscript* manuscript);

}  // namespace vecgame
