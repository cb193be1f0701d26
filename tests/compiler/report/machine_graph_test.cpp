#include "compiler/report/machine_graph.hpp"

#include "compiler/program.hpp"
#include "tests/support/catch.hpp"

namespace vecgame {
namespace {

TEST_CASE("the machine graph tells players, guards and wins apart without colour") {
  const std::string dot = machine_graph(
      Program("game g. start in A. state A: when n > 2: (-1) and go to win. state win: win")
          .contents()
          .machine);
  CHECK(contains(dot, R"("A" [shape="box")"));
  CHECK(contains(dot, R"("win" [shape="ellipse")"));
  CHECK(contains(dot, R"("A" -> "win" [label="[n > 2]\nn −1")"));
  CHECK(contains(dot, R"(style="dashed")"));
  CHECK(contains(dot, R"("win" -> "win win")"));
  CHECK(contains(dot, "○ second player moves"));
  CHECK_FALSE(contains(dot, "unreachable"));
}

}  // namespace
}  // namespace vecgame
