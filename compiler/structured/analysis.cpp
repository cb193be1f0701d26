#include "compiler/structured/analysis.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <vecgame/game.hpp>

namespace vecgame::flow {
namespace {

// The most values that a program may hold at once. Each becomes a coordinate, and the analysis
// keeps them all for every node.
constexpr std::size_t max_values = 100;

void change(Values& values, Register place, std::optional<std::int64_t> amount) {
  const auto before = value_of(values, place);
  if (!before || !amount || *before + *amount > max_entry) {
    values[place] = std::nullopt;
  } else if (*before + *amount > 0) {
    values[place] = *before + *amount;
  } else {
    values.erase(place);
  }
}

// Keeps in `known` only what also holds on the arriving path. Returns whether it changed.
bool merge(std::optional<Values>& known, const Values& arriving) {
  if (!known) {
    known = arriving;
    return true;
  }
  const Values before = *known;
  for (const Values* side : {&before, &arriving}) {
    for (const auto& [place, value] : *side) {
      if (value_of(before, place) != value_of(arriving, place)) (*known)[place] = std::nullopt;
    }
  }
  return *known != before;
}

}  // namespace

std::optional<std::int64_t> value_of(const Values& values, Register place) {
  const auto found = values.find(place);
  return found == values.end() ? 0 : found->second;
}

std::optional<bool> can_pay(const Values& values, const Amounts& take) {
  std::optional<bool> can = true;
  for (const auto& [place, amount] : take) {
    const auto value = value_of(values, place);
    if (value && *value < amount) return false;
    if (!value) can = std::nullopt;
  }
  return can;
}

Values after_success(Values values, const Node& node) {
  if (node.kind != Node::Kind::step) {
    if (values.erase(node.source()) == 0) return values;
    if (node.kind == Node::Kind::choice) values[node.source()] = std::nullopt;
    for (const auto& [place, amount] : node.give) change(values, place, std::nullopt);
    return values;
  }
  for (const auto& [place, amount] : node.take) change(values, place, -amount);
  for (const auto& [place, amount] : node.give) change(values, place, amount);
  return values;
}

Values after_failure(Values values, const Node& node) {
  if (node.take.size() == 1 && node.take.begin()->second == 1) values.erase(node.source());
  return values;
}

std::vector<std::optional<Values>> find_values(const Graph& graph) {
  std::vector<std::optional<Values>> values(graph.nodes.size());
  values[0] = Values{{0, std::nullopt}};
  for (std::set<Label> pending{0}; !pending.empty();) {
    const Label label = pending.extract(pending.begin()).value();
    const Node& node = graph.nodes[label];
    const Values here = *values[label];
    if (here.size() > max_values) {
      throw Error(
          fmt::format("line {}: the program holds more than {} values at once, which is the limit",
                      node.line, max_values));
    }
    if (node.ends()) continue;
    const std::optional<bool> pays = node.otherwise ? can_pay(here, node.take) : true;
    if (pays != false && merge(values[node.next], after_success(here, node)))
      pending.insert(node.next);
    if (pays != true && merge(values[*node.otherwise], after_failure(here, node))) {
      pending.insert(*node.otherwise);
    }
  }
  return values;
}

std::vector<std::set<Register>> find_live(const Graph& graph,
                                          const std::vector<std::optional<Values>>& values) {
  std::vector<std::vector<Label>> predecessors(graph.nodes.size());
  std::set<Label, std::greater<>> pending;
  for (Label label = 0; label < graph.nodes.size(); ++label) {
    if (!values[label]) continue;
    pending.insert(label);
    for (const Label next : graph.nodes[label].successors()) predecessors[next].push_back(label);
  }
  std::vector<std::set<Register>> live(graph.nodes.size());
  while (!pending.empty()) {
    const Label label = pending.extract(pending.begin()).value();
    const Node& node = graph.nodes[label];
    std::set<Register> now;
    for (const Label next : node.successors()) now.insert(live[next].begin(), live[next].end());
    // A transfer reads its source only for the sake of its targets.
    const bool reads =
        node.kind != Node::Kind::transfer ||
        std::ranges::any_of(node.give, [&](const auto& each) { return now.contains(each.first); });
    if (!reads) now.erase(node.source());
    for (const auto& [place, amount] : node.take) {
      if (reads) now.insert(place);
    }
    std::erase_if(now, [&](Register place) { return !values[label]->contains(place); });
    if (now == live[label]) continue;
    live[label] = std::move(now);
    pending.insert(predecessors[label].begin(), predecessors[label].end());
  }
  return live;
}

}  // namespace vecgame::flow
