// The FILE that a subcommand works on.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>

#include "interface/cli/command.hpp"
#include "interface/api/loaded_game.hpp"

namespace vecgame {

inline const Parameter file_parameter{"FILE", "", "A program or a tuple file; - is standard input",
                                      false, Access::reads};
inline const Parameter encoding_option{"--encoding", "packed|one-hot|minimal",
                                       "How a program's states become coordinates"};

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// Stops early once it has more than `enough` bytes.
std::string read_stream(std::FILE* stream, std::string_view name, std::size_t enough);

// "-" is standard input.
InputFile read_file(const std::string& path);

std::optional<Encoding> read_encoding(const Arguments& arguments);

// Reads FILE, and compiles it with --encoding if it is a program.
LoadedGame load_game(const Arguments& arguments);

// The same for a FILE that has been read. `source text`, if any, receives how it wrote the game.
LoadedGame load_game(const Arguments& arguments, const InputFile& file, SourceTuples* source_tuples);

}  // namespace vecgame
