#include "compiler/driver/graphviz.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <thread>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "compiler/driver/input.hpp"
#include "compiler/driver/output.hpp"

// POSIX has it, but on macOS no header does.
extern char** environ;  // NOLINT(readability-redundant-declaration)

namespace vecgame {
namespace {

OpenFile temporary_file(std::string_view contents = "") {
  OpenFile file(std::tmpfile(), std::fclose);
  if (!file || std::fwrite(contents.data(), 1, contents.size(), file.get()) != contents.size() ||
      std::fseek(file.get(), 0, SEEK_SET) != 0) {
    throw Error(fmt::format("cannot write a temporary file: {}", std::strerror(errno)));
  }
  return file;
}

// Returns the child's status. If the time is up first, ends the child and throws OutOfReach.
int wait_for(pid_t child, const Budget& budget) {
  int status = -1;
  while (waitpid(child, &status, WNOHANG) == 0) {
    if (budget.expired() != Limit::none) kill(child, SIGKILL);
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  if (status != 0) budget.check();
  return status;
}

// `dot` is started without a shell, and never sees a file name.
std::string render(std::string_view dot, const std::string& format, const Budget& budget) {
  const OpenFile input = temporary_file(dot);
  const OpenFile output = temporary_file();
  std::string program = "dot";
  std::string type = "-T" + format;
  const std::array<char*, 3> words{program.data(), type.data(), nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(input.get()), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(output.get()), STDOUT_FILENO);
  pid_t child = 0;
  const int error = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw Error(fmt::format("cannot run `dot`: {}; install Graphviz, or write a .dot file",
                            std::strerror(error)));
  }
  if (wait_for(child, budget) != 0) throw Error("Graphviz's `dot` failed");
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

void write_graph(const std::string& path, std::string_view dot, const Budget& budget) {
  const std::string extension = extension_of(path);
  write_file(path,
             is_rendered(extension) ? render(dot, extension.substr(1), budget.with_grace()) : dot);
}

}  // namespace vecgame
