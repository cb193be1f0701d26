#include <random>
#include <set>

#include <vecgame/game.hpp>

#include "tests/support/catch.hpp"

using namespace vecgame;

namespace {

using Texts = std::vector<std::string>;
using Tuples = std::vector<Tuple>;

std::string refusal(const std::string& text) {
  try {
    return "read as " + write_game(read_game(text, "f"));
  } catch (const Error& error) {
    return error.what();
  }
}

}  // namespace

TEST_CASE("tuples are read however they are laid out") {
  for (const char* text : {
           "-1 0\n2 1\n-1 0",
           "\xEF\xBB\xBF−1\t0\r\n\r\n+2\t1\r\n",
           "-1;0;\n2;1;",
           "[-1,0] [2,1]",
           "{(-1,0),\n (2,1)}",
           "[[\n-1,\n0\n],\n[2, 1.0]]",
           "$S_1=$ (-1,0) and (2,1).",
           "a b\n-1 0\n2 1",
           "# COORDINATES: a' S(1,2)\na' -1\nS(1,2) +1, a' 2",
           "Problem 6,,\n,,\nmove,a,S(1,2)\ntake 1,-1,\n\"x, y\",\"2\",1",
           "move,a,b\n\"#1\",-1,0\n\"#2\",2,1",
           "take,-1,0\ngive,2,1",
           R"({"Tuples": [[-1, 0], [2, 1]], "author": "me"})",
       }) {
    INFO(text);
    CHECK(read_game(text).tuples() == Tuples{{-1, 0}, {2, 1}});
  }
}

TEST_CASE("alternatives and symmetries multiply a row") {
  const Game game = read_game("# symmetry: (1 2 3)\nS = (-1/-2,1,0)");
  CHECK(game.tuples() ==
        Tuples{{-1, 1, 0}, {0, -1, 1}, {1, 0, -1}, {-2, 1, 0}, {0, -2, 1}, {1, 0, -2}});
  CHECK(game.labels() == Texts(6, "S"));
  CHECK(read_game("# symmetry: (1 2)\n# symmetry: (2 3)\n1 2 3").tuples().size() == 6);
}

TEST_CASE("a mistake is an error at its place, never a title or a label") {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"1O 2\n3 4", "f:1:1: error: expected a whole number, not '1O'"},
           {"O 2\n3 4", "f:1:1: error: expected a whole number"},
           {"(O,2)\n(3,4)", "f:1:2: error: expected a whole number"},
           {"1 1.5", "f:1:3: error: expected a whole number"},
           {"a,b\n1,--1", "f:2:3: error: expected a whole number"},
           {"a,b\n1,O\n2,", "f:2:3: error: expected a whole number"},
           {"a,b\n1,2\n1,2,3", "f:3:1: error: this tuple has length 3"},
           {"1 2\n3", "f:2:1: error: this tuple has length 1"},
           {"a,b\n#REF!,1\n1,2", "f:2:1: error: this cell holds a spreadsheet's error"},
           {"#,a\n1,-1", "may number the rows"},
           {"1,,2", "f:1:3: error: an entry is missing"},
           {"[1 2; 3 4]", "mixes separators"},
           {"move,a\n1,-1\n2,-2", "may be a coordinate or the labels"},
           {"# coordinates: heap b\nhaep -1", "f:2:1: error: unknown coordinate 'haep'"},
           {"# symetry: (1 2)\n1 2", "did you mean 'symmetry'?"},
           {"# range: 5..1\n1", "a range goes upwards"},
           {"1000000000000000001", "beyond the limit"},
           {R"({"tuples": [[1.5]]})", "tuple 1 holds 1.5"},
           {R"({"tuples": [[18446744073709551615]]})", "not a whole number"},
           {R"({"tuples": [[1], ]})", "f:1:18: error: this is not JSON"},
           {std::string(100'000, '['), "nested too deeply"},
           {"{\"tuples\":" + std::string(100'000, '['), "nested too deeply"},
           {"", "there are no tuples"},
       }) {
    INFO(text.substr(0, 80) << "\n" << refusal(text));
    CHECK(contains(refusal(text), message));
  }
}

TEST_CASE("growth past the limit is refused before it happens") {
  std::string row;
  for (int column = 0; column < 70; ++column) row += "0/1 ";
  CHECK(contains(refusal(row), "the limit"));
}

TEST_CASE("a written game reads back the same, whatever its names") {
  const Texts pieces{"a", "label", "Total", "1",  "-", "+", "=", "@", "\"", "'",       "\\", "%",
                     "_", "#",     "\n",    "\t", " ", ",", ";", "(", ")",  "expect:", "−",  "é"};
  std::mt19937 random(1);
  const auto text = [&](unsigned least) {
    std::string result;
    for (auto n = least + random() % 4; n > 0; --n) result += pieces[random() % pieces.size()];
    return result;
  };
  for (int trial = 0; trial < 3000; ++trial) {
    std::set<std::string> names;
    for (auto n = 1 + random() % 3; n > 0; --n) names.insert(text(1));
    Tuples tuples(random() % 4, Tuple(names.size()));
    Texts labels;
    for (Tuple& tuple : tuples) {
      for (auto& entry : tuple)
        entry = random() % 9 == 0 ? -max_entry : Tuple{-1, 0, 2}[random() % 3];
      labels.push_back(text(0));
    }
    Game game({names.begin(), names.end()}, tuples, labels);
    game.expect = text(0);
    if (trial % 2 == 0) game.range = {1, trial + 1};
    for (const Format format : {Format::tuples, Format::csv, Format::json}) {
      const std::string file = write_game(game, format);
      INFO(file);
      REQUIRE(write_game(read_game(file), Format::json) == write_game(game, Format::json));
    }
  }
}
