#include "compiler/structured/optimise.hpp"

#include <utility>

#include <vecgame/game.hpp>

#include "compiler/structured/allocate.hpp"
#include "compiler/structured/analysis.hpp"
#include "compiler/structured/arithmetic.hpp"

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
    } else if (pays) {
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

}  // namespace

void optimise(Graph& graph) {
  simplify(graph);
  share_registers(graph);
  drop_needless_clearing(graph);
  simplify(graph);
}

}  // namespace vecgame::flow
