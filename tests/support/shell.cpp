#include "tests/support/shell.hpp"

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include <fmt/format.h>
#include <sys/wait.h>

namespace vecgame::testing {

namespace filesystem = std::filesystem;

Shell::Shell() {
  std::string name = filesystem::temp_directory_path() / "vecgame-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("no temporary folder");
  folder_ = name;
  filesystem::create_directory(folder_ / "work");
  filesystem::create_directory_symlink(VECGAME_ROOT "/programs", folder_ / "work/programs");
  filesystem::create_symlink(VECGAME_COMMAND, folder_ / "vecgame");
  setenv("PROJECT", VECGAME_ROOT, 1);
  setenv("LSAN_OPTIONS",
         "print_suppressions=0:suppressions='" VECGAME_ROOT "/tests/support/leaks.txt'", 1);
}

Shell::~Shell() {
  std::error_code ignored;
  filesystem::remove_all(folder_, ignored);
}

std::string Shell::run(const std::string& command) const {
  std::ofstream(folder_ / "script") << command << '\n';
  const std::string start = fmt::format(
      "cd '{0}/work' && PATH='{0}':\"$PATH\" LC_ALL=C.UTF-8 bash ../script </dev/null 2>&1",
      folder_.string());
  std::FILE* pipe = popen(start.c_str(), "r");  // NOLINT(bugprone-command-processor)
  std::string output;
  for (int byte = std::fgetc(pipe); byte != EOF; byte = std::fgetc(pipe)) {
    output += static_cast<char>(byte);
  }
  const int status = pclose(pipe);
  if (!output.empty() && !output.ends_with('\n')) output += '\n';
  return status == 0 ? output : output + fmt::format("[exit {}]\n", WEXITSTATUS(status));
}

}  // namespace vecgame::testing
