#include "compiler/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"

namespace vecgame {
namespace {

std::string check_error(const std::string& text) {
  return testing::error_headlines([&] { Program("game g\n" + text, "f"); });
}

TEST_CASE("names and deltas are checked") {
  CHECK(check_error("registers heap, b, b\nexpect heap > 1\nstart (0, 1, 0) and go to A\nstate A:\n"
                    "(1) and win\n(hep -1) and win\n(b -1, b +1) and win\nstate A:") ==
        "f:2:20: error: register 'b' is already declared on line 2\n"
        "f:3:8: error: unknown name 'heap'; the input is called 'n'\n"
        "f:4:7: error: the opening move must lower the first register, 'heap'; to leave it as it "
        "is, write 'start in A'\n"
        "f:6:1: error: expected 3 numbers, one for each register, found 1\n"
        "f:7:2: error: unknown register 'hep'; did you mean 'heap'?\n"
        "f:8:8: error: the delta changes 'b' twice\n"
        "f:9:7: error: state 'A' is already declared on line 5");
}

TEST_CASE("turn annotations are checked") {
  CHECK(check_error("start in A\nstate A first: go to A") ==
        "f:3:7: error: state 'A' is marked 'first', but the second player can come to move in it");
}

TEST_CASE("an unreachable state is a warning") {
  CHECK(
      Program("game g. start in A. state A:\nstate B:", "f").warnings() ==
      std::vector<std::string>{"f:2:7: warning: state 'B' is unreachable\n  state B:\n        ^"});
}

TEST_CASE("escape clauses take only the forms that they can express") {
  const std::string errors =
      check_error("escape 4..0\nstart in A\nstate A: when n > 1: accept. go to A");
  CHECK(contains(errors, "f:2:8: error: the range is empty"));
  for (const std::string form : {"'start in'", "'when'", "'accept'", "a self-loop"}) {
    CHECK(contains(errors, form + " cannot be used with 'escape'"));
  }
}

}  // namespace
}  // namespace vecgame
