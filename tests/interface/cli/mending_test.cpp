// `repair -o` on files with one wrong entry.
#include <algorithm>
#include <random>
#include <regex>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/shell.hpp"

namespace {

// Each is a game that the first player loses on the multiples of 4. Entries stand in <>.
const std::vector<std::pair<std::string, std::string>> marked_files{
    {"comments.tuples",
     "# Take 1, 2 or 3.\n# expect: n % 4 != 0\n\n <-1>  <0>  # take 1\n# -2 was hard to find\n"
     " <-2>  <0>  # take 2\n <-3>  <0>\n\n# The end.\n"},
    {"alternatives.tuples",
     "# expect: n % 4 != 0\nS1 = (<-1>/<-2>, <0>) and (<-3>, <0>/<-1>)  # the moves\n"},
    {"symmetry.tuples",
     "# coordinates: a b c\n# symmetry: (a b c)\n# expect: n % 4 != 0\nb <-1>\n"
     "(<0>, <0>, <-2>)  # two\na <-3>\n"},
    {"family.tuples",
     "# expect: n % 4 != 0\n(-t, <0>) for t in <1>..<2>  # small\n(<-3>, <0>)  # large\n"},
    {"set.tuples", "# expect: n % 4 != 0\nsubtract {<1>, <2>, <3>}  # a classic\n"},
    {"sheet.csv",
     "\xEF\xBB\xBF# expect: n % 4 != 0\r\nmove;heap;spare\r\n\"take 1; no more\";<-1>;\r\n"
     "take 2;<-2>;<0>\r\ntake 3;<-3>;<0>\r\n"},
    {"game.json",
     "{\"by\": \"a class of 3\", \"expect\": \"n % 4 != 0\",\n"
     "  \"tuples\": [ [<-1>,<0>],\n [<-2>,<0>], [<-3>,<0>] ]}\n"},
};

std::string with_one_slip(const std::string& marked, std::mt19937& random) {
  const std::regex entry("<(-?[0-9]+)>");
  const std::vector<std::smatch> entries(std::sregex_iterator(marked.begin(), marked.end(), entry),
                                         {});
  const std::smatch& chosen = entries[random() % entries.size()];
  const int slip = static_cast<int>(1 + random() % 2) * (chosen.str(1)[0] == '-' ? -1 : 1);
  const int wrong = chosen.str(1) == "0" ? -slip : std::stoi(chosen.str(1)) + slip;
  const std::string spoilt =
      std::string(marked).replace(chosen.position(), chosen.length(), std::to_string(wrong));
  return std::regex_replace(spoilt, entry, "$1");
}

// Whether what stands between their common start and end is one number, or one tuple or mark that
// only one of them has.
bool differ_by_one_edit(std::string before, std::string after) {
  const auto start = std::ranges::mismatch(before, after).in1 - before.begin();
  before.erase(0, start);
  after.erase(0, start);
  for (; !before.empty() && !after.empty() && before.back() == after.back(); after.pop_back())
    before.pop_back();
  const std::regex number("-?[0-9]*");
  const std::regex addition(
      R"(([-0-9,;()\[\] \r\n]|# added by repair)*|(# )?dropped by repair: (# )?)");
  return (std::regex_match(before, number) && std::regex_match(after, number)) ||
         (before.empty() && std::regex_match(after, addition));
}

}  // namespace

TEST_CASE("an edit is told from a rewritten file") {
  CHECK(differ_by_one_edit("-1 0 # a\n-4 0\n", "-1 0 # a\n-3 0\n"));
  CHECK(differ_by_one_edit("-1 # a\n", "-1 # a\n-2  # added by repair\n"));
  CHECK_FALSE(differ_by_one_edit("-1 0 # a\n-4 0\n", "-1 0\n-3 0\n"));
  CHECK_FALSE(differ_by_one_edit("-1 0 # a\n", "-1 0\n"));
  CHECK_FALSE(differ_by_one_edit("-1 0\r\n-4 0\r\n", "-1 0\n-3 0\n"));
}

TEST_CASE("a repaired file differs only at the edit, or the command says why it cannot") {
  using namespace vecgame;
  const auto [name, marked] = GENERATE(from_range(marked_files));
  const testing::Shell shell;
  std::mt19937 random(21);
  int mended_files = 0;
  for (int round = 0; round < 8; ++round) {
    const std::string spoilt = with_one_slip(marked, random);
    const std::string said = shell.run(
        fmt::format("rm -f new.*; printf %s '{1}' > {0}; vecgame repair {0} --n 1..40 -o new.{0}",
                    name, spoilt));
    const std::string mended = shell.run("cat new." + name);
    CAPTURE(spoilt, said, mended);
    if (said.ends_with("]\n")) {
      CHECK_THAT(said, Catch::Matchers::Matches(R"([^]*(is not written: line \d|error: )[^]*)"));
      CHECK(mended.starts_with("cat: "));
      continue;
    }
    CHECK(differ_by_one_edit(spoilt, mended));
    const Game game = read_game(mended);
    for (int n = 1; n <= 40; ++n)
      CHECK(testing::naive_outcome(game, n) == (n % 4 != 0 ? Outcome::win : Outcome::loss));
    mended_files += mended != spoilt ? 1 : 0;
  }
  CHECK(mended_files >= 3);
}
