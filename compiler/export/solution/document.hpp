// A text with headings, lists, tables and a graph, written as LaTeX or as Markdown.
//
// All text here is prose in which $...$ is mathematics, in Unicode signs, and `...` is a name.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <vecgame/compile.hpp>

namespace vecgame {

// A user's name, as prose.
std::string name_in_prose(std::string_view name);

// "x", "x and y" or "x, y and z"
std::string list_in_prose(const std::vector<std::string>& items, std::string_view last = "and");

struct StateGraph {
  struct Node {
    std::string name;
    bool is_round = false;
    std::string exit;  // the label of an arrow that leads out of the graph, or empty
  };
  std::vector<Node> nodes;
  std::map<std::pair<std::size_t, std::size_t>, std::string> arrows;
};

class Document {
 public:
  using Row = std::vector<std::string>;

  Document(Markup markup, std::string_view title);

  void heading(std::string_view text);
  // `lead`, if any, comes first, in bold.
  void paragraph(std::string_view lead, std::string_view text);
  void list(const std::vector<std::string>& items);
  // The first row is the head.
  void table(const std::vector<Row>& rows);
  void graph(const StateGraph& graph);

  std::string finish() &&;

 private:
  std::string written(std::string_view prose) const;
  void mermaid(const StateGraph& graph);
  void tikz(const StateGraph& graph);

  bool is_latex_;
  std::string text_;
};

}  // namespace vecgame
