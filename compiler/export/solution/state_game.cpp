#include "compiler/export/solution/state_game.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compiler/export/solution/prose.hpp"
#include "compiler/machine/rules.hpp"

namespace vecgame {
namespace {

// A larger graph could not be read on one page.
constexpr std::size_t max_drawn_nodes = 60;
constexpr std::size_t max_drawn_arrows = 150;

std::string guard_in_prose(const Rule& rule, const ProseNames& names) {
  std::vector<std::string> parts;
  parts.reserve(rule.guard.size());
  for (const auto [index, comparison, bound] : rule.guard) {
    parts.push_back(fmt::format("${} {} {}$", names.registers()[index], sign_in_prose(comparison),
                                integer_in_prose(bound)));
  }
  return list_in_prose(parts);
}

// "Alice wins", for a rule that ends the game.
std::string ending_in_prose(const Rule& rule, ByPlayer<bool> turns) {
  if (rule.ending == Ending::win && turns.first && turns.second) return "mover wins";
  const Player mover = turns.first ? Player::first : Player::second;
  return ProseNames::player(winner_after(rule, mover).value_or(mover)) + " wins";
}

// The endings of a state follow it, each as a node of its own.
StateGraph graph_of(const Machine& machine, const ProseNames& names) {
  using Shape = StateGraph::Shape;
  StateGraph graph;
  std::map<std::pair<std::size_t, std::string>, std::size_t> nodes;
  for (const std::size_t state : names.states()) {
    const ByPlayer<bool> turns = names.turns(state);
    nodes[{state, ""}] = graph.nodes.size();
    graph.nodes.push_back({plain_name(machine.states[state].name), !turns.second ? Shape::first
                                                                   : turns.first ? Shape::either
                                                                                 : Shape::second});
    for (const Rule& rule : machine.states[state].rules) {
      const std::string ending = ending_in_prose(rule, turns);
      if (rule.ending != Ending::go_to &&
          nodes.try_emplace({state, ending}, graph.nodes.size()).second)
        graph.nodes.push_back({ending, Shape::end});
    }
  }
  std::map<std::pair<std::size_t, std::size_t>, std::set<std::size_t>> numbers;
  for (const std::size_t state : names.states()) {
    const std::vector<Rule>& rules = machine.states[state].rules;
    for (std::size_t i = 0; i < rules.size(); ++i) {
      const std::size_t target =
          rules[i].ending == Ending::go_to
              ? nodes.at({rules[i].target, ""})
              : nodes.at({state, ending_in_prose(rules[i], names.turns(state))});
      numbers[{nodes.at({state, ""}), target}].insert(names.rule(state, i));
    }
  }
  for (const auto& [ends, rules] : numbers)
    graph.arrows[ends] = fmt::to_string(fmt::join(rules, ", "));
  return graph;
}

std::string legend_of(const StateGraph& graph) {
  using Shape = StateGraph::Shape;
  std::vector<std::string> parts;
  for (const auto& [shape, words] :
       {std::pair(Shape::first, "Alice moves in the square states"),
        std::pair(Shape::second, "Bob moves in the round states"),
        std::pair(Shape::either,
                  "either player may have to move in the states with a thick border")}) {
    if (std::ranges::count(graph.nodes, shape, &StateGraph::Node::shape) > 0)
      parts.emplace_back(words);
  }
  return fmt::format(" In the graph, {}. Arrows bear the numbers of their rules.",
                     list_in_prose(parts));
}

std::vector<Document::Row> rule_table(const Machine& machine, const ProseNames& names) {
  std::vector<Document::Row> rows{{"rule", "state", "mover", "only if", "adds", "then"}};
  for (const std::size_t state : names.states()) {
    const ByPlayer<bool> turns = names.turns(state);
    const std::vector<Rule>& rules = machine.states[state].rules;
    for (std::size_t i = 0; i < rules.size(); ++i) {
      const Rule& rule = rules[i];
      rows.push_back({fmt::to_string(names.rule(state, i)), names.state(state),
                      !turns.second ? "Alice"
                      : turns.first ? "either"
                                    : "Bob",
                      guard_in_prose(rule, names), tuple_in_prose(rule.delta),
                      rule.ending == Ending::go_to ? "go to " + names.state(rule.target)
                                                   : ending_in_prose(rule, turns)});
    }
  }
  if (has_guards(machine)) return rows;
  for (Document::Row& row : rows) row.erase(row.begin() + 3);
  return rows;
}

}  // namespace

void write_state_game(Document& document, const Machine& machine, const GraphLayout& layout) {
  const ProseNames names(machine);
  const StateGraph graph = graph_of(machine, names);
  const bool is_drawn =
      graph.nodes.size() <= max_drawn_nodes && graph.arrows.size() <= max_drawn_arrows;
  const std::vector<std::int64_t> zeros(machine.registers.size() - 1);
  const std::string start = names.state(machine.start.state);
  document.heading("1. A game of states");
  document.paragraph(
      "",
      fmt::format(
          "We first describe a simpler game, and then build it from tuples. A position is a state, "
          "a player to move, and {}. {} The players take turns. The mover picks a rule of the "
          "current state{} and adds its vector to the registers, none of which may become "
          "negative. A player with no legal rule loses.{}",
          zeros.empty()
              ? fmt::format("a nonnegative integer {}, the register, which begins as the number on "
                            "the board",
                            names.register_tuple())
              : fmt::format("nonnegative integers {}, the registers, which begin as $(n, {})$",
                            names.register_tuple(), fmt::join(zeros, ", ")),
          machine.start.delta
              ? fmt::format("Alice must open by adding {}, and then Bob moves in {}.",
                            tuple_in_prose(*machine.start.delta), start)
              : fmt::format("Alice moves first, in {}.", start),
          has_guards(machine) ? " whose condition holds" : "", is_drawn ? legend_of(graph) : ""));
  if (is_drawn) document.graph(graph, layout);
  document.table(rule_table(machine, names));
}

}  // namespace vecgame
