#include "runtime/tools/repair/mend.hpp"

#include "tests/support/catch.hpp"

namespace vecgame {
namespace {

// The mended text, or else the reason.
std::string text_after(const std::string& text, Edit::Kind kind, const Tuple& tuple) {
  SourceTuples source_tuples;
  std::vector<std::string> warnings;
  const Game game = read_game(text, "f", warnings, &source_tuples);
  const Edit edit{.kind = kind, .term = nearest_term(source_tuples, tuple), .tuples = {tuple}};
  try {
    return mend(text, {{edit}, edited(source_tuples, edit).game(game), {}}, Budget());
  } catch (const Error& error) {
    return error.what();
  }
}

TEST_CASE("a tuple is dropped in the file's own notation") {
  const auto [text, mended] = GENERATE(table<std::string, std::string>({
      {"-1 0\n-2 0  # two\n", "-1 0\n# dropped by repair: -2 0  # two\n"},
      {"(-2, 0) and (-1, 0)  # both\n", "(-1, 0)  # both\n"},
      {"(-1/-2/-3, 0)\n", "(-1/-3, 0)\n"},
      {"(-t, 0) for t in 2..5\n", "(-t, 0) for t in 3..5\n"},
      {"subtract {(1, 0), (2, 0)}\n", "subtract {(1, 0)}\n"},
      {"# symmetry: (1 2)\n-1 0\n-2 0\n0 -2\n",
       "# symmetry: (1 2)\n-1 0\n# dropped by repair: -2 0\n# dropped by repair: 0 -2\n"},
      {"move,a,b\r\ntwo,-2,\r\none,-1,0\r\n", "move,a,b\r\none,-1,0\r\n"},
      {R"({"tuples": [[-2,0],  [-1,0]], "by": 2})", R"({"tuples": [[-1,0]], "by": 2})"},
      {"(-t, 0) for t in 1..3\n",
       "line 1 writes several tuples at once, and the edit does not fit it"},
  }));
  CHECK(text_after(text, Edit::Kind::drop, {-2, 0}) == mended);
}

TEST_CASE("a tuple is added in the file's own notation") {
  const auto [text, mended] = GENERATE(table<std::string, std::string>({
      {"-1 0  # one", "-1 0  # one\n-2 0  # added by repair\n"},
      {"S = {(-1,0), (0,-1)}\n", "S = {(-1,0), (0,-1), (-2, 0)}\n"},
      {"subtract {(1, 0)}\n", "subtract {(1, 0), (2, 0)}\n"},
      {"a;note;b\n-1;one;0\n", "a;note;b\n-1;one;0\n-2;;0\n"},
      {R"({"tuples": [[-1,0],[-1,0]]})", R"({"tuples": [[-1,0], [-2, 0],[-1,0]]})"},
      {R"({"tuples": [[-1,0]], "labels": ["one"]})", "the JSON would need more than one change"},
  }));
  CHECK(text_after(text, Edit::Kind::add, {-2, 0}) == mended);
}

}  // namespace
}  // namespace vecgame
