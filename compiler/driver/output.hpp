// Results go to stdout or to a file, and everything else to stderr. A failed write throws Error.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "compiler/driver/command.hpp"

namespace vecgame {

inline const Parameter json_flag{"--json", "", "Print the result as one JSON object"};
inline const Parameter output_option{"-o,--output", "OUT", "Write to this file"};

void write_output(std::string_view text);
void flush_output();

template <class... Values>
void print(fmt::format_string<Values...> format, Values&&... values) {
  write_output(fmt::format(format, std::forward<Values>(values)...));
}

// One line on stderr.
void note(std::string_view line);

// Replaces the file only once all of the new contents are written. "-" is stdout.
void write_file(const std::string& path, std::string_view contents);

// The path after -o, or "-".
std::string output_path(const Arguments& arguments);

// In lower case, with its dot; empty if there is none.
std::string extension_of(const std::string& path);

}  // namespace vecgame
