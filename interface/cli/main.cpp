#include <csignal>
#include <cstdio>
#include <exception>
#include <new>

#include <vecgame/requests/common.hpp>

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/terminal.hpp"
#include "runtime/base/printable.hpp"

namespace {

// Unlike note(), this ignores a failure to write.
void last_words(std::string_view message) {
  std::fflush(stdout);
  std::fputs((vecgame::printable(message) + '\n').c_str(), stderr);
}

}  // namespace

int main(int count, char** words) {
  using namespace vecgame;
  // A closed pipe or a full quota then fails the write, and ends the run like any other error.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int signal : {SIGHUP, SIGINT, SIGTERM}) {
    if (std::signal(signal, end_by_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  try {
    const Status status = dispatch(all_commands(), {words + 1, words + count});
    return status == Status::done ? 0 : status == Status::fails ? exit_fails : exit_undecided;
  } catch (const ClosedPipe&) {
    return exit_bad_input;
  } catch (const OutOfReach& reach) {
    last_words("undecided: " + terminal({}).reason(reach.obstacle()));
    return exit_undecided;
  } catch (const MissingClaim& error) {
    last_words(fmt::format("vecgame: {}; or give a claim with --expect", error.what()));
    return exit_bad_input;
  } catch (const std::bad_alloc&) {
    last_words("vecgame: out of memory");
    return exit_undecided;
  } catch (const std::exception& error) {
    // A message with a caret starts with its own file name.
    const std::string message = error.what();
    last_words(message.find(": error: ") == std::string::npos ? "vecgame: " + message : message);
    return exit_bad_input;
  }
}
