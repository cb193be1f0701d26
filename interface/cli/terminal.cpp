#include "interface/cli/terminal.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include <unistd.h>

#include "runtime/base/printable.hpp"

namespace vecgame {

void fail_to_write(std::string_view name, int error) {
  if (error == EPIPE) throw ClosedPipe{};
  throw Error(fmt::format("cannot write {}: {}", name, std::strerror(error)));
}

void show(std::string_view text) {
  std::string shown;
  if (!is_printable(text)) text = shown = printable(text);
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
    fail_to_write("to standard output", errno);
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail_to_write("to standard output", errno);
}

void note(std::string_view line) {
  flush_output();  // keeps the order on a terminal
  std::fputs((printable(line) + '\n').c_str(), stderr);
}

void warn(std::string_view message) {
  // A message with a caret starts with its own file name.
  note(message.find(": warning: ") == std::string_view::npos
           ? fmt::format("vecgame: warning: {}", message)
           : message);
}

Output terminal(const Arguments& arguments) {
  return {.wants_json = arguments.has("--json"),
          .write = show,
          .remark = note,
          .past_limit = {{Limit::positions, " (--max-positions)"},
                         {Limit::memory, " (--memory)"},
                         {Limit::time, " (--timeout)"},
                         {Limit::sweep, "; try --engine search"},
                         {Limit::base, "; see --base"}},
          .for_all_of_a_list = "; --json has them",
          .for_a_long_line = "; try explain",
          .for_a_repair = "; try vecgame repair",
          .for_a_larger_picture = "; see --max-nodes"};
}

}  // namespace vecgame
