// The files that a subcommand writes. None may cost the user an input, or another output.
#pragma once

#include <string>
#include <string_view>

#include "compiler/driver/command.hpp"

namespace vecgame {

inline const Parameter output_option{.name = "-o,--output",
                                     .value = "OUT",
                                     .help = "Write to this file",
                                     .access = Access::writes_text};

// Throws Error if an output could not be written, has a name that promises another format, or is
// the same file as an input or another output.
void check_destinations(const Parameters& parameters, Arguments arguments);

// Whether writing `output` would change the file `input`. "-" is a standard stream.
bool overwrites(const std::string& output, const std::string& input);

// Replaces the file only once all of the new contents are written. "-" is stdout.
void write_file(const std::string& path, std::string_view contents);

// Whether the name is that of a picture, a page or the like.
bool promises_other_than_text(const std::string& path);

// The path after -o, or "-".
std::string output_path(const Arguments& arguments);

// In lower case, with its dot; empty if there is none.
std::string extension_of(const std::string& path);

}  // namespace vecgame
