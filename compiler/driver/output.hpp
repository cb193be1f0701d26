// Results go to stdout, and everything else to stderr. A failed write throws Error.
#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

#include "compiler/driver/command.hpp"
#include "compiler/driver/destination.hpp"

namespace vecgame {

inline const Parameter json_flag{"--json", "", "Print the result as one JSON object"};

// The reader of an output has left, as `head` does. That needs no message.
struct ClosedPipe {};

[[noreturn]] void fail_to_write(std::string_view name, int error);
void write_output(std::string_view text);
void flush_output();

// One line on stderr.
void note(std::string_view line);
void warn(std::string_view message);

// Sends a report to those two streams, as JSON if the arguments ask for it.
Audience terminal(const Arguments& arguments);

}  // namespace vecgame
