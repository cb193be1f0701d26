#include "compiler/structured/allocate.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "compiler/structured/analysis.hpp"

namespace vecgame::flow {
namespace {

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

}  // namespace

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

}  // namespace vecgame::flow
