// A text with headings, lists, tables and a graph, written as LaTeX or as Markdown.
//
// All text here but the title is *prose*, in which $...$ is mathematics, in Unicode signs, and
// `...` is a name. Within mathematics, {...} is a group that is not shown, ⟦...⟧ are brackets that
// only Markdown needs, and ⟪...⟫ is prose again.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/export/solution/figure.hpp"

namespace vecgame {

// A user's name, with nothing in it that could become markup, and the same as prose.
std::string plain_name(std::string_view name);
std::string name_in_prose(std::string_view name);

// "x", "x and y" or "x, y and z"
std::string list_in_prose(const std::vector<std::string>& items, std::string_view last = "and");

class Document {
 public:
  using Row = std::vector<std::string>;

  Document(Markup markup, std::string_view title);

  void heading(std::string_view text);
  // `lead`, if any, comes first, in bold.
  void paragraph(std::string_view lead, std::string_view text);
  void list(const std::vector<std::string>& items);
  // A list under a bold line, set off from the text.
  void warning(std::string_view lead, const std::vector<std::string>& items);
  // The first row is the head.
  void table(const std::vector<Row>& rows);
  void graph(const StateGraph& graph, const GraphLayout& layout);

  std::string finish() &&;

 private:
  std::string written(std::string_view prose) const;

  bool is_latex_;
  std::string text_;
};

}  // namespace vecgame
