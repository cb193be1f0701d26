#include "compiler/export/solution/figure.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <locale>
#include <optional>
#include <sstream>

#include <fmt/format.h>

#include "runtime/base/ascii.hpp"

namespace vecgame {
namespace {

// All lengths are in inches, as Graphviz has them.
constexpr double text_width = 6.7;
constexpr double node_height = 0.24;
// A figure shrinks to the first height only while it stays easy to read.
constexpr double usual_height = 4;
constexpr double greatest_height = 8.5;
constexpr double readable_scale = 0.8;

struct Spot {
  double x = 0;
  double y = 0;
};

struct Drawing {
  struct Arrow {
    std::vector<Spot> curve;  // the start, and three points for each piece of a Bézier curve
    Spot label;
  };
  double width = 0;
  double height = 0;
  std::map<std::size_t, Spot> nodes;
  std::map<std::pair<std::size_t, std::size_t>, Arrow> arrows;

  double scale() const {
    const double by_height =
        std::min(std::max(usual_height / height, readable_scale), greatest_height / height);
    return std::min({1.0, text_width / width, by_height});
  }
};

// No less than the name takes in the figure's font.
double width_of(const StateGraph::Node& node) {
  double width = node.shape == StateGraph::Shape::end ? 0 : 0.16;
  for (const char each : node.name)
    width += each == 'W' || each == 'M' || each == 'm' ? 0.125
             : ascii::lower(each) != each              ? 0.095
                                                       : 0.068;
  return width;
}

std::string dot_of(const StateGraph& graph, std::string_view direction) {
  std::string dot = fmt::format(
      "digraph {{\nrankdir={} nodesep=0.25 ranksep=0.25\nnode [fixedsize=true label=\"\" "
      "shape=box height={}]\nedge [arrowhead=none fontsize=9]\n",
      direction, node_height);
  for (std::size_t i = 0; i < graph.nodes.size(); ++i)
    dot += fmt::format("{} [width={:.3f}]\n", i, width_of(graph.nodes[i]));
  // A label only keeps its room free, and so is one word.
  for (const auto& [ends, label] : graph.arrows) {
    dot += fmt::format("{} -> {} [label=\"{}\"]\n", ends.first, ends.second,
                       std::string(label.size() + 1, '0'));
  }
  return dot + "}\n";
}

// Reads what `dot -Tplain` prints. Null unless it places the whole graph.
std::optional<Drawing> read_layout(const StateGraph& graph, const std::string& plain) {
  std::istringstream words(ascii::replaced(plain, {{"\\\n", ""}}));
  words.imbue(std::locale::classic());
  Drawing drawing;
  for (std::string word; words >> word && word != "stop"; std::getline(words, word)) {
    std::size_t from = 0;
    std::size_t to = 0;
    std::size_t count = 0;
    if (word == "graph") {
      words >> word >> drawing.width >> drawing.height;
    } else if (word == "node" && words >> from && from < graph.nodes.size()) {
      words >> drawing.nodes[from].x >> drawing.nodes[from].y;
    } else if (word == "edge" && words >> from >> to >> count &&
               graph.arrows.contains({from, to})) {
      Drawing::Arrow& arrow = drawing.arrows[{from, to}];
      for (Spot spot; arrow.curve.size() < count && words >> spot.x >> spot.y;)
        arrow.curve.push_back(spot);
      words >> word >> arrow.label.x >> arrow.label.y;
      if (arrow.curve.size() % 3 != 1) return std::nullopt;
    }
  }
  const bool is_whole = words && drawing.nodes.size() == graph.nodes.size() &&
                        drawing.arrows.size() == graph.arrows.size();
  return is_whole && drawing.width > 0 && drawing.height > 0 ? std::optional(drawing)
                                                             : std::nullopt;
}

// Arrows go down on the right, and up on the left. A longer one goes further out, and each label
// is at the far point of its arc, so no two labels meet.
Drawing column_layout(const StateGraph& graph) {
  constexpr double row = 0.42;
  Drawing drawing{.height = row * static_cast<double>(graph.nodes.size())};
  double margin = 0;
  for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
    drawing.nodes[i] = {0, drawing.height - row * static_cast<double>(i)};
    margin = std::max(margin, width_of(graph.nodes[i]) / 2);
  }
  double lane = 0.2;
  for (const auto& [ends, label] : graph.arrows)
    lane = std::max(lane, 0.035 * static_cast<double>(label.size()));
  for (const auto& [ends, label] : graph.arrows) {
    const auto [from, to] = ends;
    const double side = from < to ? 1 : -1;
    const double span = std::abs(static_cast<double>(from) - static_cast<double>(to));
    const double reach = side * (margin + lane * (span + 1));
    const double shift = from == to ? 0.06 : -0.04 * side;
    const Spot start{side * width_of(graph.nodes[from]) / 2, drawing.nodes[from].y + shift};
    const Spot end{side * width_of(graph.nodes[to]) / 2, drawing.nodes[to].y - shift};
    // The middle of a Bézier curve is 3/4 of the way from its ends to its two control points.
    const double control = (4 * reach - (start.x + end.x) / 2) / 3;
    drawing.arrows[ends] = {{start, {control, start.y}, {control, end.y}, end},
                            {reach, (start.y + end.y) / 2}};
    drawing.width = std::max(drawing.width, 2 * std::abs(reach) + lane);
  }
  drawing.width = std::max(drawing.width, 2 * margin);
  return drawing;
}

// From left to right, unless the figure is larger from top to bottom.
Drawing best_layout(const StateGraph& graph, const GraphLayout& layout) {
  std::optional<Drawing> best;
  for (const std::string_view direction : {"LR", "TB"}) {
    if (!layout || (best && best->scale() >= readable_scale)) break;
    const std::optional<Drawing> drawing = read_layout(graph, layout(dot_of(graph, direction)));
    if (!drawing) break;
    if (!best || drawing->scale() > best->scale()) best = drawing;
  }
  return best ? *best : column_layout(graph);
}

}  // namespace

std::string tikz_figure(const StateGraph& graph, const GraphLayout& layout) {
  constexpr std::array styles{"draw", "draw, rounded corners=2.8mm", "draw, ultra thick",
                              "font=\\small\\itshape"};
  const Drawing drawing = best_layout(graph, layout);
  std::string text = fmt::format(
      "\n\\begin{{center}}\\begin{{tikzpicture}}[x={0:.3f}in, y={0:.3f}in, >=stealth, "
      "font=\\small\\sffamily,\n  every node/.style={{scale={0:.3f}, inner sep=0pt}},\n  "
      "rule/.style={{fill=white, inner sep=0.5pt, font=\\footnotesize}}]\n",
      drawing.scale());
  const auto at = [](Spot spot) { return fmt::format("({:.2f}, {:.2f})", spot.x, spot.y); };
  for (const auto& [ends, arrow] : drawing.arrows) {
    const std::vector<Spot>& curve = arrow.curve;
    text += "\\draw[->, shorten >=1.5pt] " + at(curve[0]);
    for (std::size_t i = 1; i < curve.size(); i += 3)
      text += fmt::format(" .. controls {} and {} .. {}", at(curve[i]), at(curve[i + 1]),
                          at(curve[i + 2]));
    text += ";\n";
  }
  for (const auto& [ends, arrow] : drawing.arrows)
    text += fmt::format("\\node[rule] at {} {{{}}};\n", at(arrow.label), graph.arrows.at(ends));
  for (const auto& [number, spot] : drawing.nodes) {
    const StateGraph::Node& node = graph.nodes[number];
    text += fmt::format("\\node[{}, minimum width={:.2f}in, minimum height={}in] at {} {{{}}};\n",
                        styles[static_cast<std::size_t>(node.shape)], width_of(node), node_height,
                        at(spot), ascii::replaced(node.name, {{"_", "\\_"}}));
  }
  return text + "\\end{tikzpicture}\\end{center}\n";
}

std::string mermaid_figure(const StateGraph& graph) {
  constexpr std::array<std::pair<const char*, const char*>, 4> brackets{
      {{"[", "]"}, {"([", "])"}, {"[", "]"}, {">", "]"}}};
  std::string text = "\n```mermaid\nflowchart LR\n";
  for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
    const auto [open, close] = brackets[static_cast<std::size_t>(graph.nodes[i].shape)];
    text += fmt::format("  s{}{}\"{}\"{}\n", i, open, graph.nodes[i].name, close);
    if (graph.nodes[i].shape == StateGraph::Shape::either)
      text += fmt::format("  style s{} stroke-width:4px\n", i);
  }
  for (const auto& [ends, label] : graph.arrows)
    text += fmt::format("  s{} -->|\"{}\"| s{}\n", ends.first, label, ends.second);
  return text + "```\n";
}

}  // namespace vecgame
