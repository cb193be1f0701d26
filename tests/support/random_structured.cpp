// Each random draw is a statement of its own, so that the text cannot depend on the order in which
// a compiler evaluates arguments.
#include "tests/support/random_structured.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/format.h>

#include "runtime/claim/builtins.hpp"
#include "tests/support/naive.hpp"

namespace vecgame::testing {
namespace {

// Between statements no variable is above this, nor is any argument or result.
constexpr int most_stored = 12;

struct Term {
  std::string text;
  int most = 0;  // a bound on its value
};

struct Signature {
  std::string name;
  int arity = 0;
  bool has_value = false;
};

// Passed by value, so that a block's variables end with it.
struct Scope {
  std::vector<std::string> readable;
  std::vector<std::string> writable;  // all but the counters of loops
  std::vector<std::string> own;       // declared in this very block
  int depth = 0;
  bool is_in_loop = false;
};

class Writer {
 public:
  Writer(std::mt19937& random, bool uses_all) : random_(random), uses_all_(uses_all) {}

  std::string program() {
    std::string text = "game random\n";
    for (int count = pick(random_, 0, 3); count > 0; --count) text += function();
    running_ = nullptr;
    Scope scope{{"n"}, {"n"}, {"n"}};
    text += "main(n) {\n" + statements(scope, pick(random_, 2, 5));
    return text + fmt::format("if {} {{ accept }}\nreject\n}}\n", checksum(scope));
  }

  std::string program_with_choice(int most_statements) {
    std::string text = "game random\n";
    for (int count = pick(random_, 0, most_statements / 2); count > 0; --count) text += function();
    running_ = nullptr;
    Scope scope{{"n"}, {"n"}, {"n"}};
    const int before = pick(random_, 0, most_statements);
    text += "main(n) {\n" + statements(scope, before);
    text += choice(scope) + "\n";
    text += statements(scope, pick(random_, 0, most_statements - before));
    const std::string left = term(scope, 1).text;
    const std::string sign = choose(std::array{"==", "!=", "<", ">"});
    const std::string chosen = fmt::format("{} {} {}", left, sign, scope.readable.back());
    return text +
           fmt::format("if {} {{ accept }}\nreject\n}}\n", one_in(2) ? chosen : checksum(scope));
  }

 private:
  bool one_in(int count) { return pick(random_, 1, count) == 1; }
  std::string verdict() { return one_in(2) ? "accept" : "reject"; }

  template <typename Options>
  typename Options::value_type choose(const Options& options) {
    return options[pick(random_, 0, static_cast<int>(options.size()) - 1)];
  }

  // Depends on every variable, so that a wrong value is likely to change the outcome.
  std::string checksum(const Scope& scope) {
    const int modulus = pick(random_, 2, 3);
    return fmt::format("({}) % {} == {}", fmt::join(scope.readable, " + "), modulus,
                       pick(random_, 0, modulus - 1));
  }

  // A function calls only those before it.
  std::string function() {
    const Signature signature{fmt::format("f{}", functions_.size()), pick(random_, 0, 2),
                              !one_in(4)};
    running_ = &signature;
    std::vector<std::string> parameters{"a", "n"};
    parameters.resize(signature.arity);
    Scope scope{parameters, parameters, parameters, 1};
    std::string body = statements(scope, pick(random_, 0, 2));
    if (signature.has_value) body += "return " + stored(scope, 2) + "\n";
    functions_.push_back(signature);
    return fmt::format("fn {}({}) {{\n{}}}\n", signature.name, fmt::join(parameters, ", "), body);
  }

  std::string statements(Scope& scope, int count) {
    std::string text;
    for (; count > 0; --count) text += statement(scope) + "\n";
    return text;
  }

  std::string block(Scope scope, const std::string& opening = "") {
    scope.own.clear();
    ++scope.depth;
    return "{\n" + opening + statements(scope, pick(random_, 1, 2)) + "}";
  }

  std::string statement(Scope& scope) {
    if (scope.writable.empty()) return declaration(scope);
    if (uses_all_ && one_in(2)) {
      switch (pick(random_, 0, scope.depth < 2 ? 5 : 2)) {
        case 0: return choice(scope);
        case 1: return update(scope);
        case 2: return digit_step(scope);
        case 3: return loop_of_choices(scope);
        default: return for_loop(scope);
      }
    }
    switch (pick(random_, 0, scope.depth < 2 ? 9 : 5)) {
      case 0: return declaration(scope);
      case 1:
      case 2:
      case 3: return assignment(scope);
      case 4: return functions_.empty() ? assignment(scope) : call(choose(functions_), scope, 1);
      case 5: return one_in(2) || scope.is_in_loop ? departure(scope) : declaration(scope);
      case 6:
      case 7: return branches(scope);
      default: return loop(scope);
    }
  }

  // It has at most a few values, and now and then none.
  std::string range(const Scope& scope) {
    const std::string low = one_in(3) ? bounded(term(scope, 1), 1, 3).text : one_in(3) ? "1" : "0";
    return low + ".." + (one_in(3) ? choose(scope.readable) : bounded(term(scope, 1), 3, 4).text);
  }

  std::string player() { return one_in(2) ? "first" : "second"; }

  std::string choice(Scope& scope) {
    const std::string name = fmt::format("x{}", counters_++);
    const std::string values = range(scope);
    scope.readable.push_back(name);
    scope.writable.push_back(name);
    return fmt::format("{} chooses {} in {}", player(), name, values);
  }

  // The players may keep it going for ever.
  std::string loop_of_choices(const Scope& scope) {
    const std::string name = choose(scope.writable);
    const std::string chooser = player();
    return fmt::format("while {0} % 3 > 0 {{ {1} chooses y in 0..1; {0} = ({0} + y + {2}) % 6 }}",
                       name, chooser, pick(random_, 0, 3));
  }

  std::string for_loop(Scope scope) {
    const std::string name = fmt::format("i{}", counters_++);
    const std::string values = range(scope);
    scope.readable.push_back(name);
    if (one_in(3)) scope.writable.push_back(name);
    scope.is_in_loop = true;
    return fmt::format("for {} in {} {}", name, values, block(scope));
  }

  std::string update(const Scope& scope) {
    const std::string name = choose(scope.writable);
    const std::string sign = choose(std::array{"*=", "/=", "%="});
    const std::string text = fmt::format("{} {} {}", name, sign, stored(scope, 1));
    return sign == "*=" ? fmt::format("{}; {} %= {}", text, name, most_stored) : text;
  }

  // Two divisions of one variable, which the optimiser may merge across the block between them.
  std::string digit_step(const Scope& scope) {
    const std::string name = choose(scope.writable);
    const int modulus = pick(random_, 1, 4);
    const std::string sign = choose(std::array{"==", "!=", "<", ">="});
    const int bound = pick(random_, 0, modulus);
    const std::string between = one_in(2) ? departure(scope) : assignment(scope);
    const std::string second = one_in(3) ? "%=" : "/=";
    return fmt::format("if {0} % {1} {2} {3} {{ {4} }}\n{0} {5} {6}", name, modulus, sign, bound,
                       between, second, one_in(3) ? 2 : modulus);
  }

  Term builtin_call(const Scope& scope, int height) {
    const std::string first = stored(scope, height);
    if (one_in(6)) {
      const std::string exponent = bounded(term(scope, height), 2, 3).text;
      return {fmt::format("({} ^ {})", first, exponent), most_stored * most_stored};
    }
    const Builtin builtin = choose(builtins());
    const std::string rest = builtin.arity == 2 ? ", " + stored(scope, height) : "";
    return {fmt::format("{}({}{})", builtin.name, first, rest), 15};
  }

  std::string declaration(Scope& scope) {
    const std::string name = choose(std::array{"a", "b", "c", "n"});
    if (std::ranges::count(scope.own, name) > 0) return assignment(scope);
    const std::string value = stored(scope, 2);
    scope.own.push_back(name);
    if (std::ranges::count(scope.readable, name) == 0) {
      scope.readable.push_back(name);
      scope.writable.push_back(name);
    }
    return fmt::format("let {} = {}", name, value);
  }

  std::string assignment(const Scope& scope) {
    const std::string name = choose(scope.writable);
    const std::string sign = choose(std::array{"=", "+=", "-="});
    std::string text = fmt::format("{} {} {}", name, sign, stored(scope, sign == "=" ? 2 : 1));
    if (sign != "+=") return text;
    return text + fmt::format("; if {0} > {1} {{ {0} -= {1} }}", name, most_stored);
  }

  std::string departure(const Scope& scope) {
    std::string leave = verdict();
    if (scope.is_in_loop && !one_in(4)) {
      leave = one_in(2) ? "break" : "continue";
    } else if (running_ != nullptr && one_in(2)) {
      leave = running_->has_value ? "return " + stored(scope, 1) : "return";
    }
    return fmt::format("if {} {{ {} }}", one_in(2) ? checksum(scope) : term(scope, 2).text, leave);
  }

  std::string branches(const Scope& scope) {
    std::string text = "if " + term(scope, 2).text + " ";
    text += block(scope);
    if (one_in(4)) {
      text += " else if " + term(scope, 1).text + " ";
      text += block(scope);
    }
    if (one_in(2)) text += "\nelse " + block(scope);
    return text;
  }

  // A counter moves before anything can `continue`, so only the first form can be endless.
  std::string loop(Scope scope) {
    if (one_in(10)) {
      const std::string name = choose(scope.writable);
      return fmt::format("while {0} % 4 == 1 {{ {0} = ({0} + {1}) % 12 }}", name,
                         pick(random_, 3, 4));
    }
    const std::string counter = fmt::format("i{}", counters_++);
    const std::string rounds = stored(scope, 1);
    scope.readable.push_back(counter);
    scope.is_in_loop = true;
    if (one_in(2)) {
      return fmt::format("let {0} = {1}\nwhile {0} {2}", counter, rounds,
                         block(scope, counter + " -= 2\n"));
    }
    const std::string test = fmt::format("{0} < 4 and {0} < {1}", counter, rounds);
    const std::string step = counter + " += 1\n";
    const std::string rest =
        one_in(2) ? test + " " + block(scope, step)
                  : "true " + block(scope, "if not (" + test + ") { break }\n" + step);
    return fmt::format("let {} = 0\nwhile {}", counter, rest);
  }

  std::string call(const Signature& callee, const Scope& scope, int height) {
    std::vector<std::string> arguments;
    arguments.reserve(callee.arity);
    for (int i = 0; i < callee.arity; ++i) arguments.push_back(stored(scope, height));
    return fmt::format("{}({})", callee.name, fmt::join(arguments, ", "));
  }

  Term bounded(const Term& term, int most, int largest_modulus = most_stored) {
    if (term.most <= most) return term;
    const int modulus = pick(random_, 3, largest_modulus);
    return {fmt::format("({} % {})", term.text, modulus), modulus - 1};
  }

  std::string stored(const Scope& scope, int height) {
    return bounded(term(scope, height), most_stored).text;
  }

  Term leaf(const Scope& scope) {
    if (!scope.readable.empty() && !one_in(3)) return {choose(scope.readable), most_stored};
    if (one_in(10)) return {one_in(2) ? "true" : "false", 1};
    const int number = pick(random_, 0, 5);
    return {std::to_string(number), number};
  }

  Term term(const Scope& scope, int height) {
    if (height == 0 || one_in(5)) return leaf(scope);
    if (uses_all_ && one_in(6)) return builtin_call(scope, height - 1);
    if (!functions_.empty() && one_in(4)) {
      const Signature callee = choose(functions_);
      if (callee.has_value) return {call(callee, scope, height - 1), most_stored};
    }
    const Term left = bounded(term(scope, height - 1), 150);
    if (one_in(12)) return {"(not " + left.text + ")", 1};
    const std::string sign = one_in(3)
                                 ? choose(std::array{"==", "!=", "<", "<=", ">", ">=", "and", "or"})
                                 : choose(std::array{"+", "-", "*", "/", "%"});
    const Term right = bounded(term(scope, height - 1), 150);
    const auto joined = [&](const Term& first, const Term& second) {
      return fmt::format("({} {} {})", first.text, sign, second.text);
    };
    if (sign == "*") {
      const Term first = bounded(left, most_stored);
      const Term second = bounded(right, most_stored);
      return {joined(first, second), first.most * second.most};
    }
    if (sign == "+") return {joined(left, right), left.most + right.most};
    return {joined(left, right), sign == "-" || sign == "/" || sign == "%" ? left.most : 1};
  }

  std::mt19937& random_;
  bool uses_all_;  // of the language
  std::vector<Signature> functions_;
  const Signature* running_ = nullptr;  // null in `main`
  int counters_ = 0;
};

}  // namespace

std::string random_structured(std::mt19937& random) {
  return Writer(random, false).program();
}

std::string random_with_choices(std::mt19937& random, int statements) {
  return Writer(random, true).program_with_choice(statements);
}

}  // namespace vecgame::testing
