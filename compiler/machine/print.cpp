#include "compiler/machine/print.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace vecgame {
namespace {

std::string_view sign_of(Comparison comparison) {
  constexpr std::array signs{"==", "!=", "<", "<=", ">", ">="};
  return signs[static_cast<std::size_t>(comparison)];
}

std::string print_delta(const Delta& delta) {
  std::vector<std::string> entries;
  for (const std::int64_t entry : delta) {
    entries.push_back(entry == 0 ? "0" : fmt::format("{:+}", entry));
  }
  return fmt::format("({})", fmt::join(entries, ", "));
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
    text += print_delta(rule.delta) + " and ";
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
  const Start& start = machine.start;
  return fmt::format("start {} {} (line {})",
                     start.delta ? print_delta(*start.delta) + " and go to" : "in",
                     machine.states[start.state].name, start.line);
}

}  // namespace vecgame
