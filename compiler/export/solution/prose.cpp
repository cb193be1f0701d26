#include "compiler/export/solution/prose.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compiler/export/solution/document.hpp"
#include "compiler/induction/simplify.hpp"
#include "runtime/base/ascii.hpp"

namespace vecgame {
namespace {

using Names = std::vector<std::string>;

// How tightly a value's text holds together. A looser one needs brackets where a tighter is wanted.
enum class Binding { loose, additive, product, power, atom };

struct ValueText {
  std::string text;
  Binding binding = Binding::atom;
};

ValueText value_text_of(const Term& value, const Names& names);

std::string operand_text(const Term& value, const Names& names, Binding wanted) {
  const auto [text, binding] = value_text_of(value, names);
  return binding >= wanted ? text : "(" + text + ")";
}

// For an index or an exponent.
std::string script_text(const Term& value, const Names& names) {
  const auto [text, binding] = value_text_of(value, names);
  return binding == Binding::atom ? "{" + text + "}" : "{⟦" + text + "⟧}";
}

// What is added comes before what is subtracted.
ValueText linear_text(const LinearForm& form, const Names& names) {
  Names added;
  std::string taken;
  bool has_factor = false;
  for (std::size_t i = 0; i <= form.factors.size(); ++i) {
    const bool is_last = i == form.factors.size();
    const BigInt& factor = is_last ? form.constant : form.factors[i];
    std::string text = BigInt(abs(factor)).str();
    if (!is_last && factor != 0) {
      has_factor = text != "1";
      const char* times = names[i].starts_with('`') ? "·" : "";
      text = has_factor ? fmt::format("{}{}{}", text, times, names[i]) : names[i];
    }
    if (factor > 0) added.push_back(text);
    if (factor < 0) taken += " − " + text;
  }
  if (added.empty()) added.emplace_back("0");
  return {fmt::format("{}{}", fmt::join(added, " + "), taken), added.size() > 1 || !taken.empty()
                                                                   ? Binding::additive
                                                               : has_factor ? Binding::product
                                                                            : Binding::atom};
}

// Adds the quantifier's variable to the names, and returns its range, as in "0 ≤ a ≤ n".
std::string bind_variable(const Term& quantifier, Names& names) {
  std::string name = variable_in_prose(quantifier.name);
  while (std::ranges::count(names, name) > 0) name += '\'';
  const std::string range =
      fmt::format("{} ≤ {} ≤ {}", value_in_prose(quantifier.operands[0], names), name,
                  value_in_prose(quantifier.operands[1], names));
  names.push_back(name);
  return range;
}

std::string difference_text(const Term& difference, const Names& names) {
  return operand_text(difference.operands[0], names, Binding::additive) + " − " +
         operand_text(difference.operands[1], names, Binding::product);
}

ValueText call_text(const Term& call, const Names& names) {
  Names parts;
  for (const Term& operand : call.operands) parts.push_back(value_in_prose(operand, names));
  if (call.calls_builtin("xor")) {
    return {operand_text(call.operands[0], names, Binding::product) + " ⊕ " +
                operand_text(call.operands[1], names, Binding::product),
            Binding::loose};
  }
  if (call.calls_builtin("popcount")) return {"s_{2}(" + parts[0] + ")"};
  if (call.calls_builtin("digit_sum"))
    return {fmt::format("s_{}({})", script_text(call.operands[1], names), parts[0])};
  const std::string name = call.definition ? name_in_prose(call.name) : call.name;
  return {fmt::format("{}({})", name, fmt::join(parts, ", "))};
}

ValueText product_text(const Term& left, const Term& right, const Names& names) {
  if (left == right) return {operand_text(left, names, Binding::atom) + "²", Binding::power};
  const std::string one = operand_text(left, names, Binding::product);
  const std::string other = operand_text(right, names, Binding::product);
  const bool is_bare = other.starts_with('(') ? !one.ends_with('`')
                                              : left.is_constant() && ascii::is_letter(other[0]);
  return {one + (is_bare ? "" : " · ") + other, Binding::product};
}

ValueText value_text_of(const Term& value, const Names& names) {
  if (value.is_linear()) return linear_text(value.form, names);
  if (value.is_condition()) return {"[⟪" + condition_in_prose(value, names) + "⟫]"};
  if (value.operation == Operation::call) return call_text(value, names);
  const Term& left = value.operands[0];
  const Term& right = value.operands[1];
  switch (value.operation) {
    case Operation::sum: {
      Names inner = names;
      const std::string range = bind_variable(value, inner);
      return {fmt::format("∑{{⟦{}⟧}} {}", range,
                          operand_text(value.operands[2], inner, Binding::product)),
              Binding::loose};
    }
    case Operation::add:
      return {operand_text(left, names, Binding::additive) + " + " +
                  operand_text(right, names, Binding::additive),
              Binding::additive};
    case Operation::subtract: return {"max(" + difference_text(value, names) + ", 0)"};
    case Operation::multiply: return product_text(left, right, names);
    case Operation::divide:
      return {fmt::format("⌊{} / {}⌋", operand_text(left, names, Binding::product),
                          operand_text(right, names, Binding::power))};
    case Operation::remainder:
      return {operand_text(left, names, Binding::product) + " mod " +
                  operand_text(right, names, Binding::power),
              Binding::loose};
    default:
      return {operand_text(left, names, Binding::atom) +
                  (right == constant_term(2) ? "²" : "^" + script_text(right, names)),
              Binding::power};
  }
}

std::string predicate_words(const Term& call, const Names& names, bool is_negated) {
  if (call.definition)
    return "$" + call_text(call, names).text + (is_negated ? "$ fails" : "$ holds");
  static const std::map<std::string, std::string> properties{
      {"is_pow2", "a power of two"},
      {"is_odious", "a number with an odd count of binary ones"},
      {"is_evil", "a number with an even count of binary ones"},
      {"is_fibonacci", "a Fibonacci number"},
      {"is_triangular", "a triangular number"},
      {"is_perfect", "a perfect number"},
      {"is_square", "a square"}};
  const std::string property =
      call.name == "is_power"
          ? "a power of $" + operand_text(call.operands[1], names, Binding::product) + "$"
      : properties.contains(call.name) ? properties.at(call.name)
                                       : call.name.substr(3);
  // Neither 0 nor a negative number has these properties, so subtraction need not stop at 0.
  const bool is_of_positives = call.name == "is_pow2" || call.name == "is_prime" ||
                               call.name == "is_perfect" ||
                               (call.name == "is_power" && call.operands[1].is_true());
  const Term& subject = call.operands[0];
  std::string text = value_in_prose(subject, names);
  if (is_of_positives && subject.operation == Operation::subtract)
    text = difference_text(subject, names);
  return fmt::format("${}$ is {}{}", text, is_negated ? "not " : "", property);
}

std::string condition_words(const Term& term, const Names& names, bool is_negated,
                            std::string_view outer);

// Quantifiers of one kind that follow each other share a phrase.
std::string quantifier_words(const Term& term, Names names, bool is_negated) {
  Names variables;
  Names ranges;
  const Term* body = &term;
  for (; body->operation == term.operation; body = &body->operands[2]) {
    ranges.push_back("$" + bind_variable(*body, names) + "$");
    variables.push_back("$" + names.back() + "$");
  }
  const bool is_one = variables.size() == 1;
  const std::string subject = list_in_prose(variables) + " with " + list_in_prose(ranges);
  if (term.operation == Operation::forall && !is_negated) {
    return fmt::format("for {} {}, we have that {}", is_one ? "every integer" : "all integers",
                       subject, condition_words(*body, names, false, ""));
  }
  const bool is_none = term.operation == Operation::exists && is_negated;
  const char* opening = is_none ? (is_one ? "is no integer" : "are no integers")
                                : (is_one ? "is an integer" : "are integers");
  return fmt::format("there {} {} such that {}", opening, subject,
                     condition_words(*body, names, term.operation == Operation::forall, ""));
}

// Negations are pushed inwards. `outer` is the word that joins this to its neighbours.
std::string condition_words(const Term& term, const Names& names, bool is_negated,
                            std::string_view outer) {
  if (term.is_constant()) return term.is_true() != is_negated ? "$0 = 0$" : "$0 = 1$";
  if (term.operation == Operation::call) return predicate_words(term, names, is_negated);
  const Term& first = term.operands[0];
  if (term.operation == Operation::logical_not)
    return condition_words(first, names, !is_negated, outer);
  if (is_quantifier(term.operation)) {
    const std::string text = quantifier_words(term, names, is_negated);
    return outer.empty() ? text : "(" + text + ")";
  }
  const std::string sign = sign_in_prose(is_negated ? negated(term.operation) : term.operation);
  if (is_comparison(term.operation)) {
    return fmt::format("${} {} {}$", value_in_prose(first, names), sign,
                       value_in_prose(term.operands[1], names));
  }
  const std::string text =
      fmt::format("{} {} {}", condition_words(first, names, is_negated, sign), sign,
                  condition_words(term.operands[1], names, is_negated, sign));
  return outer.empty() || outer == sign ? text : "(" + text + ")";
}

}  // namespace

std::string variable_in_prose(const std::string& name) {
  return name.size() == 1 && ascii::is_letter(name[0]) ? name : name_in_prose(name);
}

std::string sign_in_prose(Operation operation) {
  return ascii::replaced(sign_of(operation), {{"==", "="}, {"!=", "≠"}, {"<=", "≤"}, {">=", "≥"}});
}

std::string value_in_prose(const Term& value, const Names& names) {
  return value_text_of(value, names).text;
}

std::string condition_in_prose(const Term& condition, const Names& names) {
  return condition_words(condition, names, false, "");
}

std::string equivalence_in_prose(const Term& one, const Term& other, const Names& names) {
  constexpr std::string_view words = "if and only if";
  return fmt::format("{} {} {}", condition_words(one, names, false, words), words,
                     condition_words(other, names, false, words));
}

std::string definition_in_prose(const TermDefinition& definition, const Budget& budget) {
  Names names;
  for (const std::string& name : definition.parameters) names.push_back(variable_in_prose(name));
  const Term body = simplified(definition.body, RegisterRanges(names.size()), budget);
  const std::string head =
      fmt::format("{}({})", name_in_prose(definition.name), fmt::join(names, ", "));
  if (!definition.body.is_condition())
    return fmt::format("${} = {}$.", head, value_in_prose(body, names));
  if (body.is_constant())
    return fmt::format("${}$ {} holds.", head, body.is_true() ? "always" : "never");
  return fmt::format("${}$ means that {}.", head, condition_in_prose(body, names));
}

void add_notation(const Term& term, std::set<std::string>& sentences) {
  if (term.calls_builtin("popcount") || term.calls_builtin("digit_sum"))
    sentences.insert("$s_{q}(x)$ is the sum of the digits of $x$ in base $q$.");
  if (term.calls_builtin("xor"))
    sentences.insert("$x ⊕ y$ is the sum of $x$ and $y$ in binary, without carries.");
  if (term.operation == Operation::divide && !term.operands[1].is_true())
    sentences.insert("A quotient by 0 counts as 0.");
  if (term.operation == Operation::remainder && !term.operands[1].is_true())
    sentences.insert("$x mod 0$ counts as $x$.");
  for (const Term& operand : term.operands) {
    const bool is_body = is_quantifier(term.operation) && &operand == &term.operands.back();
    const bool is_value =
        is_body ? term.operation == Operation::sum : term.operation < Operation::logical_not;
    if (is_value && operand.is_condition())
      sentences.insert("A statement in square brackets counts as 1 if it is true, and else as 0.");
    add_notation(operand, sentences);
  }
}

void add_known_facts(const Term& term, std::set<std::string>& sentences) {
  const bool is_power = term.calls_builtin("is_power") && term.operands[1].is_constant() &&
                        term.operands[1].form.constant > 1;
  if (is_power || term.calls_builtin("is_pow2")) {
    sentences.insert(
        fmt::format("We use freely that, for an integer $m$, ${0}m$ is a power of {0} exactly "
                    "when $m$ is, and that 1 is the only power of {0} that {0} does not divide.",
                    is_power ? term.operands[1].form.constant.str() : "2"));
  }
  if (term.calls_builtin("is_odious") || term.calls_builtin("is_evil") ||
      term.calls_builtin("popcount"))
    sentences.insert(
        "We use freely that $2m$ has as many binary ones as $m$, and $2m + 1$ one more.");
  if (term.calls_builtin("digit_sum"))
    sentences.insert("We use freely that $s_{q}(qm + r) = s_{q}(m) + r$ for $0 ≤ r < q$.");
  if (term.calls_builtin("xor")) {
    sentences.insert(
        "We use freely that $x ⊕ y = x + y$ exactly when no binary place has a 1 in both $x$ and "
        "$y$.");
  }
  for (const Term& operand : term.operands) add_known_facts(operand, sentences);
}

}  // namespace vecgame
