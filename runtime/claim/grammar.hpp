// The grammar of expressions, with Python's precedence. A larger grammar embeds `Disjunction`,
// derives its actions from `ExpressionAction` and its state from `ExpressionBuilder`.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "runtime/claim/expression.hpp"
#include "runtime/claim/tokens.hpp"

namespace vecgame::grammar {

// A stack of finished subtrees. Every `token` is a view into the text. Methods throw SyntaxError.
class ExpressionBuilder {
 public:
  explicit ExpressionBuilder(std::string_view text, bool takes_signs = false)
      : text_(text), takes_signs_(takes_signs) {}

  bool takes_signs() const { return takes_signs_; }

  std::size_t offset_of(std::string_view token) const { return token.data() - text_.data(); }
  [[noreturn]] void fail(std::string_view token, std::string message) const;
  [[noreturn]] void fail_expecting(std::string_view token, std::string_view what) const;

  void push_number(std::string_view token, BigInt value);
  void push_name(std::string_view token);
  // Replaces the top `count` subtrees with the operation on them.
  void push_operation(std::string_view token, Operation operation, std::size_t count);
  // Turns the name on top into a call, which then takes its arguments one at a time.
  void begin_call() { stack_.back().tree.operation = Operation::call; }
  void add_argument();

  void enter(std::string_view token);
  void leave() { --nesting_; }

  Expression pop();
  // Forgets what a failed parse left behind.
  void reset();

 private:
  struct Subtree {
    Expression tree;
    std::size_t height = 1;
  };

  static void adopt(Subtree& parent, Subtree& child);

  std::string_view text_;
  bool takes_signs_;
  std::vector<Subtree> stack_;
  std::size_t nesting_ = 0;
};

// Every cycle in the grammar passes through `Nested`, which bounds the parser's recursion.
struct Enter : pegtl::success {};
struct Leave : pegtl::success {};
template <typename Rule>
struct Nested : seq<Enter, Need<Rule, "a value">, Leave> {};

template <Operation operation, typename Sign, typename Operand>
struct Infix : seq<Sign, Need<Operand, "a value">> {};

struct And : WholeWord<"and"> {};
struct Or : WholeWord<"or"> {};
struct Not : WholeWord<"not"> {};
struct True : WholeWord<"true"> {};
struct False : WholeWord<"false"> {};

struct Disjunction;

struct Number : Digits {};
struct Name : seq<not_at<sor<And, Or, Not>>, Word> {};
struct OpenCall : Symbol<'('> {};
struct Argument : Nested<Disjunction> {};
struct Arguments
    : seq<OpenCall, sor<Symbol<')'>,
                        seq<pegtl::list<Argument, Symbol<','>>, Need<Symbol<')'>, "',' or ')'">>>> {
};
struct Bracketed : seq<Symbol<'('>, Nested<Disjunction>, Need<Symbol<')'>, "')'">> {};
struct Atom : sor<Token<Number>, True, False, seq<Token<Name>, opt<Arguments>>, Bracketed> {};

struct Power : seq<Atom, opt<Infix<Operation::power, Symbol<'^'>, Nested<Power>>>> {};

// Matches only if the builder takes signs. -x is read as -1 * x.
struct UnitSign : Token<sor<one<'+'>, Minus>> {};
template <typename Operand>
struct Signed : seq<UnitSign, Nested<Operand>> {};

struct Multiplier : sor<Power, Signed<Multiplier>> {};
struct Product : seq<Power, star<sor<Infix<Operation::multiply, Symbol<'*'>, Multiplier>,
                                     Infix<Operation::divide, Symbol<'/'>, Multiplier>,
                                     Infix<Operation::remainder, Symbol<'%'>, Multiplier>>>> {};

struct Summand : sor<Product, Signed<Product>> {};
struct Sum : seq<Summand, star<sor<Infix<Operation::add, Symbol<'+'>, Summand>,
                                   Infix<Operation::subtract, Token<Minus>, Summand>>>> {};

struct Relation
    : sor<Infix<Operation::equal, Symbol<'=', '='>, Sum>,
          Infix<Operation::not_equal, Symbol<'!', '='>, Sum>,
          Infix<Operation::less_equal, Symbol<'<', '='>, Sum>,
          Infix<Operation::greater_equal, Symbol<'>', '='>, Sum>,
          Infix<Operation::less, Symbol<'<'>, Sum>, Infix<Operation::greater, Symbol<'>'>, Sum>,
          seq<at<one<'='>>, Expected<"'=='">>> {};
struct Chained : sor<one<'<', '>'>, seq<one<'=', '!'>, one<'='>>> {};
struct Compared : seq<Sum, opt<Relation, opt<Chained>>> {};

struct Negation;
struct Negated : seq<sor<Not, Symbol<'!'>>, Nested<Negation>> {};
struct Negation : sor<Negated, Compared> {};

struct Conjunction
    : seq<Negation, star<Infix<Operation::logical_and, sor<And, Symbol<'&', '&'>>, Negation>>> {};
struct Disjunction
    : seq<Conjunction, star<Infix<Operation::logical_or, sor<Or, Symbol<'|', '|'>>, Conjunction>>> {
};

template <typename Rule>
struct ExpressionAction : pegtl::nothing<Rule> {};

template <Text what>
struct ExpressionAction<Expected<what>> {
  static void apply(const auto& match, const ExpressionBuilder& builder) {
    builder.fail_expecting(match.string_view(), what.letters);
  }
};

template <Operation operation, typename Sign, typename Operand>
struct ExpressionAction<Infix<operation, Sign, Operand>> {
  static void apply(const auto& match, ExpressionBuilder& builder) {
    builder.push_operation(match.string_view(), operation, 2);
  }
};

template <>
struct ExpressionAction<UnitSign> {
  static bool apply(const auto& match, ExpressionBuilder& builder) {
    if (!builder.takes_signs()) return false;
    builder.push_number(match.string_view(), match.peek_char() == '+' ? 1 : -1);
    return true;
  }
};

template <typename Operand>
struct ExpressionAction<Signed<Operand>> {
  static void apply(const auto& match, ExpressionBuilder& builder) {
    builder.push_operation(match.string_view(), Operation::multiply, 2);
  }
};

template <>
struct ExpressionAction<Negated> {
  static void apply(const auto& match, ExpressionBuilder& builder) {
    builder.push_operation(match.string_view(), Operation::logical_not, 1);
  }
};

template <>
struct ExpressionAction<Number> {
  static void apply(const auto& match, ExpressionBuilder& builder) {
    builder.push_number(match.string_view(), read_digits(match.string_view()));
  }
};

template <>
struct ExpressionAction<True> {
  static void apply(const auto& match, ExpressionBuilder& builder) {
    builder.push_number(match.string_view(), 1);
  }
};

template <>
struct ExpressionAction<False> {
  static void apply(const auto& match, ExpressionBuilder& builder) {
    builder.push_number(match.string_view(), 0);
  }
};

template <>
struct ExpressionAction<Name> {
  static void apply(const auto& match, ExpressionBuilder& builder) {
    builder.push_name(match.string_view());
  }
};

template <>
struct ExpressionAction<Chained> {
  static void apply(const auto& match, const ExpressionBuilder& builder) {
    builder.fail(match.string_view(), "comparisons cannot be chained; join them with 'and'");
  }
};

template <>
struct ExpressionAction<OpenCall> {
  static void apply0(ExpressionBuilder& builder) { builder.begin_call(); }
};

template <>
struct ExpressionAction<Argument> {
  static void apply0(ExpressionBuilder& builder) { builder.add_argument(); }
};

template <>
struct ExpressionAction<Enter> {
  static void apply(const auto& match, ExpressionBuilder& builder) {
    builder.enter(match.string_view());
  }
};

template <>
struct ExpressionAction<Leave> {
  static void apply0(ExpressionBuilder& builder) { builder.leave(); }
};

}  // namespace vecgame::grammar
