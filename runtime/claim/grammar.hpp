// The grammar of expressions, with Python's precedence. A larger grammar embeds `Disjunction`,
// and derives its builder from `ExpressionBuilder`.
#pragma once

#include <cstddef>
#include <string_view>
#include <type_traits>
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
  // Replaces a name, the two ends of its range and a body with their quantifier.
  void push_quantifier(Operation quantifier);
  // Turns the name on top into a call, which then takes its arguments one at a time.
  void begin_call() { stack_.back().tree.operation = Operation::call; }
  void add_argument();

  void enter(std::string_view token);
  void leave() { --nesting_; }

  Expression pop();
  // Takes what `DefinitionText` left, which matched `token`.
  Definition pop_definition(std::string_view token);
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

struct Sum;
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

// quantified = ("exists" | "forall" | "sum") NAME "in" range ("," NAME "in" range)* ":" expr
// No name can follow a variable, so these words stay free as names.
struct In : WholeWord<"in"> {};
template <Operation quantifier>
struct Binding : seq<Need<seq<not_at<sor<True, False>>, Token<Name>>, "a name">,
                     Need<In, "'in' and a range, as in `k in 0..n`">, Nested<Sum>,
                     Need<Symbol<'.', '.'>, "'..'">, Nested<Sum>,
                     sor<seq<Symbol<','>, Nested<Binding<quantifier>>>,
                         seq<Need<Symbol<':'>, "':' or ','">, Nested<Disjunction>>>> {};
template <Operation quantifier, Text word>
struct Quantified
    : seq<WholeWord<word>, at<Token<Name>, sor<In, one<':', ','>>>, Binding<quantifier>> {};

struct Atom : sor<Token<Number>, True, False, Quantified<Operation::exists, "exists">,
                  Quantified<Operation::forall, "forall">, Quantified<Operation::sum, "sum">,
                  seq<Token<Name>, opt<Arguments>>, Bracketed> {};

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

// definition = NAME "(" [NAME ("," NAME)*] ")" "=" expr
struct DefineKeyword : WholeWord<"define"> {};
struct DefinitionText
    : seq<Need<Token<Name>, "the name of a function">, Need<Arguments, "'(' and its parameters">,
          Need<seq<Symbol<'='>, not_at<one<'='>>>, "'='">, Nested<Disjunction>> {};

// A rule's action is its overload of
//   build(On<Rule>, Builder&, std::string_view token)
// beside the builder or one of its bases. An action that returns false makes its rule fail.
template <typename Rule>
using On = std::type_identity<Rule>;

template <typename Builder, typename Rule>
struct BuildAction : pegtl::nothing<Rule> {};

template <typename Builder, typename Rule>
  requires requires(Builder& builder) { build(On<Rule>{}, builder, ""); }
struct BuildAction<Builder, Rule> {
  static auto apply(const auto& match, Builder& builder) {
    return build(On<Rule>{}, builder, match.string_view());
  }
};

template <typename Builder>
struct ActionsOf {
  template <typename Rule>
  struct Action : BuildAction<Builder, Rule> {};
};

// Moves `rest` past `Rule`, if that matches.
template <typename Rule, typename Builder>
bool take(std::string_view& rest, Builder& builder) {
  Input input(rest, "");
  if (!pegtl::parse<Rule, ActionsOf<Builder>::template Action>(input, builder)) return false;
  rest.remove_prefix(rest.size() - input.size());
  return true;
}

// For a reader that stops at its first mistake, which becomes an Error that points into the source.
// Returns what follows `Rule` in `text`.
template <typename Rule>
std::string_view read_or_fail(const Source& source, std::string_view text, auto& builder) try {
  take<Rule>(text, builder);
  return text;
} catch (const SyntaxError& error) {
  source.fail(error.offset, error.message);
}

template <Text what>
void build(On<Expected<what>>, ExpressionBuilder& builder, std::string_view token) {
  builder.fail_expecting(token, what.letters);
}

template <Operation operation, typename Sign, typename Operand>
void build(On<Infix<operation, Sign, Operand>>, ExpressionBuilder& builder,
           std::string_view token) {
  builder.push_operation(token, operation, 2);
}

template <Operation quantifier>
void build(On<Binding<quantifier>>, ExpressionBuilder& builder, std::string_view) {
  builder.push_quantifier(quantifier);
}

inline bool build(On<UnitSign>, ExpressionBuilder& builder, std::string_view token) {
  if (!builder.takes_signs()) return false;
  builder.push_number(token, token.front() == '+' ? 1 : -1);
  return true;
}

template <typename Operand>
void build(On<Signed<Operand>>, ExpressionBuilder& builder, std::string_view token) {
  builder.push_operation(token, Operation::multiply, 2);
}

inline void build(On<Negated>, ExpressionBuilder& builder, std::string_view token) {
  builder.push_operation(token, Operation::logical_not, 1);
}

inline void build(On<Number>, ExpressionBuilder& builder, std::string_view token) {
  builder.push_number(token, read_digits(token));
}

inline void build(On<True>, ExpressionBuilder& builder, std::string_view token) {
  builder.push_number(token, 1);
}

inline void build(On<False>, ExpressionBuilder& builder, std::string_view token) {
  builder.push_number(token, 0);
}

inline void build(On<Name>, ExpressionBuilder& builder, std::string_view token) {
  builder.push_name(token);
}

inline void build(On<Chained>, ExpressionBuilder& builder, std::string_view token) {
  builder.fail(token, "comparisons cannot be chained; join them with 'and'");
}

inline void build(On<OpenCall>, ExpressionBuilder& builder, std::string_view) {
  builder.begin_call();
}

inline void build(On<Argument>, ExpressionBuilder& builder, std::string_view) {
  builder.add_argument();
}

inline void build(On<Enter>, ExpressionBuilder& builder, std::string_view token) {
  builder.enter(token);
}

inline void build(On<Leave>, ExpressionBuilder& builder, std::string_view) {
  builder.leave();
}

}  // namespace vecgame::grammar
