#include "runtime/proof/finder/loops/components.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace vecgame::loops {

// Tarjan's method, with a stack of its own since a path may be long.
std::vector<Nodes> components(const std::vector<Nodes>& next) {
  constexpr std::size_t finished = std::numeric_limits<std::size_t>::max();
  std::vector<Nodes> found;
  Nodes order(next.size());  // of discovery, from 1
  Nodes lowest(next.size());
  Nodes unfinished;
  std::vector<std::pair<std::size_t, std::size_t>> path;  // each node, and its next edge
  std::size_t count = 0;
  const auto enter = [&](std::size_t node) {
    order[node] = lowest[node] = ++count;
    unfinished.push_back(node);
    path.emplace_back(node, 0);
  };
  for (std::size_t root = 0; root < next.size(); ++root) {
    if (order[root] == 0) enter(root);
    while (!path.empty()) {
      const auto [node, edge] = path.back();
      if (edge < next[node].size()) {
        const std::size_t target = next[node][edge];
        if (order[target] == 0) {
          enter(target);
        } else {
          lowest[node] = std::min(lowest[node], lowest[target]);
          ++path.back().second;
        }
        continue;
      }
      path.pop_back();
      if (lowest[node] != order[node]) continue;
      for (Nodes& component = found.emplace_back(); lowest[node] != finished;
           unfinished.pop_back()) {
        component.push_back(unfinished.back());
        lowest[unfinished.back()] = finished;
      }
    }
  }
  return found;
}

}  // namespace vecgame::loops
