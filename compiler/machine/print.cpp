#include "compiler/machine/print.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace vecgame {
namespace {

// With more than two registers, names read better than a row of zeros.
std::string print_delta(const Machine& machine, const Delta& delta) {
  std::vector<std::string> entries;
  for (std::size_t i = 0; i < delta.size(); ++i) {
    if (delta.size() <= 2) {
      entries.push_back(delta[i] == 0 ? "0" : fmt::format("{:+}", delta[i]));
    } else if (delta[i] != 0) {
      entries.push_back(fmt::format("{} {:+}", machine.registers[i], delta[i]));
    }
  }
  return fmt::format("({})", fmt::join(entries, ", "));
}

std::string print_start(const Machine& machine) {
  const Start& start = machine.start;
  return fmt::format("start {} {}",
                     start.delta ? print_delta(machine, *start.delta) + " and go to" : "in",
                     machine.states[start.state].name);
}

}  // namespace

std::string_view name_of(Ending ending) {
  constexpr std::array names{"go to", "win", "accept", "reject"};
  return names[static_cast<std::size_t>(ending)];
}

std::string print_guard(const Machine& machine, const Rule& rule) {
  std::string text;
  for (const Test& test : rule.guard) {
    text +=
        fmt::format("{}{} {} {}", text.empty() ? "" : " and ",
                    machine.registers[test.register_index], sign_of(test.comparison), test.bound);
  }
  return text;
}

std::string print_rule(const Machine& machine, const Rule& rule) {
  std::string text;
  if (!rule.guard.empty()) text += fmt::format("when {}: ", print_guard(machine, rule));
  if (std::ranges::any_of(rule.delta, [](std::int64_t entry) { return entry != 0; })) {
    text += print_delta(machine, rule.delta) + " and ";
  }
  text += name_of(rule.ending);
  if (rule.ending == Ending::go_to) text += " " + machine.states[rule.target].name;
  return text;
}

std::string rule_label(const Machine& machine, const State& state, const Rule& rule) {
  if (!rule.label.empty()) return rule.label;
  return fmt::format("{}: {} (line {})", state.name, print_rule(machine, rule), rule.line);
}

std::string start_label(const Machine& machine) {
  return fmt::format("{} (line {})", print_start(machine), machine.start.line);
}

std::string print_claim(const std::vector<std::string>& definitions, std::string_view expect) {
  std::string text;
  for (const std::string& definition : definitions) text += fmt::format("define {}\n", definition);
  return expect.empty() ? text : text + fmt::format("expect {}\n", expect);
}

std::string print_machine(const Machine& machine, std::string_view headers) {
  std::string text = fmt::format("game {}\nregisters {}\n{}\n{}\n\n", machine.name,
                                 fmt::join(machine.registers, ", "), headers, print_start(machine));
  for (const GivenLemma& lemma : machine.lemmas) {
    text += fmt::format("lemma {} {}: {}\n", machine.states[lemma.state].name, name_of(lemma.mover),
                        lemma.formula);
  }
  for (const State& state : machine.states) {
    text += fmt::format("state {}:\n", state.name);
    for (const Rule& rule : state.rules) text += fmt::format("  {}\n", print_rule(machine, rule));
  }
  return text;
}

}  // namespace vecgame
