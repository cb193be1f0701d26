// The FILE that a subcommand works on, and the claim that is made of it.
#pragma once

#include <cstdio>
#include <memory>
#include <string>

#include <vecgame/requests/common.hpp>
#include <vecgame/requests/load.hpp>

#include "interface/cli/command.hpp"

namespace vecgame {

inline const Parameter file_parameter{"FILE", "", "A program or a tuple file; - is standard input",
                                      false, Access::reads};
inline const Parameter encoding_option{"--encoding", "packed|one-hot|minimal|residue",
                                       "How a program's states become coordinates"};

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// Stops early once it has more than `enough` bytes.
std::string read_stream(std::FILE* stream, std::string_view name, std::size_t enough);

// "-" is standard input.
Text read_file(const std::string& path);

// Reads the file that the parameter names, with --encoding if the subcommand has that.
LoadRequest read_source(const Arguments& arguments, const std::string& parameter = "FILE");

inline Game load_game(const Arguments& arguments) {
  return load(read_source(arguments));
}

inline const Parameter expect_option{"--expect", "EXPR", "The claim, in place of the file's own"};
inline const Parameter expect_list_option{"--expect-list", "FILE",
                                          "The winning inputs, as numbers or an OEIS b-file", false,
                                          Access::reads};

inline Expect read_expect(const Arguments& arguments) {
  Expect expect{arguments.given("--expect")};
  if (arguments.has("--expect-list")) expect.list = read_file(arguments.text("--expect-list"));
  return expect;
}

}  // namespace vecgame
