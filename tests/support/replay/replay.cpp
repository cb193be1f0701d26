// Replays the `console` blocks of one page, and fails unless the commands print what it says.
// A command starts with "$ " and goes on with "> ". An expected line "..." stands for any lines.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/shell.hpp"

namespace {

using Lines = std::vector<std::string>;

struct Exchange {
  std::string command;
  Lines expected;
};

Lines lines_of(std::istream&& stream) {
  Lines lines;
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
  }
  return lines;
}

std::vector<Exchange> read_exchanges(const std::filesystem::path& path) {
  std::vector<Exchange> exchanges;
  bool is_inside = false;
  for (const std::string& line : lines_of(std::ifstream(path))) {
    if (line.starts_with("```")) {
      is_inside = line == "```console";
    } else if (is_inside && line.starts_with("$ ")) {
      exchanges.push_back({line.substr(2)});
    } else if (is_inside && line.starts_with(">") && exchanges.back().expected.empty()) {
      exchanges.back().command += '\n' + line.substr(std::min<std::size_t>(2, line.size()));
    } else if (is_inside) {
      exchanges.back().expected.push_back(line);
    }
  }
  return exchanges;
}

// "..." does not stand for an exit status.
bool matches(std::span<const std::string> expected, std::span<const std::string> found) {
  if (expected.empty()) return found.empty();
  if (expected[0] != "...") {
    return !found.empty() && found[0] == expected[0] &&
           matches(expected.subspan(1), found.subspan(1));
  }
  for (; !matches(expected.subspan(1), found); found = found.subspan(1)) {
    if (found.empty() || found[0].starts_with("[exit ")) return false;
  }
  return true;
}

}  // namespace

int main(int count, char** words) try {
  const std::vector<Exchange> exchanges = read_exchanges(count == 2 ? words[1] : "");
  bool has_failed = exchanges.empty();
  const vecgame::testing::Shell shell;
  for (const auto& [command, expected] : exchanges) {
    const std::string output = shell.run(command);
    if (matches(expected, lines_of(std::istringstream(output)))) continue;
    has_failed = true;
    std::cout << "$ " << command << "\n--- expected\n";
    for (const std::string& line : expected) std::cout << line << '\n';
    std::cout << "--- found\n" << output.substr(0, 4000) << '\n';
  }
  return has_failed ? 1 : 0;
} catch (const std::exception& error) {
  std::cout << error.what() << '\n';
  return 2;
}
