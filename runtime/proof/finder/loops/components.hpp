#pragma once

#include <cstddef>
#include <vector>

namespace vecgame::loops {

using Nodes = std::vector<std::size_t>;

// The strongly connected components of a graph whose node i has edges to the nodes next[i]. Each
// comes after all those that it leads to, and lists the nodes that were found last first.
std::vector<Nodes> components(const std::vector<Nodes>& next);

}  // namespace vecgame::loops
