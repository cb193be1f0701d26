#include <algorithm>
#include <optional>
#include <random>

#include <fmt/ranges.h>
#include <vecgame/game.hpp>

#include "tests/support/catch.hpp"

using namespace vecgame;

namespace {

using Texts = std::vector<std::string>;
using Tuples = std::vector<Tuple>;

// The tuples and then the warnings, or else the error.
std::string reading(const std::string& text) {
  try {
    Texts warnings;
    const Game game = read_game(text, "f", warnings);
    return fmt::format("{}{}", game.tuples(), fmt::join(warnings, "\n"));
  } catch (const Error& error) {
    return error.what();
  }
}

struct Shape {
  Texts headings;
  std::optional<std::size_t> label_column;
  bool has_header = true;
  // Whether a header's worth of words in the first row can be told from a title above a header.
  bool is_sure = true;
};

struct Table {
  std::vector<Texts> rows;
  Tuples shown;  // one for each row
};

Table random_table(const Shape& shape, std::mt19937& random) {
  const Texts labels{"take", "give back", "\"swap, twice\"", "take 2", "\"#7\""};
  Table table;
  for (auto count = 2 + random() % 3; table.rows.size() < count;) {
    Texts& row = table.rows.emplace_back();
    Tuple& tuple = table.shown.emplace_back();
    for (std::size_t column = 0; column < shape.headings.size(); ++column) {
      if (column != shape.label_column) tuple.push_back(static_cast<int>(random() % 19) - 9);
      row.push_back(column == shape.label_column ? labels[random() % labels.size()]
                                                 : std::to_string(tuple.back()));
    }
  }
  return table;
}

void erase_at(auto& values, std::size_t index) {
  values.erase(values.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace

TEST_CASE("tables: a row or column that could be a move is never dropped silently") {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"name,x,y\nfirst,#REF!,3\nsecond,-1,0", "f:2:7: error: this cell holds a spreadsheet"},
           {"name,x\nfirst,soon\nsecond,-1", "f:1:1: warning: this line is read as a title"},
           {"x,note\nsoon,first\n-1,second", "f:2:1: warning: this row has no entry"},
           {"name,x\nfirst,4\nsecond,soon\nthird,5", "f:3:1: error: this may be the header"},
           {"move,x\nfirst,4\nsecond,soon\nthird,-5", "[[4], [-5]]f:3:1: warning: this row has no"},
           {"x,y\nErr:509,Err:509\n-1,0", "f:2:1: error: this cell holds a spreadsheet"},
           {"x;y\n-3;#N/A\n-4;#N/A", "f:2:4: error: this cell holds a spreadsheet"},
           {"-3,#NUM!\n-4,#NUM!", "f:1:4: error: this cell holds a spreadsheet"},
           {"-3,NaN\n-4,NaN", "f:1:4: error: this cell holds a spreadsheet"},
           {"x,y\n-3,(1)\n-4,(2)", "f:1:3: warning: this column holds no numbers"},
           {"what,x\nfirst,soon\nsecond,-1", "f:1:1: warning: this line is read as a title"},
           {"x\nsoon\n-1", "f:1:1: warning: this line is read as a title"},
           {"name,x\nfirst,-3\n#2,-4", "f:3:1: error: this may be a move or a comment"},
           {"name,x\n#1,-3\nsecond,-4", "f:2:1: error: this may be a move or a comment"},
           {"name,x\n#1,-3\n#2,-4", "a row that starts with '#' is a comment"},
           {"name,x\nfirst,-3\n#b,-4", "f:3:1: warning: this row is read as a comment"},
           {"name,x\nfirst,-3\n#2 coins,-2", "f:3:1: warning: this row is read as a comment"},
           {"x,y\n-3,0\n#####,1", "f:3:1: error: this cell holds a spreadsheet"},
           {"take # 1,-1\ntake two,-2", "f:1:10: error: this heading is a number"},
           {"sep=;\n-1,5\n", "f:2:3: error: expected one number in this cell"},
           {"Steps: -2, -5", "f:1:8: error: this may be an entry, or the end of a label"},
           {"one: 1, -1\ntwo: 0, -2", "f:1:6: error: this may be an entry"},
           {"Take -2,-1\nTake -3,-1", "f:1:6: error: this may be an entry"},
           {"move,up,down\nx,-1,0\nmove,down,up\ny,-2,0",
            "f:3:6: error: this heads another column"},
           {"-2 0\n\uFF0D\uFF11 \uFF10\n0 -1", "f:2:1: error: "},
           {"# symmetry (1 2)  # swap\n-2 0", "[[-2, 0]]f:1:3: warning: this line is passed over"},
           {"Entries are in [-3, 3]:\n-2 0", "[[-2, 0]]f:1:17: warning: this stands among words"},
           {"sep=|\n-1|5\n", "f:1:5: error: cells must be divided by"},
           {"{2, 5, 7}", "for the subtraction game write subtract {2, 5, 7}"},
           {"-2, -5", "on 2 heaps; for the subtraction game write subtract {2, 5}"},
           {"2\n5\n", "a draw; for the subtraction game write subtract {2, 5}"},
       }) {
    INFO(text << "\n" << reading(text));
    CHECK(contains(reading(text), message));
  }
}

TEST_CASE("tables: what is plainly a title, a comment or a label draws no warning") {
  for (const char* text : {
           "sep=;\n-3;0\n-4;1",
           "\"sep=,\"\r\nx,y\r\n-3,0\r\n-4,1",
           "My game,,\nname,x,y\n# old,-9,9\nfirst,-3,0\n#a remark, \"unclosed\nsecond,-4,1",
           "x,y\n#-9,9\n-3,0\n#9,9\n####\n-4,1",
           "x,y,label\n-3,0,#1\n-4,1,Err:502",
           "first,-3,0\nsecond,-4,1",
           "\"take -3\",-3,0\ntake 4,-4,1",
           "move,a,b\nexpect (x),-3,0\nrange 1..2,-4,1",
           "# expect to lose (often)\nSymmetry (both): (-3, 0)\n(-4, 1)",
       }) {
    CHECK(reading(text) == "[[-3, 0], [-4, 1]]");
  }
  CHECK(reading("# coordinates: x y\n-2 -5") == "[[-2, -5]]");
}

TEST_CASE("tables: an error value is refused at its cell") {
  for (const auto& [text, place] :
       std::vector<std::pair<std::string, std::string>>{{"a,b\n#NV,#NV\n-2,1", "2:1"},
                                                        {"a,b\n#NV,#N/A\n-2,1", "2:1"},
                                                        {"a,b\n-1,0\n,#NV", "3:2"},
                                                        {"a,b\n####,\n-2,1", "2:1"},
                                                        {"-2,1\n#\u00A1VALOR!,1", "2:1"},
                                                        {"-1;0;#NV\n-2;1;#NV", "1:6"},
                                                        {"-1,0,####\n-2,1,####", "1:6"},
                                                        {"-1,NA\n-2,NA", "1:4"},
                                                        {"-1,None\n-2,inf", "1:4"},
                                                        {"-1,Err:502\n-2,NA", "1:4"}}) {
    INFO(text << "\n" << reading(text));
    CHECK(contains(reading(text), "f:" + place + ": error: this cell holds a spreadsheet"));
  }
}

TEST_CASE("tables: labels, comments and titles are told apart") {
  for (const char* text :
       {"take #1,-1\n,-2", "take #1,-1\ntake two,-2", "move,a\ntake #1,-1\ntake #2,-2",
        "label,inf\nNone,-1\nNA,-2", "label,'1\nx,-1\ny,-2"}) {
    CHECK(read_game(text, "f").tuples() == Tuples{{-1}, {-2}});
  }
  for (const char* text : {"a, b # the heaps, 2 in all\n(-1, 0)",
                           "My game, v2 # by Smith, 2015\n\n-1 0", "Title, sub # say, \"hi\n\n-1 0",
                           "-1 0 #N/A here", "#TODO!\n-1 0 #WIN!", "####\n-1 0 ####"}) {
    CHECK(reading(text) == "[[-1, 0]]");
  }
  for (const char* text :
       {"Name,Alice\n\nrule,a\ntake,-1", "Note,all moves are legal\n\naction,heap\ntake,-1",
        "Description,my game\naction,heap\ntake,-1"}) {
    CHECK(read_game(text, "f").tuples() == Tuples{{-1}});
  }
}

TEST_CASE("tables: after one cell or row is damaged, the game is the one shown, or an error") {
  const std::vector<Shape> shapes{{{"move", "a", "b"}, 0},
                                  {{"move", "a"}, 0},
                                  {{"a", "label"}, 1},
                                  {{"a", "note", "b", "c"}, 1},
                                  {{"a", "b", "c"}, std::nullopt, true, false},
                                  {{"what", "a", "b"}, 0, true, false},
                                  {{"", "", ""}, 0, false},
                                  {{"", ""}, std::nullopt, false}};
  const Texts spoilers{"#DIV/0!", "#N/A", "Err:502", "1O",  "O",  "oops",
                       "?",       "1.5",  "-",       "=A1", "(2)"};
  std::mt19937 random(5);
  int games = 0;
  for (int trial = 0; trial < 20'000; ++trial) {
    const Shape& shape = shapes[random() % shapes.size()];
    auto [rows, shown] = random_table(shape, random);
    bool has_header = shape.has_header;
    const std::size_t row = random() % rows.size();
    const std::size_t column = random() % shape.headings.size();
    const bool is_label = column == shape.label_column;
    const std::size_t entry = column - (shape.label_column.value_or(column) < column ? 1 : 0);
    const std::string& spoiler = spoilers[random() % spoilers.size()];
    Texts headings = shape.headings;
    bool shows_game = true;
    bool is_row_spoilt = false;
    switch (random() % 8) {
      case 0: erase_at(rows, row), erase_at(shown, row); break;
      case 1:
        rows[row][0] = (random() % 2 == 0 ? "# " : "#") + rows[row][0];
        erase_at(shown, row);
        break;
      case 2:
        rows[row][column] = "";
        if (!is_label) shown[row][entry] = 0;
        shows_game = is_label || has_header;
        if (rows[row] == Texts(rows[row].size())) erase_at(shown, row);
        break;
      case 3: erase_at(rows[row], column), shows_game = is_label; break;
      case 4: rows[row][column] = spoiler, shows_game = is_label; break;
      case 5:
        std::ranges::fill(rows[row], spoiler), shows_game = false, is_row_spoilt = true;
        break;
      case 6: has_header = false; break;
      default: headings[column] = spoiler;
    }
    const std::string separator(1, ",;\t"[random() % 3]);
    std::string text = has_header ? fmt::format("{}\n", fmt::join(headings, separator)) : "";
    if (has_header && random() % 2 == 0) text = fmt::format("A game{}\n{}", separator, text);
    const std::size_t line = std::ranges::count(text, '\n') + row + 1;
    for (const Texts& cells : rows) text += fmt::format("{}\n", fmt::join(cells, separator));

    Texts warnings;
    std::optional<Game> game;
    try {
      game = read_game(text, "f", warnings);
    } catch (const Error&) {
      continue;
    }
    INFO(text << reading(text));
    ++games;
    if (row < rows.size() && fmt::format("{}", fmt::join(rows[row], "")) == "\"#7\"") {
      // With no entry left, this is how a spreadsheet saves a comment.
      CHECK((shape.label_column != 0U || contains(reading(text), "read as a comment")));
      continue;
    }
    if (contains(reading(text), "this row numbers the columns")) {
      CHECK((!has_header && shows_game && shown[0][0] == 0 && shown[0][1] == 1));
      erase_at(shown, 0);
    } else if (contains(reading(text),
                        fmt::format("f:{}:1: warning: this row has no entry", line))) {
      // A row that has lost every entry is a note.
      CHECK((is_row_spoilt || shown[row].size() == 1));
      erase_at(shown, row);
    } else if (!shows_game) {
      // Only a first row with no number left can pass for a header, and one above draws a warning.
      CHECK(row == 0);
      CHECK((!has_header || (!shape.is_sure && contains(reading(text), "read as a title"))));
      shown.erase(shown.begin());
    }
    CHECK(game->tuples() == Game(Texts(shown[0].size()), shown).tuples());
  }
  CHECK(games > 5000);
}
