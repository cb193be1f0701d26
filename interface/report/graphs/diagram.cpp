#include "interface/report/graphs/diagram.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "runtime/base/ascii.hpp"
#include "runtime/base/printable.hpp"

namespace vecgame {
namespace {

using Arrow = Diagram::Arrow;

// A shape's *level* is its row, from the top. A page holds about this many levels, and a shape with
// its label is about as wide as `levels_in_width` levels are high.
constexpr std::size_t levels_on_page = 14;
constexpr double levels_in_width = 3.5;
// A deeper diagram is *folded* into columns. An arrow between columns is cut in two at a pair of
// numbered circles, called *connectors*. More connectors than this are worse than a long picture.
constexpr std::size_t max_connectors_per_fold = 6;
// A longer label gets a tint, so that its arrow is seen to touch it.
constexpr std::size_t max_untinted_label = 4;

// The shapes in an order in which only the arrows that close a cycle lead back.
std::vector<std::size_t> flow_order(const std::vector<std::vector<const Arrow*>>& leaving) {
  std::vector<std::size_t> order;
  std::vector<bool> is_seen(leaving.size());
  for (std::size_t root = 0; root < leaving.size(); ++root) {
    if (is_seen[root]) continue;
    is_seen[root] = true;
    std::vector<std::pair<std::size_t, std::size_t>> path{{root, 0}};
    while (!path.empty()) {
      auto& [shape, tried] = path.back();
      if (tried == leaving[shape].size()) {
        order.push_back(shape);
        path.pop_back();
      } else if (const std::size_t next = leaving[shape][tried++]->to; !is_seen[next]) {
        is_seen[next] = true;
        path.emplace_back(next, 0);
      }
    }
  }
  std::ranges::reverse(order);
  return order;
}

// The level of each shape: the length of the longest path down to it.
std::vector<std::size_t> find_levels(const Diagram& diagram) {
  std::vector<std::vector<const Arrow*>> leaving(diagram.shapes.size());
  for (const Arrow& arrow : diagram.arrows) leaving[arrow.from].push_back(&arrow);
  std::vector<std::size_t> levels(leaving.size());
  std::vector<bool> is_placed(leaving.size());
  std::vector<std::size_t> order(leaving.size());
  std::iota(order.begin(), order.end(), 0);
  if (!diagram.is_in_order) order = flow_order(leaving);
  for (const std::size_t shape : order) {
    is_placed[shape] = true;
    for (const Arrow* arrow : leaving[shape]) {
      if (is_placed[arrow->to]) continue;
      levels[arrow->to] = std::max(levels[arrow->to], levels[shape] + (arrow->is_sideways ? 0 : 1));
    }
  }
  return levels;
}

// How many levels go in a column, for a picture that is about square.
std::size_t column_height(const Diagram& diagram, const std::vector<std::size_t>& levels) {
  const std::size_t depth = levels.empty() ? 1 : std::ranges::max(levels) + 1;
  if (depth <= levels_on_page) return depth;
  const double width =
      levels_in_width * static_cast<double>(levels.size()) / static_cast<double>(depth);
  const auto columns =
      static_cast<std::size_t>(std::lround(std::sqrt(static_cast<double>(depth) / width)));
  if (columns <= 1) return depth;
  const std::size_t height = (depth + columns - 1) / columns;
  std::set<std::size_t> connectors;
  for (const Arrow& arrow : diagram.arrows) {
    if (levels[arrow.from] / height != levels[arrow.to] / height) connectors.insert(arrow.to);
  }
  return connectors.size() <= max_connectors_per_fold * (columns - 1) ? height : depth;
}

// Graphviz 16 can crash on a label with an empty line.
std::string without_empty_lines(std::string_view text) {
  std::string lines;
  for (const char letter : text) {
    if (letter == '\n' && (lines.empty() || lines.back() == '\n')) lines += ' ';
    lines += letter;
  }
  return lines;
}

// Graphviz reads backslash escapes and HTML entities even inside quotes.
std::string quote(std::string_view text) {
  return '"' +
         ascii::replaced(without_empty_lines(printable(text)),
                         {{"\\", "\\\\"}, {"\"", "\\\""}, {"\n", "\\n"}, {"&", "&amp;"}}) +
         '"';
}

// An HTML-like label, in which Graphviz still reads backslash escapes.
std::string markup(const Listing& listing) {
  std::string rows;
  for (const auto& [number, text] : listing) {
    rows += fmt::format(
        R"(<tr><td align="right" valign="top"><font face="Helvetica" point-size="9">{}  </font></td>)"
        R"(<td align="left" balign="left">{}</td></tr>)",
        number,
        ascii::replaced(printable(text), {{"\\", "\\\\"},
                                          {"&", "&amp;"},
                                          {"<", "&lt;"},
                                          {">", "&gt;"},
                                          {"]", "&#93;"},
                                          {"\n", "<br/>"}}));
  }
  return fmt::format(R"(<<table border="0" cellspacing="0" cellpadding="1">{}</table>>)", rows);
}

std::string value_text(const DotValue& value) {
  const auto* listing = std::get_if<Listing>(&value);
  return listing != nullptr ? markup(*listing) : quote(std::get<std::string>(value));
}

// Writes Graphviz's DOT language. Every name and label is written as text, whatever it holds.
class DotWriter {
 public:
  // Starts a directed graph in the style that all the pictures share. Every call throws OutOfReach
  // once the time is up, or the text outgrows the memory.
  DotWriter(std::string_view name, const DotAttributes& attributes, const Budget& budget)
      : budget_(budget), memory_(budget) {
    append(fmt::format("digraph {} {{\n", quote(name)));
    statement("graph", {{"fontname", "Helvetica"}, {"fontsize", "11"}, {"pad", "0.15"}});
    statement("node", {{"fontname", "Helvetica"}, {"fontsize", "12"}});
    statement("edge", {{"fontname", "Helvetica"}, {"fontsize", "11"}, {"arrowsize", "0.7"}});
    statement("graph", attributes);
  }

  void node(std::string_view name, const DotAttributes& attributes) {
    statement(quote(name), attributes);
  }

  void edge(std::string_view from, std::string_view to, const DotAttributes& attributes) {
    statement(quote(from) + " -> " + quote(to), attributes);
  }

  void same_rank(std::string_view one, std::string_view other) {
    append(fmt::format("  {{rank=same; {}; {}}}\n", quote(one), quote(other)));
  }

  std::string finish() && {
    append("}\n");
    return std::move(text_);
  }

 private:
  void statement(std::string_view head, const DotAttributes& attributes) {
    std::string line = fmt::format("  {}", head);
    std::string_view separator = " [";
    for (const auto& [key, value] : attributes) {
      line += fmt::format("{}{}={}", std::exchange(separator, ", "), key, value_text(value));
    }
    line += attributes.empty() ? ";\n" : "];\n";
    append(line);
  }

  // While the text moves to a larger buffer, it holds both.
  void append(std::string_view piece) {
    budget_.check();
    if (const std::size_t size = text_.size() + piece.size(); size > text_.capacity()) {
      memory_.require(text_.capacity() + std::uint64_t{2} * size);
      text_.reserve(2 * size);
      memory_.record(text_.capacity());
    }
    text_ += piece;
  }

  Budget budget_;
  Reservation memory_;
  std::string text_;
};

class DiagramWriter {
 public:
  explicit DiagramWriter(const Diagram& diagram)
      : diagram_(diagram), levels_(find_levels(diagram)), height_(column_height(diagram, levels_)) {
    for (const Arrow& arrow : diagram.arrows) {
      if (is_folded(arrow) && !arrow.is_hidden)
        connectors_.try_emplace(arrow.to, connectors_.size() + 1);
    }
  }

  std::string draw(const GraphLimits& limits) {
    limits.check_arrows(rows_spanned());
    std::vector<std::string> legend = diagram_.legend;
    if (!connectors_.empty())
      legend.emplace_back(
          "An arrow into a numbered circle goes on from the dark circle of that number.");
    DotAttributes layout{{"label", fmt::format("\n{}", fmt::join(legend, "\n"))},
                         {"fontcolor", palette::grey},
                         {"bgcolor", "white"},
                         {"nodesep", "0.22"},
                         {"ranksep", "0.18"}};
    layout.insert(layout.end(), diagram_.layout.begin(), diagram_.layout.end());
    DotWriter dot(diagram_.name, layout, limits.budget);
    // Graphviz sets unconnected parts side by side, in the order in which they come.
    std::multimap<std::size_t, const Diagram::Shape*> by_column;
    for (std::size_t shape = 0; shape < levels_.size(); ++shape)
      by_column.emplace(levels_[shape] / height_, &diagram_.shapes[shape]);
    for (const auto& [column, shape] : by_column) dot.node(shape->name, shape->attributes);
    for (const auto& [shape, number] : connectors_)
      dot.edge(draw_connector(dot, number, true), diagram_.shapes[shape].name,
               {{"color", palette::grey}});
    for (const Arrow& arrow : diagram_.arrows) draw_arrow(dot, arrow);
    return std::move(dot).finish();
  }

 private:
  bool is_folded(const Arrow& arrow) const {
    return levels_[arrow.from] / height_ != levels_[arrow.to] / height_;
  }

  // An arrow to another column ends at once, in a connector.
  std::size_t rows_spanned() const {
    std::size_t rows = 0;
    for (const Arrow& arrow : diagram_.arrows) {
      const auto [top, bottom] = std::minmax(levels_[arrow.from], levels_[arrow.to]);
      rows += is_folded(arrow) || top == bottom ? 1 : bottom - top;
    }
    return rows;
  }

  std::string draw_connector(DotWriter& dot, std::size_t number, bool is_entry) {
    std::string name = fmt::format(" joint {}", ++extra_nodes_);
    dot.node(name, {{"label", std::to_string(number)},
                    {"shape", "circle"},
                    {"style", "filled"},
                    {"color", palette::grey},
                    {"fillcolor", is_entry ? palette::grey : "white"},
                    {"fontcolor", is_entry ? "white" : "black"},
                    {"fontsize", "10"},
                    {"fixedsize", "true"},
                    {"width", "0.26"}});
    return name;
  }

  void draw_arrow(DotWriter& dot, const Arrow& arrow) {
    const std::string& from = diagram_.shapes[arrow.from].name;
    if (arrow.is_hidden) {
      if (!is_folded(arrow) && levels_[arrow.from] < levels_[arrow.to])
        dot.edge(from, diagram_.shapes[arrow.to].name, {{"style", "invis"}, {"weight", "4"}});
      return;
    }
    const std::string to = is_folded(arrow) ? draw_connector(dot, connectors_.at(arrow.to), false)
                                            : diagram_.shapes[arrow.to].name;
    // An arrow that leads up is written backwards, which keeps its label between its ends.
    const bool leads_up = !is_folded(arrow) && levels_[arrow.to] < levels_[arrow.from];
    const bool is_long =
        !is_folded(arrow) && (leads_up || levels_[arrow.to] > levels_[arrow.from] + 1);
    const auto stroke = [&](const std::string& tail, const std::string& head, bool is_backwards,
                            const char* tip) {
      dot.edge(is_backwards ? head : tail, is_backwards ? tail : head,
               {{"color", arrow.colour},
                {"style", arrow.style},
                {"dir", tip},
                {"weight", is_long ? "1" : "3"}});
      if (arrow.is_sideways) dot.same_rank(tail, head);
    };
    const bool is_loop = from == to;
    // A digit or two fit beside a loop. A longer label would lie in the way of other arrows.
    if (is_loop && (arrow.label.empty() || (arrow.label.size() <= max_untinted_label &&
                                            looped_.insert(arrow.from).second))) {
      return dot.edge(from, to,
                      {{"label", " " + arrow.label + " "},
                       {"color", arrow.colour},
                       {"fontcolor", arrow.colour},
                       {"style", arrow.style}});
    }
    if (arrow.label.empty()) return stroke(from, to, leads_up, leads_up ? "back" : "forward");

    const std::string label = fmt::format(" label {}", ++extra_nodes_);
    dot.node(label, {{"label", arrow.label},
                     {"shape", "plaintext"},
                     {"style", "rounded,filled"},
                     {"fillcolor", arrow.label.size() > max_untinted_label ? "#f3f3f3" : "white"},
                     {"fontsize", "11"},
                     {"fontcolor", arrow.colour},
                     {"margin", "0.04,0.02"},
                     {"width", "0"},
                     {"height", "0"}});

    stroke(from, label, leads_up, "none");
    stroke(label, to, leads_up || is_loop, leads_up || is_loop ? "back" : "forward");
  }

  const Diagram& diagram_;
  std::vector<std::size_t> levels_;
  std::size_t height_;
  std::map<std::size_t, std::size_t> connectors_;  // the numbers of the shapes that a fold leads to
  std::set<std::size_t> looped_;                   // shapes with a loop's label at their side
  std::size_t extra_nodes_ = 0;
};

}  // namespace

std::string wrapped(std::string_view text, std::size_t width) {
  constexpr std::size_t max_bytes = 400;
  std::size_t end = std::min(text.size(), max_bytes);
  while (end > 0 && end < text.size() && (text[end] & 0xC0) == 0x80) --end;  // inside a character
  std::string lines = fmt::format("{}{}", text.substr(0, end), end < text.size() ? "…" : "");
  for (std::size_t start = 0; lines.size() - start > width;) {
    const std::size_t rest = lines.size() - start;
    const std::size_t ideal = start + rest / ((rest + width - 1) / width);
    const auto badness = [&](std::size_t place) {
      const std::string_view next = std::string_view(lines).substr(place);
      const bool is_natural_break =
          next.starts_with(" and ") || next.starts_with(" or ") || next.starts_with(" (");
      return std::max(place, ideal) - std::min(place, ideal) + (is_natural_break ? 0 : width / 4);
    };
    std::size_t best = std::string::npos;
    bool is_inside = false;
    // Brackets that fit on a line stay whole.
    for (std::size_t place = start; place < lines.size(); ++place) {
      if (lines[place] == '(' && lines.find(')', place) - place <= width) is_inside = true;
      if (lines[place] == ')') is_inside = false;
      if (lines[place] != ' ' || is_inside) continue;
      if (best == std::string::npos || badness(place) < badness(best)) best = place;
    }
    if (best == std::string::npos) break;
    lines[best] = '\n';
    start = best + 1;
  }
  return lines;
}

std::size_t Diagram::add(std::string shape_name, DotAttributes attributes) {
  shapes.push_back({std::move(shape_name), std::move(attributes)});
  return shapes.size() - 1;
}

std::string Diagram::to_dot(const GraphLimits& limits) const {
  return DiagramWriter(*this).draw(limits);
}

}  // namespace vecgame
