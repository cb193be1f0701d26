#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include <vecgame/game.hpp>

#include "compiler/structured/analysis.hpp"
#include "compiler/structured/arithmetic.hpp"
#include "compiler/structured/divisions.hpp"
#include "compiler/structured/flow.hpp"
#include "compiler/structured/passes.hpp"

namespace vecgame::flow {
namespace {

// Each round uncovers work for the next, and real programs settle in a few.
constexpr int max_rounds = 12;
// Bounds the walk along a chain of nodes, which may be a cycle.
constexpr int max_hops = 256;

// Removes additions to registers that are not live. A copy whose source is dead afterwards then no
// longer restores that source, and so becomes a move.
void drop_dead_additions(Graph& graph) {
  const auto values = find_values(graph);
  const auto live = find_live(graph, values);
  for (Node& node : graph.nodes) {
    std::erase_if(node.give,
                  [&](const auto& each) { return !live[node.next].contains(each.first); });
  }
}

// Jump threading: skips the nodes that these values would pass through unchanged.
Label thread(const Graph& graph, Label label, const Values& values) {
  for (int hop = 0; hop < max_hops && !graph.nodes[label].ends(); ++hop) {
    const Node& node = graph.nodes[label];
    const std::optional<bool> pays = can_pay(values, node.take);
    if (pays == false) {
      label = node.otherwise.value_or(node.next);
    } else if (node.take == node.give && (pays || !node.otherwise)) {
      label = node.next;
    } else {
      break;
    }
  }
  return label;
}

void fold_constants(Graph& graph) {
  const auto values = find_values(graph);
  for (Label label = 0; label < graph.nodes.size(); ++label) {
    Node& node = graph.nodes[label];
    if (!values[label] || node.ends()) continue;
    const std::optional<bool> pays = can_pay(*values[label], node.take);
    if (pays == false) {
      node = {.next = node.otherwise.value_or(node.next), .line = node.line};
    } else if (pays && node.kind == Node::Kind::step) {
      node.otherwise.reset();
    } else if (pays && node.kind == Node::Kind::transfer) {
      const std::int64_t count = *value_of(*values[label], node.source());
      if (const auto give = scale(node.give, count)) {
        node = {
            .take = {{node.source(), count}}, .give = *give, .next = node.next, .line = node.line};
      }
    }
  }
  for (Label label = 0; label < graph.nodes.size(); ++label) {
    Node& node = graph.nodes[label];
    if (!values[label] || node.ends()) continue;
    node.next = thread(graph, node.next, after_success(*values[label], node));
    if (node.otherwise)
      node.otherwise = thread(graph, *node.otherwise, after_failure(*values[label], node));
  }
}

// Two certain steps in a row become their net effect.
bool fuse(Node& first, const Node& second) {
  Amounts net = first.give;
  for (const auto& [place, amount] : second.give) net[place] += amount;
  for (const auto& [place, amount] : first.take) net[place] -= amount;
  for (const auto& [place, amount] : second.take) net[place] -= amount;
  Node fused{.next = second.next, .line = second.line};
  for (const auto& [place, amount] : net) {
    if (std::abs(amount) > max_entry) return false;
    if (amount != 0) (amount > 0 ? fused.give : fused.take)[place] = std::abs(amount);
  }
  first = std::move(fused);
  return true;
}

void fuse_steps(Graph& graph) {
  for (Node& node : graph.nodes) {
    for (int hop = 0; hop < max_hops && node.is_certain(); ++hop) {
      const Node& next = graph.nodes[node.next];
      if (&next == &node || !next.is_certain() || !fuse(node, next)) break;
    }
  }
}

// Numbers the nodes that can be reached in the order in which they run.
void drop_unreachable(Graph& graph) {
  std::vector<std::optional<Label>> labels(graph.nodes.size());
  std::vector<Node> nodes;
  for (std::vector<Label> pending{0}; !pending.empty();) {
    const Label label = pending.back();
    pending.pop_back();
    if (labels[label]) continue;
    labels[label] = nodes.size();
    const std::vector<Label> successors =
        nodes.emplace_back(std::move(graph.nodes[label])).successors();
    pending.insert(pending.end(), successors.rbegin(), successors.rend());
  }
  for (Node& node : nodes) {
    node.next = node.ends() ? 0 : *labels[node.next];
    if (node.otherwise) node.otherwise = labels[*node.otherwise];
  }
  graph.nodes = std::move(nodes);
}

// Emptying a register matters only if it is used again. Until registers are shared, emptying also
// frees a register for other values, so this pass must come after the sharing.
void drop_needless_clearing(Graph& graph) {
  Values anything;
  for (Register place = 0; place < graph.registers.size(); ++place) anything[place] = std::nullopt;
  const auto live =
      find_live(graph, std::vector<std::optional<Values>>(graph.nodes.size(), anything));
  for (Node& node : graph.nodes) {
    if (node.kind == Node::Kind::transfer && node.give.empty() &&
        !live[node.next].contains(node.source())) {
      node = {.next = node.next, .line = node.line};
    }
  }
}

using Colours = std::vector<std::size_t>;

// Two registers conflict when one node finds both in use: not known to be 0, or touched by it.
struct Conflicts {
  std::vector<std::set<Register>> neighbours;
  std::vector<std::pair<Register, Register>> moves;
};

// A move is a transfer that empties one register into one other, unit for unit.
bool is_move(const Node& node) {
  return node.kind == Node::Kind::transfer && node.give.size() == 1 &&
         node.give.begin()->second == 1;
}

Conflicts find_conflicts(const Graph& graph) {
  Conflicts conflicts{std::vector<std::set<Register>>(graph.registers.size())};
  const auto values = find_values(graph);
  for (Label label = 0; label < graph.nodes.size(); ++label) {
    const Node& node = graph.nodes[label];
    if (!values[label] || node.ends()) continue;
    std::set<Register> used;
    for (const auto& [place, value] : *values[label]) used.insert(place);
    // Only a register that is touched can come into use, so the other pairs were seen earlier,
    // unless they came in on different paths, and then they do not hold values together.
    std::set<Register> touched;
    for (const Amounts* amounts : {&node.take, &node.give}) {
      for (const auto& [place, amount] : *amounts) touched.insert(place);
    }
    // A move into an empty register hands the value over, so its ends need not differ.
    std::set<Register> ends;
    if (is_move(node) && !used.contains(node.give.begin()->first)) {
      conflicts.moves.emplace_back(node.source(), node.give.begin()->first);
      ends = touched;
    }
    used.insert(touched.begin(), touched.end());
    for (const Register one : touched) {
      for (const Register other : used) {
        if (one == other || ends.contains(other)) continue;
        conflicts.neighbours[one].insert(other);
        conflicts.neighbours[other].insert(one);
      }
    }
  }
  return conflicts;
}

// Gives each register in turn the first colour that its neighbours lack.
Colours colour(const Conflicts& conflicts) {
  Colours colours;
  for (const std::set<Register>& neighbours : conflicts.neighbours) {
    std::set<std::size_t> taken;
    for (const Register other : neighbours) {
      if (other < colours.size()) taken.insert(colours[other]);
    }
    std::size_t free = 0;
    while (taken.contains(free)) ++free;
    colours.push_back(free);
  }
  return colours;
}

// Colours after coalescing: the two ends of each move become one register unless they conflict.
Colours colour_coalesced(Conflicts conflicts) {
  std::vector<Register> leaders(conflicts.neighbours.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader = [&](Register place) {
    while (leaders[place] != place) place = leaders[place] = leaders[leaders[place]];
    return place;
  };
  for (const auto& [from, to] : conflicts.moves) {
    const auto [kept, merged] = std::minmax({leader(from), leader(to)});
    if (kept == merged || conflicts.neighbours[kept].contains(merged)) continue;
    leaders[merged] = kept;
    for (const Register other : std::exchange(conflicts.neighbours[merged], {})) {
      conflicts.neighbours[other].erase(merged);
      conflicts.neighbours[other].insert(kept);
      conflicts.neighbours[kept].insert(other);
    }
  }
  Colours colours = colour(conflicts);
  for (Register place = 0; place < colours.size(); ++place) colours[place] = colours[leader(place)];
  return colours;
}

// Register allocation by graph colouring: merges registers that are never in use at the same time.
// A transfer between two registers that are merged disappears.
// A coordinate costs more than a loop, so the moves stay if coalescing would need another register.
void share_registers(Graph& graph) {
  const Conflicts conflicts = find_conflicts(graph);
  const Colours colours =
      std::ranges::min({colour_coalesced(conflicts), colour(conflicts)}, {},
                       [](const Colours& each) { return std::ranges::max(each); });

  std::vector<std::string> names(std::ranges::max(colours) + 1);
  for (Register place = 0; place < colours.size(); ++place) {
    const bool is_used = place == 0 || !conflicts.neighbours[place].empty();
    if (is_used && names[colours[place]].empty()) names[colours[place]] = graph.registers[place];
  }
  graph.registers = std::move(names);
  for (Node& node : graph.nodes) {
    for (Amounts* amounts : {&node.take, &node.give}) {
      for (const auto& [place, amount] : std::exchange(*amounts, {}))
        (*amounts)[colours[place]] = amount;
    }
    if (node.kind == Node::Kind::transfer && node.take == node.give)
      node = {.next = node.next, .line = node.line};
  }
}

// A register that is only ever emptied, and always in multiples of k, may as well hold k times as
// much. Its transfers may then be moves, which need no loop once the registers are shared.
void scale_registers(Graph& graph) {
  std::vector<std::int64_t> factors(graph.registers.size());
  std::vector<std::int64_t> largest(graph.registers.size());
  factors[0] = 1;
  for (const Node& node : graph.nodes) {
    for (const auto& [place, amount] : node.give) largest[place] = std::max(largest[place], amount);
    for (const auto& [place, amount] : node.take) {
      if (node.kind != Node::Kind::transfer) factors[place] = 1;
      for (const auto& [target, given] : node.give)
        factors[place] = std::gcd(factors[place], given);
    }
  }
  for (Register place = 0; place < factors.size(); ++place) {
    if (factors[place] == 0 || largest[place] > max_entry / factors[place]) factors[place] = 1;
  }
  for (Node& node : graph.nodes) {
    const std::int64_t divisor = node.kind == Node::Kind::transfer ? factors[node.source()] : 1;
    for (auto& [place, amount] : node.give) amount = amount / divisor * factors[place];
  }
}

void simplify(Graph& graph) {
  drop_unreachable(graph);
  for (int round = 0; round < max_rounds; ++round) {
    const std::vector<Node> before = graph.nodes;
    drop_dead_additions(graph);
    fold_constants(graph);
    fuse_steps(graph);
    drop_unreachable(graph);
    if (graph.nodes == before) return;
  }
}

void allocate(Graph& graph) {
  share_registers(graph);
  drop_needless_clearing(graph);
  simplify(graph);
}

}  // namespace

// A quotient that is kept for a later division is one more value to hold, and a coordinate costs
// more than a loop. So the divisions are merged only if that needs no further register.
void optimise(Graph& graph) {
  simplify(graph);
  Graph merged = graph;
  allocate(graph);
  if (!merge_divisions(merged)) return;
  simplify(merged);
  scale_registers(merged);
  allocate(merged);
  if (merged.registers.size() <= graph.registers.size()) graph = std::move(merged);
}

}  // namespace vecgame::flow
