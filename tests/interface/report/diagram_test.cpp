// Pictures are judged as Graphviz lays them out.
#include "interface/report/graphs/diagram.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include <nlohmann/json.hpp>

#include "runtime/base/ascii.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shell.hpp"

namespace vecgame {
namespace {

using Layout = nlohmann::json;
using Texts = std::multiset<std::string>;

Layout layout_of(const std::string& arguments) {
  return Layout::parse(
      testing::Shell().run("vecgame graph programs/" + arguments + " 2> /dev/null | dot -Tjson"));
}

Layout layout_of_dot(const std::string& dot) {
  return Layout::parse(testing::Shell().run("printf %s '" + ascii::replaced(dot, {{"'", "'\\''"}}) +
                                            "' | dot -Tjson"));
}

// A line of text, from its baseline to the top of its capitals.
struct Lettering {
  std::string text;
  double left, right, bottom, top;
};

std::vector<Lettering> letterings(const Layout& layout) {
  std::vector<Lettering> lines;
  for (const char* kind : {"objects", "edges"}) {
    for (const Layout& part : layout.value(kind, Layout::array())) {
      double size = 0;
      for (const Layout& step : part.value("_ldraw_", Layout::array())) {
        if (step["op"] == "F") size = step["size"];
        if (step["op"] != "T") continue;
        const double width = step["width"];
        const double left = step["pt"][0].get<double>() - (step["align"] == "c" ? width / 2 : 0);
        const double bottom = step["pt"][1];
        lines.push_back({step["text"], left, left + width, bottom, bottom + 0.7 * size});
      }
    }
  }
  return lines;
}

Texts texts_of(const Layout& layout) {
  Texts texts;
  for (const Lettering& line : letterings(layout)) texts.insert(ascii::trimmed(line.text));
  return texts;
}

// Points along every edge, each a cubic Bézier spline, less than a letter apart.
std::vector<std::pair<double, double>> edge_points(const Layout& layout) {
  std::vector<std::pair<double, double>> points;
  for (const Layout& edge : layout["edges"]) {
    for (const Layout& step : edge.value("_draw_", Layout::array())) {
      if (step["op"] != "b") continue;
      const auto knots = step["points"].get<std::vector<std::array<double, 2>>>();
      for (std::size_t i = 0; i + 3 < knots.size(); i += 3) {
        const double span =
            std::hypot(knots[i][0] - knots[i + 3][0], knots[i][1] - knots[i + 3][1]);
        const int samples = 8 + static_cast<int>(span / 3);
        for (int sample = 0; sample <= samples; ++sample) {
          const double t = static_cast<double>(sample) / samples;
          const double s = 1 - t;
          const auto along = [&](std::size_t axis) {
            return s * s * s * knots[i][axis] + 3 * s * s * t * knots[i + 1][axis] +
                   3 * s * t * t * knots[i + 2][axis] + t * t * t * knots[i + 3][axis];
          };
          points.emplace_back(along(0), along(1));
        }
      }
    }
  }
  return points;
}

Texts crossed_texts(const Layout& layout) {
  const auto points = edge_points(layout);
  REQUIRE(!points.empty());
  Texts crossed;
  for (const Lettering& line : letterings(layout)) {
    const auto is_inside = [&](const std::pair<double, double>& point) {
      return line.left < point.first && point.first < line.right && line.bottom < point.second &&
             point.second < line.top;
    };
    if (std::ranges::any_of(points, is_inside)) crossed.insert(line.text);
  }
  return crossed;
}

TEST_CASE("pictures: an edge that crosses a label is noticed") {
  const Layout layout = layout_of_dot(
      R"(digraph { layout=neato; a [pos="0,0!"]; b [pos="4,0!"]; between [pos="2,0!"]; a -> b })");
  CHECK(crossed_texts(layout) == Texts{"between"});
}

TEST_CASE("pictures: no edge crosses a label") {
  const std::string arguments =
      GENERATE("power_of_two.vg", "power_of_two_guarded.vg", "odious_guarded.vg", "seven_state.vg",
               "records/primes_by_challenge.vg", "primes.vg", "perfect.vg", "primegame.vg",
               "primes.vg --kind machine", "power_of_two.vg --kind strategy --n 4",
               "power_of_two_guarded.vg --kind strategy --n 2",
               "cyclic.tuples --kind strategy --n 4", "subtract_1_3_4.tuples --n 7",
               "odious_guarded.vg --kind automaton", "subtract_1_3_4.tuples --kind automaton");
  INFO(arguments);
  const Texts crossed = crossed_texts(layout_of(arguments));
  CAPTURE(crossed);
  CHECK(crossed.empty());
}

TEST_CASE("pictures: programs fit a page") {
  // In points: A4 within its margins, or about A3 for a compiled machine.
  const auto [arguments, most_width, most_height] =
      GENERATE(table<std::string, double, double>({{"primes.vg", 540, 780},
                                                   {"perfect.vg", 540, 780},
                                                   {"power_of_two.vg", 540, 780},
                                                   {"primes.vg --kind machine", 1000, 1170}}));
  INFO(arguments);
  const Layout corner = Layout::parse("[" + layout_of(arguments)["bb"].get<std::string>() + "]");
  const double width = corner[2];
  const double height = corner[3];
  CHECK(width <= most_width);
  CHECK(height <= most_height);
  CHECK(std::max(width / height, height / width) < 2);
}

TEST_CASE("pictures: a flowchart's arrows are the program's control flow") {
  const Layout layout = Layout::parse(testing::Shell().run(R"(printf '%s\n' 'game g' 'main(n) {' \
    'while n > 9 {' 'n -= 2  # a {comment}' 'if n == 20 {' 'continue' '} else if n < 12 {' 'break' '}' \
    'f(n)' '}' 'accept' '}' 'fn f(x) {' 'if x == 15 {' 'reject' '}' '}' | vecgame graph - | dot -Tjson)"));
  const auto first_word = [&](const Layout& number) {
    const Layout part{{"objects", {layout["objects"][number.get<std::size_t>()]}}};
    return ascii::trimmed(letterings(part).at(0).text);
  };
  Texts arrows;
  for (const Layout& edge : layout["edges"]) {
    if (edge["style"] == "invis") continue;
    const bool is_back = edge["dir"] == "back";
    arrows.insert(first_word(edge[is_back ? "head" : "tail"]) + ">" +
                  first_word(edge[is_back ? "tail" : "head"]));
  }
  CHECK(arrows == Texts{"2>3",   "3>yes", "yes>4",  "4>5",    "5>yes", "yes>6",    "6>3",  "5>no",
                        "no>7",  "7>yes", "yes>8",  "8>12",   "7>no",  "no>10",    "10>3", "3>no",
                        "no>12", "14>15", "15>yes", "yes>16", "15>no", "no>return"});
  CHECK(texts_of(layout).contains("n -= 2"));
  CHECK(texts_of(layout).contains("if n < 12"));
}

TEST_CASE("pictures: a strategy names its moves and the player to move") {
  const Texts texts = texts_of(layout_of("cyclic.tuples --kind strategy --n 4"));
  CHECK(texts.contains("(-1, 0, 0, 1, 0, 0, 0, 0, 0)"));
  CHECK(texts.contains("W, first to move"));
  CHECK(texts.contains("L, second to move"));
  CHECK_FALSE(texts.contains("L, first to move"));
  CHECK_FALSE(texts.contains("W, second to move"));
  // From 4, a heap of 0 is one move away, or two.
  CHECK(texts_of(layout_of("subtract_1_3_4.tuples --n 4")).contains("L, either to move"));
}

TEST_CASE("pictures: any text stays text") {
  const std::string text = R"(<b>&amp; "x" \N \\ ']]> \)";
  Diagram diagram{.name = text};
  diagram.add("listed", {{"label", Listing{{7, text}}}});
  diagram.add(text, {{"label", text}});
  diagram.arrows = {{0, 1, text}, {1, 1, text}, {1, 1, text}};
  CHECK(texts_of(layout_of_dot(diagram.to_dot())).count(text) == 5);
}

}  // namespace
}  // namespace vecgame
