#include "compiler/report/machine_graph.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compiler/machine/print.hpp"
#include "compiler/report/dot.hpp"

namespace vecgame {
namespace {

struct Look {
  const char* shape;
  const char* colour;
  const char* fill;
  const char* legend;
};

Look look_of(ByPlayer<bool> turn) {
  if (turn.first && turn.second) {
    return {"diamond", palette::grey, palette::pale_grey, "◇ either player moves"};
  }
  if (turn.first) return {"box", palette::blue, palette::pale_blue, "□ first player moves"};
  if (turn.second)
    return {"ellipse", palette::orange, palette::pale_orange, "○ second player moves"};
  return {"triangle", palette::grey, "white", "△ unreachable"};
}

// "[a == 0] b −1, c +2"
std::string edge_label(const Machine& machine, const Rule& rule) {
  std::vector<std::string> changes;
  for (std::size_t i = 0; i < rule.delta.size(); ++i) {
    const std::int64_t amount = rule.delta[i];
    if (amount == 0) continue;
    changes.push_back(
        fmt::format("{} {}{}", machine.registers[i], amount < 0 ? "−" : "+", std::abs(amount)));
  }
  const std::string delta = fmt::format("{}", fmt::join(changes, ", "));
  // A blank label still takes room, which keeps two opposite edges apart.
  if (rule.guard.empty()) return delta.empty() ? " " : delta;
  return fmt::format("[{}]{}{}", print_guard(machine, rule), delta.empty() ? "" : "\n", delta);
}

std::string legend(const Machine& machine, const std::vector<ByPlayer<bool>>& turns) {
  std::vector<std::string_view> entries;
  for (const ByPlayer<bool> kind : {ByPlayer<bool>{true, false}, {false, true}, {true, true}, {}}) {
    const auto is_kind = [&](ByPlayer<bool> turn) { return turn == kind; };
    if (std::ranges::any_of(turns, is_kind)) entries.emplace_back(look_of(kind).legend);
  }
  const auto has_guard = [](const State& state) {
    return std::ranges::any_of(state.rules, [](const Rule& rule) { return !rule.guard.empty(); });
  };
  if (std::ranges::any_of(machine.states, has_guard)) entries.emplace_back("- - [guard]");
  entries.emplace_back("no legal move loses");
  return fmt::format("\n{}", fmt::join(entries, "       "));
}

// Each ending gets a node beside its state, because one shared node would draw edges across the
// picture. The names of such nodes hold a space, which no state's name does.
void draw_rules(DotWriter& dot, const Machine& machine, const State& state, const Look& look) {
  for (const Rule& rule : state.rules) {
    const bool is_final = rule.ending != Ending::go_to;
    const std::string target = is_final ? fmt::format("{} {}", state.name, name_of(rule.ending))
                                        : machine.states[rule.target].name;
    if (is_final) {
      dot.node(target, {{"label", std::string(name_of(rule.ending))},
                        {"shape", "box"},
                        {"style", "rounded,filled"},
                        {"color", palette::green},
                        {"fillcolor", palette::green},
                        {"fontcolor", "white"},
                        {"fontname", "Helvetica-Bold"},
                        {"fontsize", "10"},
                        {"width", "0.4"},
                        {"height", "0.24"},
                        {"margin", "0.07,0.02"}});
    }
    const char* colour = is_final ? palette::green : look.colour;
    dot.edge(state.name, target,
             {{"label", edge_label(machine, rule)},
              {"color", colour},
              {"fontcolor", colour},
              {"style", rule.guard.empty() ? "solid" : "dashed"}});
  }
}

}  // namespace

std::string machine_graph(const Machine& machine) {
  const std::vector<ByPlayer<bool>> turns = find_turns(machine);
  DotWriter dot(machine.name, {{"rankdir", "LR"},
                               {"nodesep", "0.22"},
                               {"ranksep", "0.25"},
                               {"bgcolor", "white"},
                               {"label", legend(machine, turns)},
                               {"fontcolor", palette::grey}});

  const Start& start = machine.start;
  dot.node("the start", {{"label", "start "}, {"shape", "plain"}});
  for (std::size_t index = 0; index < turns.size(); ++index) {
    const Look look = look_of(turns[index]);
    dot.node(machine.states[index].name, {{"shape", look.shape},
                                          {"style", "filled"},
                                          {"color", look.colour},
                                          {"fillcolor", look.fill},
                                          {"penwidth", "1.4"},
                                          {"width", "0.44"},
                                          {"height", "0.44"},
                                          {"margin", "0.04"}});
  }
  dot.edge("the start", machine.states[start.state].name,
           {{"label", edge_label(machine, {.delta = start.delta.value_or(Delta{})})},
            {"color", palette::blue},
            {"fontcolor", palette::blue}});
  for (std::size_t index = 0; index < turns.size(); ++index) {
    draw_rules(dot, machine, machine.states[index], look_of(turns[index]));
  }
  return dot.finish();
}

}  // namespace vecgame
