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
                 "m = is_prime(n) + 2 ^ 1000000000000000001\naccept }") ==
        "f:2:12: error: parameter 'x' is already declared on line 2\n"
        "f:3:4: error: function 'half' is already declared on line 2\n"
        "f:5:13: error: unknown function 'hlf'; did you mean 'half'?\n"
        "f:5:25: error: variable 'count' is already declared on line 5\n"
        "f:5:33: error: unknown variable 'cont'; did you mean 'count'?\n"
        "f:6:16: error: 'half' takes 2 arguments, not 1\n"
        "f:7:1: error: unknown variable 'm'; declare it with 'let m = ...'\n"
        "f:7:5: error: 'is_prime' is built in only for 'expect'; define it with 'fn'\n"
        "f:7:21: error: '^' can be used only in 'expect'; multiply in a loop\n"
        "f:7:23: error: this number is beyond the limit of 10^18");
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
