#include <fmt/format.h>

#include "tests/support/catch.hpp"
#include "tests/support/random_program.hpp"
#include "tests/support/shell.hpp"

// Hidden, since it needs Lean; `./run lean` runs it.
TEST_CASE("Lean accepts the compilation of random programs", "[.][lean]") {
  std::mt19937 random(18);
  const vecgame::testing::Shell shell;
  std::string expected;
  for (int number = 10; number < 50; ++number) {
    shell.run(fmt::format("vecgame compile - --lean {}.lean <<END\n{}END", number,
                          vecgame::testing::random_program(random)));
    expected += fmt::format("{}.lean: accepted\n", number);
  }
  CHECK(shell.run("sed -i 's/decide +kernel/native_decide/' *.lean\n"
                  "\"$PROJECT/tests/compiler/export/lean/check.sh\" *.lean") == expected);
}

TEST_CASE("Lean accepts the residue encoding of random programs", "[.][lean]") {
  std::mt19937 random(19);
  const vecgame::testing::Shell shell;
  std::string expected;
  for (int number = 10; number < 40; ++number) {
    shell.run(fmt::format("vecgame compile - --encoding residue --lean {}.lean <<END\n{}END",
                          number, vecgame::testing::random_program(random)));
    expected += fmt::format("{}.lean: accepted\n", number);
  }
  CHECK(shell.run("\"$PROJECT/tests/compiler/export/lean/check.sh\" *.lean") == expected);
}
