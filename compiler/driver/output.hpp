// Results go to stdout, and everything else to stderr. A failed write throws Error.
#pragma once

#include <string>
#include <string_view>
#include <utility>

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

template <class... Values>
void print(fmt::format_string<Values...> format, Values&&... values) {
  write_output(fmt::format(format, std::forward<Values>(values)...));
}

// One line on stderr.
void note(std::string_view line);
void warn(std::string_view message);

}  // namespace vecgame
