#include <vecgame/fractran.hpp>

#include "compiler/fractran/fractions.hpp"
#include "compiler/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"

namespace vecgame {
namespace {

struct Asked {
  std::string input;
  std::string times = "1";
  std::string accept;
  std::optional<std::string> expect;
};

std::string translate(const std::string& fractions, const Asked& asked,
                      std::vector<std::string>* warnings = nullptr) {
  FractranRequest request{{fractions, "f"},
                          {asked.input, "--input"},
                          {asked.times, "--times"},
                          {asked.accept, "--accept"}};
  if (asked.expect) request.expect = {*asked.expect, "--expect"};
  if (warnings != nullptr)
    request.warn = [&](std::string_view warning) { warnings->emplace_back(warning); };
  return fractran(request);
}

std::string outcomes(const std::string& fractions, const Asked& question, std::int64_t last = 1) {
  const Program program(translate(fractions, question), "f");
  return testing::interpreted(program, {1, last}, {}).outcomes;
}

std::string error_of(const std::string& fractions, const Asked& question) {
  return testing::error_headlines([&] { translate(fractions, question); });
}

TEST_CASE("published FRACTRAN programs halt where they should") {
  CHECK(outcomes("3/2", {"12", "1", "p2 == 0 and p3 == 3"}) == "W");
  CHECK(outcomes("455/33 11/13 1/11 3/7 11/2 1/3",
                 {"2", "9", "p5 == 2 * n and p2 + p3 + p7 + p11 + p13 == 0"}, 4) == "WWWW");
  CHECK(outcomes("33/20 5/11 13/10 1/5 2/3 10/7 7/2", {"2", "1", "p13 == 1"}, 9) == "WWLWLLLWL");
  CHECK(outcomes("5/6 7/2", {"12", "1", "p5 == 1 and p7 == 1 and p2 + p3 == 0"}) == "W");
  CHECK(outcomes("6/4", {"2", "1", "p2 == 0 and p3 == 1"}) == "W");
  CHECK(outcomes("3/(2*2)", {"2", "1", "p2 == 1 and p3 == 0"}) == "W");
}

TEST_CASE("every FRACTRAN notation reads the same") {
  const std::vector<Exponents> expected{{{2, -1}, {3, 2}, {5, 1}, {7, -1}}, {{3, -1}}, {{7, 1}}};
  for (const char* text :
       {"45/14, 1/3, 7/1", "[45/14 1/3 7]", "{\n45/14 # one\n1/3\n7\n}\n", "3^2*5/(2*7), 1/3, 7",
        "3**2 * 5 / 2 * 7 1 / 3 7", "(45/14, 1/3, 7)", "[(45,14), (1, 3), (7,1)]",
        "(45,14) (1,3) (7,1)", "((45,14),(1,3),(7,1))", "[[45,14],[1,3],[7,1]]",
        "[45,14]\n[1,3]\n[7,1]", "(45/14), (1/3), (7)", "(9*5)/14; 1/3; 7.", "((9*5)/14, 1//3, 7)",
        R"((9\cdot 5)/14, 1/3, 7)", R"((9 \times 5)/14,\,1/3, 7)",
        R"($\dfrac{45}{14}$, $\tfrac{1}{3}$, $7$)",
        R"(\[ \left\{ \frac{45}{14},\ \frac{1}{3},\quad 7 \right\} \])",
        R"(\left( \frac{3^{2} \cdot 5}{14}, \frac{1}{3}, \frac{7}{1} \right))"}) {
    std::vector<Exponents> found;
    for (const Fraction& each : read_fractions(Source("f", text))) found.push_back(each.exponents);
    CHECK(found == expected);
  }
}

TEST_CASE("FRACTRAN exponents, unused primes and long programs") {
  CHECK(outcomes("3/2^999999999", {"4", "2^999999999", "p3 == 1 and p2 == 2 and p17 == 0"}) == "W");
  CHECK(outcomes("1", {"2", "1", "true"}) == "D");
  std::string fractions = "3/2";
  for (int count = 2; count <= 201; ++count) {
    fractions.insert(0, "5/7 ");
    if (count >= 198) CHECK(outcomes(fractions, {"2", "1", "p3 == 2"}, 3) == "LWL");
  }
}

TEST_CASE("a FRACTRAN program may be long and use many primes") {
  std::string fractions;
  for (int number = 2; number < 8000; ++number) {
    fractions += std::to_string(number * 1024) + " / " + std::to_string(number + 1) + ",\n";
  }
  REQUIRE(fractions.size() > 120'000);
  CHECK(contains(translate(fractions, {"2", "1", "true"}), "let p7993 = 0"));
}

TEST_CASE("a whole number before the last FRACTRAN fraction draws a warning") {
  for (const auto& [text, count] : {std::pair{"7 11\n2 3", 1U}, {"6/3 1/2", 1U}, {"1/2 55", 0U}}) {
    std::vector<std::string> warnings;
    translate(text, {"2", "1", "true"}, &warnings);
    CHECK(warnings.size() == count);
  }
}

TEST_CASE("FRACTRAN mistakes have a position") {
  const Asked plain{"2", "1", "true"};
  CHECK(contains(error_of(R"(3/2, 7/5\,115)", plain), "f:1:9: error: expected a comma, or"));
  CHECK(error_of("", plain) == "f:1:1: error: expected a fraction, found the end of the line");
  CHECK(error_of("3/0", plain) == "f:1:3: error: FRACTRAN's numbers must be positive");
  CHECK(error_of("3/2/5", plain) == "f:1:4: error: expected a fraction, found '/'");
  CHECK(error_of("[3/2}", plain) == "f:1:5: error: expected a fraction or ']', found '}'");
  CHECK(error_of("2^9999999999", plain) ==
        "f:1:3: error: this exponent is beyond the limit of 10^9");
  CHECK(contains(error_of("1/4295098369", plain), "f:1:3: error: this number is too hard"));
  CHECK(error_of("3/2", {"2", "1", "p4"}) ==
        "--accept:1:1: error: 'p4' names no exponent, since 4 is not prime");
  CHECK(error_of("3/2", {"2/3", "1", "p2"}) ==
        "--input:1:2: error: expected '*' or the end of the number, found '/'");
}

}  // namespace
}  // namespace vecgame
