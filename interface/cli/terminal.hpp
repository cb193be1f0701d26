// Results go to stdout, and everything else to stderr. A failed write throws Error.
#pragma once

#include <string_view>

#include "interface/cli/command.hpp"
#include "interface/cli/destination.hpp"

namespace vecgame {

inline const Parameter json_flag{"--json", "", "Print the result as one JSON object"};

inline constexpr int exit_fails = 1;
inline constexpr int exit_bad_input = 2;
inline constexpr int exit_undecided = 3;

// The reader of an output has left, as `head` does. That needs no message.
struct ClosedPipe {};

[[noreturn]] void fail_to_write(std::string_view name, int error);

// A piece of a report. No input can put a control character into one, wherever it goes.
void show(std::string_view text);

void flush_output();

// One line on stderr.
void note(std::string_view line);
void warn(std::string_view message);

// Sends a report to those two streams, as JSON if the arguments ask for it.
Output terminal(const Arguments& arguments);

}  // namespace vecgame
