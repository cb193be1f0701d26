#include "runtime/formats/sequence.hpp"

#include <vecgame/error.hpp>

#include "tests/support/catch.hpp"

using namespace vecgame;

TEST_CASE("lists of inputs are read as they are pasted") {
  for (const char* text : {"2, 5, 300, ...", "2,5,300...", "2, 5, 300.", "{2, 5, 300, \u2026}",
                           "2,\u00A05,\u00A0300", "300 2 5 5 2", "2 5 300 . . . # and so on",
                           "-1 2\n0 5\n1 300\n", "# b-file\n7 2\n8 2\n9 5\n10 300", "n\n2\n5\n300",
                           "Winning inputs,\n\"N\",\n2,\n5,\n300,"}) {
    INFO(text);
    CHECK(read_sequence(Source("f", text)).terms == std::set<std::int64_t>{2, 5, 300});
  }
  CHECK(read_sequence(Source("f", "100,200,\n300,400")).terms.size() == 4);
  CHECK(read_sequence(Source("f", "1 3 3 1 1 3 1 3")).terms.size() == 2);
  CHECK(read_sequence(Source("f", "1,1,1,1")).terms.size() == 1);
  CHECK(read_sequence(Source("f", "201\n101 103\n")).terms.size() == 3);
  CHECK(read_sequence(Source("f", "301,\n101,201")).terms.size() == 3);
  CHECK(read_sequence(Source("f", "3, 1, 3, 1, 1")).terms.size() == 2);
}

TEST_CASE("lists of something other than inputs are refused") {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"1 1\n2 0\n3 1", "flags or values"},
           {"1, 0, 0, 1", "flags or values"},
           {"0 1 2 0 1 2 0", "flags or values"},
           {"1 1\n2 2\n3 1\n4 4\n5 1\n6 2", "flags or values"},
           {"729, 2,187", "f:1:6: error: this may be one number or two"},
           {"729\n2,187\n", "f:2:1: error: this may be one number or two"},
           {"729, 2\u202F187", "f:1:6: error: this may be one number or two"},
           {"512, 1,024", "this may be one number or two"},
           {"1, 2, 512, 1,024, 2,048", "this may be one number or two"},
           {"4,096", "f:1:1: error: this may be one number or two"},
           {"1, 2, ..., 9", "f:1:7: error: dots can only end the list"},
           {"1, 2.5", "f:1:4: error: expected a natural number"},
           {"1-5", "f:1:1: error: expected a natural number"},
           {"n\nNaN\n2", "f:2:1: error: expected a natural number"},
           {"O\n2", "f:1:1: error: expected a natural number"},
           {"n\n#DIV/0!\n2", "f:2:1: error: this cell holds a spreadsheet's error"},
           {"1\n#N/A\n4", "f:2:1: error: this cell holds a spreadsheet's error"},
           {"a,b\n1,2\n4,7\n", "f:1:1: error: this heads several columns"},
           {"1, -2", "f:1:4: error: an input cannot be negative"},
       }) {
    INFO(text);
    CHECK_THROWS_WITH(
        read_sequence(Source("f", text)),
        Catch::Matchers::Predicate<std::string>(
            [part = message](const std::string& what) { return contains(what, part); }));
  }
}
