// Runs commands as a user would: in an empty folder that has `programs`, with `vecgame` on the
// path.
#pragma once

#include <filesystem>
#include <string>

namespace vecgame::testing {

class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  ~Shell();

  // Both output streams, and then "[exit N]" on a line of its own unless the status is 0.
  std::string run(const std::string& command) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace vecgame::testing
