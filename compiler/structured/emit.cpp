#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "compiler/structured/passes.hpp"
#include "runtime/game/size.hpp"

namespace vecgame::flow {
namespace {

class Emitter {
 public:
  Emitter(const Graph& graph, std::string name)
      : graph_(graph),
        has_choices_(std::ranges::count(graph.nodes, Node::Kind::choice, &Node::kind) > 0),
        machine_{std::move(name), {"n"}} {
    name_registers();
    const std::size_t line = graph.nodes[0].line;
    Rule drain{.delta = no_change(), .line = line};
    drain.delta[0] = -1;
    drain.delta[1] = +1;
    machine_.states.push_back({"Drain", {drain}});
    roles_.push_back({std::nullopt, Player::first});
    add_rule(0, {.guard = {{0, Operation::equal, 0}}, .delta = no_change(), .line = line}, 0);
    for (std::size_t state = 1; state < machine_.states.size(); ++state) {
      if (const std::optional<Label> label = roles_[state].label) add_rules(state, *label);
    }
    // If the drain needs a pass, that is the last state, where without_drain() looks for it.
    const std::size_t again = arrive(0, Player::second, line);
    machine_.states[0].rules[0].target = again;
    machine_.start = {drain.delta, again, line};
  }

  Machine finish() && { return std::move(machine_); }

 private:
  struct Role {
    std::optional<Label> label;       // of the node that the state carries out
    Player owner;                     // which matters only if the graph has choices
    std::optional<std::size_t> pass;  // the state in which the other player hands over the turn
  };

  // Only the registers that some node touches get a column.
  void name_registers() {
    std::set<Register> used{0};
    for (const Node& node : graph_.nodes) {
      for (const Amounts* amounts : {&node.take, &node.give}) {
        for (const auto& [place, amount] : *amounts) used.insert(place);
      }
    }
    check_game_size(used.size(), graph_.nodes.size());
    std::set<std::string> taken{"n"};
    for (const Register place : used) {
      const std::string stem = graph_.registers[place].empty() ? "t" : graph_.registers[place];
      std::string name = stem == "n" ? "n'" : stem;
      for (int number = 2; !taken.insert(name).second; ++number) {
        name = fmt::format("{}{}", stem.substr(0, stem.find('\'')), number);
      }
      columns_[place] = machine_.registers.size();
      machine_.registers.push_back(name);
    }
  }

  Delta no_change() const { return Delta(machine_.registers.size()); }

  Delta delta_of(const Node& node) const {
    Delta delta = no_change();
    for (const auto& [place, amount] : node.take) delta[columns_.at(place)] -= amount;
    for (const auto& [place, amount] : node.give) delta[columns_.at(place)] += amount;
    return delta;
  }

  // The state in which `mover` goes on from the label. A node that is no choice belongs to whoever
  // comes there first.
  std::size_t state_of(Label label, Player mover) {
    const Node& node = graph_.nodes[label];
    const auto [entry, is_new] = states_.try_emplace(label, machine_.states.size());
    if (is_new) {
      machine_.states.push_back({fmt::format("L{}_{}", node.line, ++states_on_line_[node.line])});
      roles_.push_back({label, node.kind == Node::Kind::choice ? node.chooser : mover});
    }
    return arrive(entry->second, mover, node.line);
  }

  // The state itself, or the one in which `mover` passes to its owner.
  std::size_t arrive(std::size_t state, Player mover, std::size_t line) {
    if (!has_choices_ || roles_[state].owner == mover) return state;
    if (const std::optional<std::size_t> pass = roles_[state].pass) return *pass;
    roles_[state].pass = machine_.states.size();
    roles_.push_back({std::nullopt, mover});
    machine_.states.push_back({machine_.states[state].name + "_pass",
                               {{.delta = no_change(), .target = state, .line = line}}});
    return machine_.states.size() - 1;
  }

  // If the next node is a step that cannot fail, and changes other registers than the rule does,
  // the two become one rule.
  void add_rule(std::size_t state, Rule rule, Label next) {
    if (const Node& follower = graph_.nodes[next]; follower.is_certain()) {
      const Delta extra = delta_of(follower);
      if (std::ranges::equal(rule.delta, extra,
                             [](auto own, auto more) { return own == 0 || more == 0; })) {
        std::ranges::transform(rule.delta, extra, rule.delta.begin(), std::plus{});
        next = follower.next;
      }
    }
    if (const Node& node = graph_.nodes[next]; node.ends()) {
      rule.ending = node.kind == Node::Kind::accept ? Ending::accept : Ending::reject;
    } else {
      rule.target = state_of(next, opponent(roles_[state].owner));
    }
    machine_.states[state].rules.push_back(std::move(rule));
  }

  void add_rules(std::size_t state, Label label) {
    const Node& node = graph_.nodes[label];
    if (node.kind == Node::Kind::choice) {
      add_rule(state, {.delta = delta_of(node), .line = node.line}, label);
      return add_rule(state, {.delta = no_change(), .line = node.line}, node.next);
    }
    const bool loops = node.kind == Node::Kind::transfer;
    const std::optional<Label> otherwise = loops ? node.next : node.otherwise;
    Rule success{.delta = delta_of(node), .line = node.line};
    for (const auto& [place, amount] : node.take) {
      if (otherwise && node.give.contains(place)) {
        success.guard.push_back({columns_.at(place), Operation::greater_equal, amount});
      }
    }
    add_rule(state, std::move(success), loops ? label : node.next);
    if (!otherwise) return;
    for (const auto& [place, amount] : node.take) {
      const Test is_short{columns_.at(place),
                          amount == 1 ? Operation::equal : Operation::less_equal, amount - 1};
      add_rule(state, {.guard = {is_short}, .delta = no_change(), .line = node.line}, *otherwise);
    }
  }

  const Graph& graph_;
  bool has_choices_;
  Machine machine_;
  std::map<Register, std::size_t> columns_;
  std::map<Label, std::size_t> states_;
  std::vector<Role> roles_;  // of the states
  std::map<std::size_t, std::size_t> states_on_line_;
};

}  // namespace

Machine to_machine(const Graph& graph, std::string name) {
  return Emitter(graph, std::move(name)).finish();
}

Machine without_drain(Machine machine) {
  if (!std::exchange(machine.start.delta, std::nullopt)) return machine;
  if (std::exchange(machine.start.state, 0) != 0) machine.states.pop_back();
  State& first = machine.states[0];
  first = {"Start", {first.rules.back()}};
  first.rules[0].guard.clear();
  machine.registers.erase(machine.registers.begin());
  if (machine.registers[0] == "n'") machine.registers[0] = "n";
  for (State& state : machine.states) {
    for (Rule& rule : state.rules) {
      rule.delta.erase(rule.delta.begin());
      for (Test& test : rule.guard) --test.register_index;
    }
  }
  return machine;
}

}  // namespace vecgame::flow
