#include "compiler/structured/divisions.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "compiler/structured/arithmetic.hpp"

namespace vecgame::flow {
namespace {

// Bounds the walk back from each division.
constexpr std::size_t max_nodes_between = 128;

class DivisionMerger {
 public:
  explicit DivisionMerger(Graph& graph) : nodes_(graph.nodes), predecessors_(nodes_.size()) {
    for (Label label = 0; label < nodes_.size(); ++label) {
      for (const Label next : nodes_[label].successors()) predecessors_[next].insert(label);
    }
  }

  // Returns whether the node is a division, and has been merged with the one before.
  bool merge(Label label) {
    const Node division = nodes_[label];
    if (!division.otherwise || division.next != label || division.take.size() != 1) return false;
    const auto [place, divisor] = *division.take.begin();
    const std::optional<Stretch> stretch = find_stretch(label, place);
    if (!stretch || division.give.contains(place)) return false;
    const Node rebuild = nodes_[*stretch->rebuilds.begin()];
    const std::int64_t earlier_divisor = rebuild.give.at(place);
    const std::optional<Amounts> give = scale(division.give, earlier_divisor / divisor);
    const auto touches_quotient = [&](Label each) {
      return nodes_[each].touches(rebuild.source());
    };
    if (earlier_divisor % divisor != 0 || !give || touches_quotient(label) ||
        std::ranges::any_of(stretch->between, touches_quotient))
      return false;

    postpone(rebuild, *stretch, label);
    Node transfer{Node::Kind::transfer, rebuild.take, *give, *division.otherwise};
    transfer.line = division.line;
    if (divisor < earlier_divisor) {
      // The earlier remainder is still to be divided.
      Node rest = division;
      rest.next = transfer.next = nodes_.size();
      append(std::move(rest));
    }
    replace(label, std::move(transfer));
    return true;
  }

 private:
  // Every way into a division passes one of `rebuilds`, which all do the same, and after it only
  // nodes of `between`, which leave the dividend alone.
  struct Stretch {
    std::set<Label> rebuilds;
    std::set<Label> between;
  };

  std::optional<Stretch> find_stretch(Label division, Register place) const {
    if (division == 0) return std::nullopt;
    Stretch stretch;
    std::set<Label> pending = predecessors_[division];
    pending.erase(division);
    while (!pending.empty()) {
      const Label label = pending.extract(pending.begin()).value();
      const Node& node = nodes_[label];
      if (node.rebuilds && node.give.contains(place)) {
        if (!stretch.rebuilds.empty() && nodes_[*stretch.rebuilds.begin()].take != node.take)
          return std::nullopt;
        stretch.rebuilds.insert(label);
      } else if (label == 0 || node.touches(place) || stretch.between.size() == max_nodes_between) {
        return std::nullopt;
      } else if (stretch.between.insert(label).second) {
        pending.insert(predecessors_[label].begin(), predecessors_[label].end());
      }
    }
    return stretch.rebuilds.empty() ? std::nullopt : std::optional(std::move(stretch));
  }

  // Moves the rebuilding to each way out of the stretch that does not lead to the division.
  void postpone(const Node& rebuild, const Stretch& stretch, Label division) {
    for (const Label label : stretch.rebuilds)
      replace(label, {.next = nodes_[label].next, .line = nodes_[label].line});
    const auto by_way_of_rebuild = [&](Label next) {
      if (next == division || stretch.between.contains(next)) return next;
      Node late = rebuild;
      late.next = next;
      return append(std::move(late));
    };
    for (const Label label : stretch.between) {
      Node node = nodes_[label];
      node.next = by_way_of_rebuild(node.next);
      if (node.otherwise) node.otherwise = by_way_of_rebuild(*node.otherwise);
      replace(label, std::move(node));
    }
  }

  Label append(Node node) {
    const Label label = nodes_.size();
    predecessors_.emplace_back();
    for (const Label next : node.successors()) predecessors_[next].insert(label);
    nodes_.push_back(std::move(node));
    return label;
  }

  void replace(Label label, Node node) {
    for (const Label next : nodes_[label].successors()) predecessors_[next].erase(label);
    for (const Label next : node.successors()) predecessors_[next].insert(label);
    nodes_[label] = std::move(node);
  }

  std::vector<Node>& nodes_;
  std::vector<std::set<Label>> predecessors_;
};

}  // namespace

bool merge_divisions(Graph& graph) {
  DivisionMerger merger(graph);
  bool has_changed = false;
  for (Label label = 0, count = graph.nodes.size(); label < count; ++label)
    has_changed = merger.merge(label) || has_changed;
  return has_changed;
}

}  // namespace vecgame::flow
