// Replays the `console` blocks of the manual and of this folder, so adding a test is adding a file.
// A command starts with "$ " and goes on with "> ". An expected line "..." stands for any lines.
#include <filesystem>
#include <fstream>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/catch.hpp"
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

std::set<std::filesystem::path> pages_in(const std::string& folder) {
  std::set<std::filesystem::path> pages;
  for (const auto& entry : std::filesystem::directory_iterator(VECGAME_ROOT "/" + folder)) {
    if (entry.path().extension() == ".md") pages.insert(entry.path());
  }
  return pages;
}

void replay(const std::set<std::filesystem::path>& pages) {
  int count = 0;
  for (const auto& page : pages) {
    const vecgame::testing::Shell shell;
    for (const auto& [command, expected] : read_exchanges(page)) {
      const std::string output = shell.run(command);
      INFO(page.filename().string() << "\n$ " << command << "\n" << output.substr(0, 4000));
      CHECK(matches(expected, lines_of(std::istringstream(output))));
      ++count;
    }
  }
  CHECK(count > 0);
}

}  // namespace

TEST_CASE("a transcript rejects other output") {
  CHECK(matches(Lines{"a", "...", "d"}, Lines{"a", "b", "c", "d"}));
  CHECK_FALSE(matches(Lines{"a", "...", "d"}, Lines{"a", "b", "c"}));
  CHECK_FALSE(matches(Lines{"a"}, Lines{"a", "b"}));
  CHECK_FALSE(matches(Lines{"..."}, Lines{"a", "[exit 1]"}));
}

TEST_CASE("the command behaves as its transcripts say") {
  replay(pages_in("tests/compiler/driver"));
}

TEST_CASE("the build behaves as its transcripts say") {
  replay(pages_in("tests/install"));
}

// Hidden, since it needs Lean; `./run lean` runs it.
TEST_CASE("Lean judges the exports as their transcripts say", "[.][lean]") {
  replay(pages_in("tests/compiler/lean"));
}

TEST_CASE("the manual's commands print what it says") {
  auto pages = pages_in("docs");
  pages.merge(pages_in(""));
  replay(pages);
}
