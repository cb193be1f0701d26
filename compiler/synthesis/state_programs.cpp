// State programs for a claim that an automaton expresses. Every state has its lemma.
#include <algorithm>

#include <fmt/format.h>

#include "compiler/synthesis/writers.hpp"
#include "runtime/claim/print.hpp"
#include "runtime/proof/automata/number_sets.hpp"

namespace vecgame::synthesis {
namespace {

constexpr std::size_t max_automaton_states = 250;
// Of a period, and of the inputs before it sets in.
constexpr std::size_t max_repeating_length = 1000;
// A program that has more cases than this reads better by digits.
constexpr std::size_t max_periodic_rules = 24;

std::string_view ending(bool accepts) {
  return accepts ? "accept" : "reject";
}

NamePool function_names(const Claim& claim) {
  NamePool names;
  for (const Definition& definition : claim.definitions()) names.reserve(definition.name);
  return names;
}

// The name of a function of one number that is the claim. It is defined if there is none yet.
std::string name_claim(const Claim& claim, NamePool& names, Parts& parts) {
  const Expression& whole = claim.expression();
  if (whole.operation == Operation::call && whole.operands.size() == 1 &&
      whole.operands[0].operation == Operation::variable)
    return whole.name;
  std::string name = names.take("wanted");
  parts.definitions.push_back(fmt::format("{}(n) = {}", name, condition_text(whole)));
  return name;
}

// From `start` on, the claim has the period `length`.
struct Repetition {
  std::size_t start;
  std::size_t length;
};

// The values suggest a period, and the automaton then confirms it for all numbers.
std::optional<Repetition> find_repetition(const std::vector<bool>& values,
                                          const Automaton& automaton, const Budget& budget) {
  for (std::size_t length = 1; length <= max_repeating_length; ++length) {
    std::size_t start = values.size() - length;
    while (start > 0 && values[start - 1] == values[start - 1 + length]) --start;
    if (start > max_repeating_length) continue;
    const Automaton here = by_linear_form(automaton, {{1}, start}, budget);
    const Automaton later = by_linear_form(automaton, {{1}, start + length}, budget);
    if (!is_empty(combine(here, later, std::not_equal_to{}, budget), budget)) break;
    return Repetition{start, length};
  }
  return std::nullopt;
}

// The guard for first <= a <= last.
std::string within(std::size_t first, std::size_t last) {
  if (first == last) return fmt::format("a == {}", first);
  return first == 0 ? fmt::format("a <= {}", last)
                    : fmt::format("a >= {} and a <= {}", first, last);
}

// The last digits of n that lead to a state of the automaton by the shortest way.
struct Suffix {
  std::string digits;  // the most significant first
  BigInt value;
  BigInt place = 1;  // of the digit before them

  std::string state(std::string_view kind) const {
    return digits.empty() ? std::string(kind) : fmt::format("{}_{}", kind, digits);
  }
};

class DigitWriter {
 public:
  DigitWriter(const Claim& claim, const Automaton& automaton)
      : automaton_(automaton),
        base_(automaton.alphabet.base),
        names_(function_names(claim)),
        claim_name_(name_claim(claim, names_, parts_)),
        suffixes_(automaton.size()),
        is_entered_(automaton.size()) {}

  Parts write() && {
    parts_.registers = "a, b";
    parts_.comment = fmt::format(
        "# The players read the digits of n in base {0}, from the last to the first. They have no\n"
        "# choice. A Divide state moves a / {0} into b, which leaves the next digit in a. A Pour "
        "state\n"
        "# moves b back into a. A state is named after the digits read so far, or after others "
        "that\n"
        "# have the same effect on the claim.\n",
        base_);
    parts_.body = "start in Divide\n";
    find_suffixes();
    for (const AutomatonState state : order_) write_states(state);
    return std::move(parts_);
  }

 private:
  // Whether the digits that are left cannot change the answer.
  bool is_settled(AutomatonState state) const {
    return std::ranges::count(automaton_.next[state], state) == base_;
  }

  void find_suffixes() {
    order_ = {0};
    for (std::size_t i = 0; i < order_.size(); ++i) {
      const Suffix from = suffixes_[order_[i]];
      for (int digit = 0; digit < base_; ++digit) {
        const AutomatonState target = automaton_.next[order_[i]][digit];
        if (is_settled(target)) continue;
        if (target != 0 && !is_entered_[target]) {
          suffixes_[target] = {fmt::format("{:x}{}", digit, from.digits),
                               from.value + from.place * digit, from.place * base_};
          order_.push_back(target);
        }
        is_entered_[target] = true;
      }
    }
  }

  // The name of the claim about the number whose digits are those of x and then the suffix.
  std::string name_rest(const Suffix& suffix) {
    if (suffix.digits.empty()) return claim_name_;
    std::string name = names_.take("after_" + suffix.digits);
    parts_.definitions.push_back(fmt::format("{}(x) = {}({} * x{})", name, claim_name_,
                                             suffix.place.str(),
                                             suffix.value == 0 ? "" : " + " + suffix.value.str()));
    return name;
  }

  void write_states(AutomatonState state) {
    const Suffix& suffix = suffixes_[state];
    const std::string rest = name_rest(suffix);
    const std::string divide = suffix.state("Divide");
    std::string text =
        fmt::format("\nlemma {0}: {1}(a + {2} * b)\nstate {0}:\n  (a -{2}, b +1) and go to {0}\n",
                    divide, rest, base_);
    for (int digit = 0; digit < base_; ++digit) {
      const AutomatonState target = automaton_.next[state][digit];
      text += fmt::format("  when a == {}: ", digit);
      if (is_settled(target)) {
        text += ending(automaton_.accepting[target]);
      } else {
        if (digit > 0) text += fmt::format("(a -{}) and ", digit);
        text += "go to " + suffixes_[target].state("Pour");
      }
      text += '\n';
    }
    const std::string pour = fmt::format(
        "\nlemma {0}: {1}(a + b)\nstate {0}:\n"
        "  (a +1, b -1) and go to {0}\n"
        "  when a > 0 and b == 0: go to {2}\n"
        "  when a == 0 and b == 0: {3}\n",
        suffix.state("Pour"), rest, divide, ending(automaton_.accepting[state]));
    // The states stand in the order in which play first meets them.
    parts_.body += state != 0 ? pour + text : is_entered_[state] ? text + pour : text;
  }

  const Automaton& automaton_;
  int base_;
  Parts parts_;
  NamePool names_;
  std::string claim_name_;
  std::vector<Suffix> suffixes_;
  std::vector<bool> is_entered_;       // whether some digit leads to the state
  std::vector<AutomatonState> order_;  // the start, and the states that are not settled
};

}  // namespace

std::optional<Parts> periodic_program(const Claim& claim, const Automaton& automaton,
                                      const Budget& budget) {
  std::vector<bool> values(3 * max_repeating_length);
  for (std::size_t n = 0; n < values.size(); ++n) values[n] = automaton.accepts({n});
  const std::optional<Repetition> repetition = find_repetition(values, automaton, budget);
  if (!repetition) return std::nullopt;
  const auto [start, length] = *repetition;
  const std::size_t end = start + length;

  Parts parts{.registers = "a"};
  NamePool names = function_names(claim);
  parts.comment = fmt::format(
      "# {} claim has the period {}. The players take that off n for as long as they can, and\n"
      "# what is left decides.\n",
      start == 0 ? "The" : fmt::format("From {} on, the", start), length);
  parts.body = fmt::format(
      "start in Reduce\n\nlemma Reduce: {}(a)\nstate Reduce:\n  {}(a -{}) and go to Reduce\n",
      name_claim(claim, names, parts), start == 0 ? "" : fmt::format("when a >= {}: ", end),
      length);
  std::size_t rules = 0;
  for (std::size_t first = 0, last = 0; first < end; first = ++last, ++rules) {
    while (last + 1 < end && values[last + 1] == values[first]) ++last;
    parts.body += fmt::format("  when {}: {}\n", within(first, last), ending(values[first]));
  }
  const std::size_t rules_by_digits = automaton.size() * automaton.alphabet.base;
  if (rules > std::max(max_periodic_rules, rules_by_digits)) return std::nullopt;
  return parts;
}

Parts digit_program(const Claim& claim, const Automaton& automaton) {
  if (automaton.size() > max_automaton_states) {
    throw OutOfReach(fmt::format("its automaton has {} states, and the limit is {}",
                                 automaton.size(), max_automaton_states));
  }
  return DigitWriter(claim, automaton).write();
}

}  // namespace vecgame::synthesis
