#include <fmt/format.h>

#include "compiler/program.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"

namespace vecgame {
namespace {

std::string error_of(const std::string& text) {
  return testing::error_headlines([&] { Program("game g\n" + text, "f"); });
}

std::string repeated(const std::string& text, int count) {
  std::string all;
  for (; count > 0; --count) all += text;
  return all;
}

// f1 to f<count>, where `body` calls the function before as {0}. Nothing calls the last.
std::string chain(int count, const std::string& body) {
  std::string text = "main(n) { accept }\nfn f0() { return 1 }\n";
  for (int i = 1; i <= count; ++i) {
    text += fmt::format("fn f{}() {{ return {} }}\n", i,
                        fmt::format(fmt::runtime(body), fmt::format("f{}()", i - 1)));
  }
  return text;
}

TEST_CASE("structured syntax errors are all reported") {
  CHECK(error_of("main(n) {\nlet 2 = 1\nif n = 1 { acept }\nwhile n {} else {}\nn 1\nreject 2\n") ==
        "f:2:9: error: this '{' is never closed\n"
        "f:3:5: error: expected the name of a variable, found '2'\n"
        "f:4:6: error: expected '==', found '='\n"
        "f:4:12: error: expected a statement, found 'acept'; did you mean 'accept'?\n"
        "f:5:12: error: 'else' must follow the '}' of an 'if'\n"
        "f:6:1: error: expected a statement, found 'n' without '=', '+=', '-=' or '('\n"
        "f:7:8: error: expected the end of the statement, found '2'");
  CHECK(error_of("mainn(n) {\naccept\n}") ==
        "f:2:1: error: expected 'fn' or 'main', found 'mainn'; did you mean 'main'?");
  CHECK(error_of("fn f() {}") ==
        "f:1:1: error: the program has functions but no 'main(n) { ... }'");
  CHECK(error_of("main(n) { accept }\nmain(n) { accept }") ==
        "f:3:1: error: a program has only one 'main'");
}

TEST_CASE("structured names are checked") {
  CHECK(error_of("fn half(x, x) { return x / 2 }\nfn half() {}\nmain(n) {\n"
                 "let count = hlf(n); let count = cont\nif n { let m = half(1) }\n"
                 "m = is_prime(n, 1) + 2 ^ 1000000000000000001\naccept }") ==
        "f:2:12: error: parameter 'x' is already declared on line 2\n"
        "f:3:4: error: function 'half' is already declared on line 2\n"
        "f:5:13: error: unknown function 'hlf'; did you mean 'half'?\n"
        "f:5:25: error: variable 'count' is already declared on line 5\n"
        "f:5:33: error: unknown variable 'cont'; did you mean 'count'?\n"
        "f:6:16: error: 'half' takes 2 arguments, not 1\n"
        "f:7:1: error: unknown variable 'm'; declare it with 'let m = ...'\n"
        "f:7:5: error: 'is_prime' takes 1 argument, not 2\n"
        "f:7:26: error: this number is beyond the limit of 10^18");
}

TEST_CASE("structured control flow is checked") {
  CHECK(error_of("fn f(x) { if x { return g() } else if x { return } }\nfn g() { f(1) }\n"
                 "main(n) {\nif n { return }\nif n { continue }\nwhile true { break } }") ==
        "f:2:4: error: 'f' can reach its end without a 'return'\n"
        "f:2:25: error: 'g' does not return a value\n"
        "f:2:43: error: this 'return' needs a value, since 'f' returns one elsewhere\n"
        "f:3:10: error: functions may not recurse: f -> g -> f\n"
        "f:4:1: error: the end of 'main' can be reached; finish with 'accept' or 'reject'\n"
        "f:5:8: error: 'main' cannot return; end it with 'accept' or 'reject'\n"
        "f:6:8: error: 'continue' is outside any loop");
  CHECK(error_of("fn stop() { reject }\nmain(n) { while 1 { while n { n = stop(); break } } }")
            .empty());
}

TEST_CASE("choices and ranges are checked") {
  CHECK(error_of("main(n) {\nfirst chooses n in 0..1\nsecond chooses a in a..b\n"
                 "for i in 1..i { let i = 0 }\nfor j in 1..n { accept }\nn = j }") ==
        "f:2:1: error: the end of 'main' can be reached; finish with 'accept' or 'reject'\n"
        "f:3:15: error: variable 'n' is already declared on line 2\n"
        "f:4:21: error: unknown variable 'a'\n"
        "f:4:24: error: unknown variable 'b'\n"
        "f:5:13: error: unknown variable 'i'\n"
        "f:7:5: error: unknown variable 'j'");
  CHECK(error_of("main(n) { first chooses a in 1\naccept }") ==
        "f:2:31: error: expected an operator or '..', found the end of the line");
}

TEST_CASE("what belongs to claims or to other languages gets one message that shows ours") {
  for (const auto& [line, ours] : std::vector<std::pair<std::string, std::string>>{
           {"if exists a in 0..n: a == n { reject }", "'first chooses a in A..B'"},
           {"n = forall a in 0..n: a", "'second chooses a in A..B'"},
           {"n = sum a in 0..n: a", "'for a in A..B { total += ... }'"},
           {"n = twice(n)", "'fn twice(...) { return ... }'"},
           {"n++", "'n += 1'"},
           {"n--;", "'n -= 1'"},
           {"++n", "'n += 1'"},
           {"let a = n++", "'n += 1'"},
           {"if n { n = 1 } elif n > 1 { n = 2 }", "'} else if CONDITION {'"},
           {"if n { n = 1 } elif (n > 1) { n = 2 }", "'} else if CONDITION {'"},
           {"for (let i = 0; i < n; i++) { n = 1 }", "'for i in 1..n { ... }'"},
           {"for i = 1 to n { n = 1 }", "'for i in 1..n { ... }'"},
           {"for i in range(1, n) { n = 1 }", "'for i in 1..n { ... }'"},
           {"for i in range(n):\n  n = 1", "'for i in 1..n { ... }'"},
           {"for i in 0..=n { n = 1 }", "'A..B'"},
           {"while n > 1:\n  n = 1", "'while x > 0 { x -= 1 }'"},
           {"if n { n = 1 } else:\n  n = 2", "in braces"},
           {"if (n > 1) reject", "'{ reject }'"},
           {"loop { break }", "'while true'"},
           {"var a = 1", "'let a = ...'"},
           {"int a = 1;", "'let a = ...'"},
           {"let mut a = 1", "without 'mut'"},
           {"let a: int = 1", "no type"},
           {"let a", "'let a = 0'"},
           {"a = 1", "'let a = ...'"},
           {"a := 1", "'let x = 1'"},
           {"n = n ** 2", "'x ^ 2'"},
           {"n = pow(n, 2)", "'x ^ 2'"},
           {"n = n // 2", "'/' divides"},
           {"n //= 2", "'/' divides"},
           {"// if n; then {", "'#'"},
           {"n = n >> 1", "'x / 2'"},
           {"if n === 1 { n = 2 }", "'=='"},
           {"if n mod 2 { n = 2 }", "'%'"},
           {"n = n > 1 ? 1 : 2", "'if CONDITION"},
           {"return true", "'accept' or 'reject'"},
           {"choose a in 1..n", "'first chooses x in 1..n'"},
           {"second picks a in 1..n", "'second chooses x in 1..n'"},
           {"first chooses a in 1..n, b in 1..n", "a statement of its own"}}) {
    const std::string message =
        error_of("define twice(x) = 2 * x\nmain(n) {\n" + line + "\naccept\n}");
    INFO(line << "\n" << message);
    CHECK(contains(message, ours));
    CHECK(!contains(message, "\n"));
  }
  for (const std::string function : {"def half(x):\n  return x", "def half(x) { return x }",
                                     "function half(x) { return x }", "int half(int x) { }"}) {
    CHECK(contains(error_of(function + "\nmain(n) { accept }"), "'fn half(a, b) { ... }'"));
  }
}

TEST_CASE("main excludes the forms of state programs") {
  CHECK(error_of("registers a\nescape 0..1\nstart in A\nstate A:\nmain() { accept }") ==
        "f:2:11: error: 'registers' cannot be used with 'main'\n"
        "f:3:8: error: 'escape' cannot be used with 'main'\n"
        "f:4:1: error: 'start' cannot be used with 'main'\n"
        "f:5:7: error: states cannot be used with 'main'\n"
        "f:6:1: error: 'main' takes one parameter, the input, as in 'main(n)'");
}

TEST_CASE("structured nesting is limited") {
  const std::string too_deep = "blocks are nested more than 200 deep";
  CHECK(contains(error_of("main(n) {" + repeated("if n {", 100000)), too_deep));
  CHECK(contains(error_of("main(n) {" + repeated("if n {} else ", 100000)), too_deep));
  CHECK(error_of(chain(64, "{0}")).empty());
  CHECK(error_of(chain(65, "{0}")) == "f:68:19: error: calls are nested more than 64 deep");
  CHECK(contains(error_of(chain(3, "{0}" + repeated(" + 1", 900))), "more than 2000 deep"));
  CHECK(error_of(chain(40, "{0} + {0}")).empty());
}

}  // namespace
}  // namespace vecgame
