#include "compiler/export/solution/document.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <numbers>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace vecgame {
namespace {

constexpr std::string_view latex_preamble = R"(\documentclass[10pt,a4paper]{article}
\usepackage[margin=18mm]{geometry}
\usepackage{amsmath,array,longtable,tikz}
\setlength{\parindent}{0pt}
\setlength{\parskip}{3pt}
\setcounter{LTchunksize}{1000}
\setlength{\LTpre}{3pt}
\setlength{\LTpost}{3pt}
\newenvironment{items}{\begin{list}{$\bullet$}{\setlength{\leftmargin}{1.5em}%
  \setlength{\topsep}{-2pt}\setlength{\partopsep}{0pt}\setlength{\itemsep}{0pt}%
  \setlength{\parsep}{0pt}}}{\end{list}\smallskip}
\sloppy
\begin{document}
)";

constexpr std::array<std::pair<std::string_view, std::string_view>, 10> latex_signs{{
    {"≥", "\\ge "},
    {"≤", "\\le "},
    {"≠", "\\ne "},
    {"−", "-"},
    {"·", "\\cdot "},
    {"⌊", "\\lfloor "},
    {"⌋", "\\rfloor "},
    {"…", "\\dots "},
    {"→", "\\to "},
    {" mod ", "\\bmod "},
}};

std::string latex_of(std::string_view prose) {
  const std::span signs(latex_signs);
  std::string text;
  bool is_name = false;
  while (!prose.empty()) {
    const auto sign = std::ranges::find_if(
        signs, [&](const auto& each) { return prose.starts_with(each.first); });
    if (sign != signs.end() && !is_name) {
      text += sign->second;
      prose.remove_prefix(sign->first.size());
      continue;
    }
    if (prose[0] == '`') {
      is_name = !is_name;
      text += is_name ? "\\textsf{" : "}";
    } else {
      text += prose[0] == '_' ? "\\_" : prose.substr(0, 1);
    }
    prose.remove_prefix(1);
  }
  return text;
}

std::string without(std::string text, std::string_view marks) {
  for (const char mark : marks) std::erase(text, mark);
  return text;
}

}  // namespace

// The grammar allows no other characters. If it ever does, they still cannot become markup.
std::string name_in_prose(std::string_view name) {
  std::string text = "`";
  for (const char each : name) {
    const bool is_plain = std::isalnum(static_cast<unsigned char>(each)) != 0;
    text += is_plain || each == '_' || each == '\'' ? each : '?';
  }
  return text + "`";
}

std::string list_in_prose(const std::vector<std::string>& items, std::string_view last) {
  if (items.size() < 2) return items.empty() ? "" : items[0];
  return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), last,
                     items.back());
}

Document::Document(Markup markup, std::string_view title) : is_latex_(markup == Markup::latex) {
  text_ = is_latex_ ? fmt::format("{}\\section*{{{}}}\n", latex_preamble, written(title))
                    : fmt::format("# {}\n", written(title));
}

std::string Document::written(std::string_view prose) const {
  return is_latex_ ? latex_of(prose) : without(std::string(prose), "${}");
}

void Document::heading(std::string_view text) {
  text_ += is_latex_ ? fmt::format("\n\\subsection*{{{}}}\n", written(text))
                     : fmt::format("\n## {}\n", written(text));
}

void Document::paragraph(std::string_view lead, std::string_view text) {
  text_ += '\n';
  if (!lead.empty())
    text_ += is_latex_ ? "\\textbf{" + written(lead) + "} " : "**" + written(lead) + "** ";
  text_ += written(text) + '\n';
}

void Document::list(const std::vector<std::string>& items) {
  if (items.empty()) return;
  text_ += is_latex_ ? "\\begin{items}\n" : "\n";
  for (const std::string& item : items)
    text_ += (is_latex_ ? "\\item{} " : "- ") + written(item) + '\n';
  if (is_latex_) text_ += "\\end{items}\n";
}

void Document::table(const std::vector<Row>& rows) {
  constexpr std::size_t max_unbroken = 90;
  std::vector<std::string> lines;
  std::vector<std::string> columns(rows[0].size(), is_latex_ ? "l" : "---");
  for (Row row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (is_latex_ && row[i].size() > max_unbroken) columns[i] = "p{0.45\\linewidth}";
      row[i] = written(row[i]);
    }
    lines.push_back(is_latex_ ? fmt::format("{} \\\\\n", fmt::join(row, " & "))
                              : fmt::format("| {} |\n", fmt::join(row, " | ")));
  }
  const std::string body = fmt::to_string(fmt::join(lines.begin() + 1, lines.end(), ""));
  text_ += is_latex_ ? fmt::format(
                           "\n{{\\small\\begin{{longtable}}{{{}}}\n{}\\hline\n{}"
                           "\\end{{longtable}}}}\n",
                           fmt::join(columns, ""), lines[0], body)
                     : fmt::format("\n{}|{}|\n{}", lines[0], fmt::join(columns, "|"), body);
}

void Document::graph(const StateGraph& graph) {
  if (is_latex_) {
    tikz(graph);
  } else {
    mermaid(graph);
  }
}

void Document::mermaid(const StateGraph& graph) {
  text_ += "\n```mermaid\nflowchart LR\n";
  for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
    const auto& [name, is_round, exit] = graph.nodes[i];
    text_ += fmt::format("  s{}{}\"{}\"{}\n", i, is_round ? "([" : "[", without(name, "`"),
                         is_round ? "])" : "]");
    if (!exit.empty()) text_ += fmt::format("  s{0} -->|\"{1}\"| e{0}((\"end\"))\n", i, exit);
  }
  for (const auto& [ends, label] : graph.arrows)
    text_ += fmt::format("  s{} -->|\"{}\"| s{}\n", ends.first, label, ends.second);
  text_ += "```\n";
}

// The nodes stand on an ellipse, so the arrows between them run inside, and all others outside.
void Document::tikz(const StateGraph& graph) {
  const auto count = static_cast<double>(graph.nodes.size());
  const auto degrees = [&](std::size_t node) {
    return 180 - 360 * static_cast<double>(node) / count;
  };
  text_ +=
      "\n\\begin{center}\\begin{tikzpicture}[>=stealth, font=\\small,\n"
      "  rule/.style={fill=white, inner sep=1pt, font=\\footnotesize}]\n";
  for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
    const auto& [name, is_round, exit] = graph.nodes[i];
    const double angle = degrees(i) * std::numbers::pi / 180;
    text_ += fmt::format("\\node[draw, minimum size=5mm{}] (s{}) at ({:.2f}, {:.2f}) {{{}}};\n",
                         is_round ? ", rounded corners=2.5mm" : "", i,
                         std::min(2 + count / 3, 6.0) * std::cos(angle),
                         std::min(count / 4, 9.0) * std::sin(angle), written(name));
    if (exit.empty()) continue;
    const bool is_left = std::cos(angle) < 0;
    text_ += fmt::format("\\draw[->] (s{}.{}) -- ++({}, 0) node[rule, {}] {{{}: end}};\n", i,
                         is_left ? "west" : "east", is_left ? -0.5 : 0.5,
                         is_left ? "left" : "right", exit);
  }
  for (const auto& [ends, label] : graph.arrows) {
    const auto [from, to] = ends;
    const char* shape = graph.arrows.contains({to, from}) ? "bend left=18" : "";
    if (from == to) shape = degrees(from) >= 0 ? "loop above" : "loop below";
    text_ += fmt::format("\\path[->] (s{}) edge[{}] node[rule{}] {{{}}} (s{});\n", from, shape,
                         from == to ? "" : ", pos=0.4", label, to);
  }
  text_ += "\\end{tikzpicture}\\end{center}\n";
}

std::string Document::finish() && {
  return is_latex_ ? text_ + "\n\\end{document}\n" : std::move(text_);
}

}  // namespace vecgame
