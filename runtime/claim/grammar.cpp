#include "runtime/claim/grammar.hpp"

#include <utility>

#include <fmt/format.h>

#include "runtime/base/ascii.hpp"

namespace vecgame::grammar {
namespace {

// The word, number or single character that starts `rest`.
std::string_view first_token(std::string_view rest) {
  constexpr std::size_t longest_shown = 40;
  rest = rest.substr(0, longest_shown);
  Input input(rest, "");
  pegtl::parse<sor<Word, Digits, pegtl::utf8::any>>(input);
  return rest.substr(0, rest.size() - input.size());
}

std::vector<std::string> quoted_words(std::string_view text) {
  std::vector<std::string> words;
  for (std::size_t open = text.find('\''); open < text.size();) {
    const std::size_t close = std::min(text.find('\'', open + 1), text.size());
    const std::string_view word = text.substr(open + 1, close - open - 1);
    if (!word.empty() && ascii::is_letter(word[0])) words.emplace_back(word);
    open = text.find('\'', close + 1);
  }
  return words;
}

struct Space : star<sor<Blank, pegtl::space>> {};
struct EndOfText : seq<Space, Need<pegtl::eof, "an operator or the end of the expression">> {};
struct WholeExpression : seq<Space, Need<Disjunction, "a value">, EndOfText> {};
// `define` followed by anything else is a variable.
struct Preamble : seq<Space, DefineKeyword, at<Token<Name>>> {};
struct EndOfDefinition : Need<one<';', '\n'>, "an operator, or ';' and then the claim"> {};

Definition take_definition(const Source& source, std::string_view& rest) try {
  ExpressionBuilder builder(source.text());
  const std::string_view start = rest;
  take<DefinitionText>(rest, builder);
  return builder.pop_definition(start.substr(0, start.size() - rest.size()));
} catch (const SyntaxError& error) {
  source.fail(error.offset, error.message);
}

}  // namespace

void ExpressionBuilder::fail(std::string_view token, std::string message) const {
  throw SyntaxError{offset_of(token), std::move(message)};
}

void ExpressionBuilder::fail_expecting(std::string_view token, std::string_view what) const {
  const std::string_view found = first_token(text_.substr(offset_of(token)));
  if (found.empty() || found == "\n" || found == "#") {
    fail(token, fmt::format("expected {}, found the end of the line", what));
  }
  if (ascii::is_control(found[0])) {
    fail(token, fmt::format("expected {}, found a control character", what));
  }
  fail(token, fmt::format("expected {}, found '{}'{}", what, found,
                          did_you_mean(found, quoted_words(what))));
}

void ExpressionBuilder::push_number(std::string_view token, BigInt value) {
  if (bit_length(value) > max_big_int_bits) {
    fail(token, fmt::format("this number is beyond the limit of {} bits", max_big_int_bits));
  }
  stack_.push_back({{.value = std::move(value), .offset = offset_of(token)}});
}

void ExpressionBuilder::push_name(std::string_view token) {
  stack_.push_back(
      {{.operation = Operation::variable, .name = std::string(token), .offset = offset_of(token)}});
}

void ExpressionBuilder::push_operation(std::string_view token, Operation operation,
                                       std::size_t count) {
  Subtree parent{{.operation = operation, .offset = offset_of(token)}};
  for (Subtree& child : std::span(stack_).last(count)) adopt(parent, child);
  stack_.resize(stack_.size() - count);
  stack_.push_back(std::move(parent));
}

void ExpressionBuilder::push_quantifier(Operation quantifier) {
  constexpr std::size_t operands = 3;
  Subtree& parent = stack_[stack_.size() - operands - 1];
  parent.tree.operation = quantifier;
  for (Subtree& child : std::span(stack_).last(operands)) adopt(parent, child);
  stack_.resize(stack_.size() - operands);
}

void ExpressionBuilder::add_argument() {
  adopt(stack_[stack_.size() - 2], stack_.back());
  stack_.pop_back();
}

void ExpressionBuilder::adopt(Subtree& parent, Subtree& child) {
  parent.height = std::max(parent.height, child.height + 1);
  if (parent.height > max_expression_height) {
    throw SyntaxError{parent.tree.offset,
                      fmt::format("the expression is more than {} operations deep; group its terms "
                                  "with brackets",
                                  max_expression_height)};
  }
  parent.tree.operands.push_back(std::move(child.tree));
}

void ExpressionBuilder::enter(std::string_view token) {
  if (++nesting_ > max_expression_nesting) {
    fail(token, fmt::format("the expression is nested more than {} deep", max_expression_nesting));
  }
}

Expression ExpressionBuilder::pop() {
  Expression top = std::move(stack_.back().tree);
  stack_.pop_back();
  return top;
}

Definition ExpressionBuilder::pop_definition(std::string_view token) {
  Definition definition{.body = pop(), .text = ascii::trimmed(token), .offset = offset_of(token)};
  const Expression head = pop();
  definition.name = head.name;
  for (const Expression& parameter : head.operands) {
    if (parameter.operation != Operation::variable)
      throw SyntaxError{parameter.offset, "a parameter must be a name, as in `f(x) = 2 * x`"};
    definition.parameters.push_back(parameter.name);
  }
  return definition;
}

void ExpressionBuilder::reset() {
  stack_.clear();
  nesting_ = 0;
}

}  // namespace vecgame::grammar

namespace vecgame {

Expression parse_expression(const Source& source) {
  using namespace grammar;
  ExpressionBuilder builder(source.text());
  read_or_fail<WholeExpression>(source, source.text(), builder);
  return builder.pop();
}

Definition parse_definition(const Source& source) {
  using namespace grammar;
  ExpressionBuilder builder(source.text());
  std::string_view rest = read_or_fail<Space>(source, source.text(), builder);
  Definition definition = take_definition(source, rest);
  read_or_fail<EndOfText>(source, rest, builder);
  return definition;
}

ClaimSyntax parse_claim_syntax(const Source& source) {
  using namespace grammar;
  ExpressionBuilder builder(source.text());
  ClaimSyntax claim;
  std::string_view rest = source.text();
  while (take<Preamble>(rest, builder)) {
    claim.definitions.push_back(take_definition(source, rest));
    rest = read_or_fail<EndOfDefinition>(source, rest, builder);
  }
  claim.offset = builder.offset_of(rest);
  read_or_fail<WholeExpression>(source, rest, builder);
  claim.expression = builder.pop();
  return claim;
}

Expression take_signed_expression(const Source& source, std::string_view& text) {
  using namespace grammar;
  ExpressionBuilder builder(source.text(), true);
  text = read_or_fail<Need<Disjunction, "a value">>(source, text, builder);
  return builder.pop();
}

}  // namespace vecgame
