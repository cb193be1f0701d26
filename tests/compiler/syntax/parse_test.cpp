#include "compiler/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"

namespace vecgame {
namespace {

std::string error_of(const std::string& text) {
  return testing::error_headlines([&] { Program(text, "f"); });
}

std::vector<Tuple> tuples_of(const std::string& text) {
  return compile(Program(text)).tuples();
}

TEST_CASE("states may be pasted as prose on one line") {
  CHECK(tuples_of("\xEF\xBB\xBFGame g\r\nRegisters a, b. Start (−1, 0) and go to S1.\r\n"
                  "State S1: Go to F1. State F1: (-2, +1) and go to S1. Go to S2. (-1, 0) and go "
                  "to S3. State S2: (-1, 0) and win. (0, -1) and win. State S3: (-1, 0) and win. "
                  "Go to F4. State S4: Go to F4. State F4: (+1, -1) and go to S4. Go to S5. "
                  "State S5: Go to F1. (b -1) and win. # done. really") ==
        tuples_of(testing::shipped_program("power_of_two")));
}

TEST_CASE("keywords are names wherever a name is wanted") {
  const Program program(
      "game game. registers when, and. start in state\n"
      "state state first: when when > 1 and and == 0: (and +1) and go to win\n"
      "state win: go to start'. state start': win");
  CHECK(testing::interpreted(program, {1, 3}, {}).outcomes == "LWW");
}

TEST_CASE("a syntax error shows its line and a caret") {
  CHECK_THROWS_WITH(Program("game g\nstart in A\nstate A: (-1) win", "f"),
                    "f:3:15: error: expected 'and', found 'win'\n"
                    "  state A: (-1) win\n"
                    "                ^");
}

TEST_CASE("one run reports broken rules and unknown names together") {
  CHECK(error_of("game g\nstart in Alpha\nstate Alpha:\n(-1 and win. (1) and acept\n"
                 "when n = 0: win\ngo to Alpa\nwin win\n(1000000000000000001) and win") ==
        "f:4:5: error: expected ',' or ')', found 'and'\n"
        "f:4:22: error: expected 'go to', 'win', 'accept' or 'reject', found 'acept'; did you mean "
        "'accept'?\n"
        "f:5:8: error: expected '==', '!=', '<', '<=', '>' or '>=', found '='\n"
        "f:6:7: error: unknown state 'Alpa'; did you mean 'Alpha'?\n"
        "f:7:5: error: expected a full stop or the end of the line, found 'win'\n"
        "f:8:2: error: this number is beyond the limit of 10^18");
}

TEST_CASE("a broken header causes no further errors") {
  CHECK(error_of("game g\nregister a\nstart in A\nstate A: (a -1) and win") ==
        "f:2:1: error: expected 'game', 'registers', 'define', 'expect', 'escape', 'start', "
        "'state', 'fn' or "
        "'main', found "
        "'register'; did you mean 'registers'?");
}

TEST_CASE("missing, repeated and misplaced lines are named") {
  CHECK(error_of("start in A. state A:") == "f:1:1: error: a program begins with 'game NAME'");
  CHECK(error_of("game g. state A:") ==
        "f:1:1: error: the program has no 'start' line, such as 'start in NAME'");
  CHECK(error_of("game g\ngame h") == "f:2:1: error: a program has only one 'game' line");
  CHECK(error_of("game g. start in A\nwin\nstate A:") ==
        "f:2:1: error: a rule must follow a 'state NAME:' line");
}

TEST_CASE("programs are told from tuple files") {
  CHECK(is_program("\xEF\xBB\xBF# note\r\n\r\nGAME g"));
  CHECK(is_program("state A: win"));
  CHECK_FALSE(is_program("# game g\n-1 0"));
  CHECK_FALSE(is_program("game -1, set +1"));
  CHECK_FALSE(is_program(""));
  for (const char* table :
       {"start,x\n-2,1", "state;heap\n-2;1", "start',x\n-2,1", "state heap\n-2 1",
        "Game of Nim\n\n(-2, 1)", "state\theap\ntake\t-2"}) {
    CHECK_FALSE(is_program(table));
  }
  CHECK(is_program("game g\nstart in A\nstate A:\n-1 and win"));
}

}  // namespace
}  // namespace vecgame
