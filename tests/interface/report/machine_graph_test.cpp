#include "compiler/program.hpp"
#include "interface/report/graphs/diagram.hpp"
#include "interface/report/graphs/pictures.hpp"
#include "interface/report/graphs/symbols.hpp"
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
  CHECK(contains(dot, "[label=\"when n > 2\\nn\u00A0−1\""));
  CHECK(contains(dot, R"(style="dashed")"));
  CHECK(contains(dot, R"("win" -> "win win")"));
  CHECK(contains(dot, "Oval: second player moves"));
  CHECK_FALSE(contains(dot, "neither"));
}

TEST_CASE("the endings differ in outline, and not only in colour") {
  const auto outline = [](Ending ending) {
    DotAttributes look = ending_attributes(ending, "");
    std::erase_if(look, [](const auto& attribute) { return contains(attribute.first, "color"); });
    return look;
  };
  CHECK(outline(Ending::accept) != outline(Ending::reject));
  CHECK(outline(Ending::accept) != outline(Ending::win));
  CHECK(outline(Ending::reject) != outline(Ending::win));
}

TEST_CASE("labels are wrapped at joints, and cut between characters") {
  CHECK(wrapped("(-2, +1) and go to S1 (line 11)", 30) == "(-2, +1) and go to S1\n(line 11)");
  CHECK(wrapped("unbreakable", 4) == "unbreakable");
  CHECK(wrapped(std::string(399, 'x') + "é", 30) == std::string(399, 'x') + "…");
}

}  // namespace
}  // namespace vecgame
