#include <csignal>
#include <cstdio>
#include <exception>
#include <new>

#include "compiler/driver/commands.hpp"
#include "compiler/driver/output.hpp"

namespace {

// Unlike note(), this cannot fail.
void last_words(std::string_view message) {
  std::fflush(stdout);
  std::fwrite(message.data(), 1, message.size(), stderr);
  std::fputc('\n', stderr);
}

}  // namespace

int main(int count, char** words) {
  using namespace vecgame;
  // A closed pipe or a full quota then fails the write, and ends the run like any other error.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    std::vector<Command> commands{
        compile_command(), run_command(),     solve_command(),  verify_command(),  prove_command(),
        check_command(),   explain_command(), play_command(),   graph_command(),   plot_command(),
        table_command(),   shrink_command(),  grundy_command(), fractran_command()};
    for (Command& command : coins_commands()) commands.push_back(std::move(command));
    const ExitStatus status = dispatch(commands, count, words);
    flush_output();
    return static_cast<int>(status);
  } catch (const ClosedPipe&) {
    return static_cast<int>(ExitStatus::bad_input);
  } catch (const std::bad_alloc&) {
    last_words("vecgame: out of memory");
    return static_cast<int>(ExitStatus::undecided);
  } catch (const std::exception& error) {
    // A message with a caret starts with its own file name.
    const std::string_view message = error.what();
    last_words(message.find(": error: ") == std::string_view::npos
                   ? "vecgame: " + std::string(message)
                   : message);
    return static_cast<int>(ExitStatus::bad_input);
  }
}
