#include <map>
#include <set>

#include <fmt/ranges.h>

#include "compiler/machine/print.hpp"
#include "interface/report/graphs/pictures.hpp"
#include "interface/report/graphs/symbols.hpp"
#include "runtime/base/ascii.hpp"

namespace vecgame {
namespace {

// "when a == 0" over "b −1, c +2"
std::string rule_caption(const Machine& machine, const Rule& rule) {
  constexpr std::size_t width = 32;
  std::vector<std::string> changes;
  for (std::size_t i = 0; i < rule.delta.size(); ++i) {
    const std::int64_t amount = rule.delta[i];
    if (amount == 0) continue;
    changes.push_back(fmt::format("{}\u00A0{}{}", machine.registers[i], amount < 0 ? "−" : "+",
                                  std::abs(amount)));
  }
  std::vector<std::string> lines;
  if (!rule.guard.empty())
    lines.push_back("when " + ascii::replaced(print_guard(machine, rule), {{" and ", "\nand "}}));
  if (!changes.empty()) lines.push_back(wrapped(fmt::to_string(fmt::join(changes, ", ")), width));
  return fmt::to_string(fmt::join(lines, "\n"));
}

// Each ending gets a shape beside its state, because one shared shape would draw arrows across the
// picture. The names of such shapes hold a space, which no state's name does.
void draw_rules(Diagram& diagram, const Machine& machine, std::size_t index, const char* colour) {
  const State& state = machine.states[index];
  std::map<Ending, std::size_t> endings;
  for (const Rule& rule : state.rules) {
    const bool is_final = rule.ending != Ending::go_to;
    if (is_final && !endings.contains(rule.ending)) {
      const std::string word(name_of(rule.ending));
      endings[rule.ending] =
          diagram.add(state.name + " " + word, ending_attributes(rule.ending, word));
    }
    diagram.arrows.push_back({index + 1, is_final ? endings[rule.ending] : rule.target + 1,
                              rule_caption(machine, rule), colour,
                              rule.guard.empty() ? "solid" : "dashed"});
  }
}

std::string endings_legend(const Machine& machine) {
  std::set<std::string> entries;
  for (const State& state : machine.states) {
    for (const Rule& rule : state.rules) {
      if (rule.ending != Ending::go_to) entries.insert(ending_legend(rule.ending) + "   ");
    }
  }
  return fmt::format("{}No legal move loses.", fmt::join(entries, ""));
}

}  // namespace

std::string machine_graph(const Machine& machine, const GraphLimits& limits) {
  const std::vector<ByPlayer<bool>> turns = find_turns(machine);
  Diagram diagram{.name = machine.name, .legend = {turn_legend(turns), endings_legend(machine)}};
  // Shape 0 is the start, and the states follow.
  diagram.add("the start", {{"label", "start"}, {"shape", "plain"}});
  for (std::size_t index = 0; index < turns.size(); ++index) {
    const TurnSymbol symbol = symbol_of(turns[index]);
    diagram.add(machine.states[index].name, {{"shape", symbol.shape},
                                             {"style", "filled"},
                                             {"color", symbol.colour},
                                             {"fillcolor", symbol.fill},
                                             {"penwidth", "1.4"},
                                             {"width", "0.5"},
                                             {"height", "0.38"},
                                             {"margin", "0.06,0.03"}});
  }
  diagram.arrows.push_back(
      {0, machine.start.state + 1, rule_caption(machine, start_rule(machine)), palette::blue});
  for (std::size_t index = 0; index < turns.size(); ++index)
    draw_rules(diagram, machine, index, symbol_of(turns[index]).colour);
  return diagram.to_dot(limits);
}

}  // namespace vecgame
