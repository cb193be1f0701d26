#include "interface/cli/graphviz.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <thread>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "interface/cli/destination.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/terminal.hpp"

// POSIX has it, but on macOS no header does.
extern char** environ;  // NOLINT(readability-redundant-declaration)

namespace vecgame {
namespace {

// Graphviz takes seconds for so many, and its time grows much faster than their number.
constexpr std::size_t max_arrows = 3000;

// The process of `dot`, or 0 if there is none, or `dot_is_starting`.
std::atomic<pid_t> running_dot = 0;
constexpr pid_t dot_is_starting = -1;

OpenFile temporary_file(std::string_view contents = "") {
  OpenFile file(std::tmpfile(), std::fclose);
  if (!file || std::fwrite(contents.data(), 1, contents.size(), file.get()) != contents.size() ||
      std::fseek(file.get(), 0, SEEK_SET) != 0) {
    throw Error(fmt::format("cannot write a temporary file: {}", std::strerror(errno)));
  }
  return file;
}

// `dot` is started without a shell, and never sees a file name. Until the child is noted in
// `running_dot`, this thread takes no signal and end_dot() waits on any other, so none can miss it.
pid_t start_dot(const std::string& format, std::FILE* input, std::FILE* output) {
  std::string program = "dot";
  std::string type = "-T" + format;
  const std::array<char*, 3> words{program.data(), type.data(), nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(input), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(output), STDOUT_FILENO);
  sigset_t all_signals;
  sigset_t usual_mask;
  sigfillset(&all_signals);
  pthread_sigmask(SIG_SETMASK, &all_signals, &usual_mask);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  posix_spawnattr_setsigmask(&attributes, &usual_mask);
  pid_t child = 0;
  running_dot = dot_is_starting;
  const int error = posix_spawnp(&child, words[0], &actions, &attributes, words.data(), environ);
  running_dot = error == 0 ? child : 0;
  pthread_sigmask(SIG_SETMASK, &usual_mask, nullptr);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw Error(fmt::format("cannot run `dot`: {}; install Graphviz, or write a .dot file",
                            std::strerror(error)));
  }
  return child;
}

// Returns the child's status. If the time is up first, ends the child and throws OutOfReach. Ctrl-C
// reaches `dot` too, which then draws what it has, so its status alone does not prove it finished.
int wait_for(pid_t child, const Budget& budget) {
  int status = -1;
  while (waitpid(child, &status, WNOHANG) == 0) {
    if (budget.expired() != Limit::none) end_dot();
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  running_dot = 0;
  budget.check();
  return status;
}

std::string render(std::string_view dot, const std::string& format, const Budget& budget) {
  const OpenFile input = temporary_file(dot);
  const OpenFile output = temporary_file();
  if (wait_for(start_dot(format, input.get(), output.get()), budget) != 0)
    throw Error("Graphviz's `dot` failed");
  if (std::fseek(output.get(), 0, SEEK_SET) != 0) throw Error("cannot read the output of `dot`");
  return read_stream(output.get(), "the output of `dot`", std::string::npos);
}

bool is_rendered(const std::string& extension) {
  return extension == ".svg" || extension == ".png" || extension == ".pdf";
}

}  // namespace

void check_graph_name(const std::string& path) {
  const std::string extension = extension_of(path);
  if (!is_rendered(extension) && !extension.empty() && extension != ".dot" && extension != ".gv")
    throw Error(fmt::format("cannot draw to {}: OUT must end in .dot, .svg, .png or .pdf", path));
}

ArrowLimit arrow_limit(const std::string& path, std::string_view ways) {
  if (!is_rendered(extension_of(path))) return {};
  return {max_arrows, fmt::format("; {}{}write a .dot file", ways, ways.empty() ? "" : ", or ")};
}

void write_graph(const std::string& path, std::string_view dot, const Budget& budget) {
  const std::string extension = extension_of(path);
  write_file(path,
             is_rendered(extension) ? render(dot, extension.substr(1), budget.with_grace()) : dot);
}

std::string lay_out_graph(const std::string& dot, const Budget& budget) try {
  return render(dot, "plain", budget);
} catch (const Error&) {
  warn("Graphviz's `dot` could not be run, so the states of the figure stand in a column");
  return "";
}

void end_dot() noexcept {
  pid_t child = running_dot;
  while (child == dot_is_starting || !running_dot.compare_exchange_weak(child, 0))
    child = running_dot;
  if (child == 0) return;
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
}

}  // namespace vecgame
