// The graph of a solution's states, as a picture in LaTeX or in Markdown.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include <vecgame/compile.hpp>

namespace vecgame {

struct StateGraph {
  // Who moves in a state, or `end` for a node that says who has won.
  enum class Shape { first, second, either, end };
  struct Node {
    std::string name;  // of letters, digits, spaces, `_` and `'`
    Shape shape;
  };
  std::vector<Node> nodes;
  std::map<std::pair<std::size_t, std::size_t>, std::string> arrows;  // with digits and commas
};

// Without a layout, or if it gives none, the nodes stand in a column with arcs beside it.
std::string tikz_figure(const StateGraph& graph, const GraphLayout& layout);

std::string mermaid_figure(const StateGraph& graph);

}  // namespace vecgame
