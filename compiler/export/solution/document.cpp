#include "compiler/export/solution/document.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compiler/export/solution/plain_text.hpp"
#include "runtime/base/ascii.hpp"

namespace vecgame {
namespace {

constexpr std::string_view latex_preamble = R"(\documentclass[10pt,a4paper]{article}
\usepackage[margin=18mm]{geometry}
\usepackage{amsmath,array,longtable,tikz}
\setlength{\parindent}{0pt}
\setlength{\parskip}{3pt}
\setcounter{LTchunksize}{1000}
\setlength{\LTpre}{6pt}
\setlength{\LTpost}{3pt}
\newenvironment{items}{\begin{list}{$\bullet$}{\setlength{\leftmargin}{1.5em}%
  \setlength{\topsep}{-2pt}\setlength{\partopsep}{0pt}\setlength{\itemsep}{0pt}%
  \setlength{\parsep}{0pt}}}{\end{list}\smallskip}
\makeatletter\@beginparpenalty=10000\makeatother
\sloppy
\raggedbottom
\begin{document}
)";

constexpr std::array<std::pair<std::string_view, std::string_view>, 20> latex_signs{{
    {"≥", "\\ge "},       {"≤", "\\le "},     {"≠", "\\ne "},
    {"−", "-"},           {"·", "\\cdot "},   {"⌊", "\\lfloor "},
    {"⌋", "\\rfloor "},   {"…", "\\dots "},   {"→", "\\to "},
    {" mod ", "\\bmod "}, {"⊕", "\\oplus "},  {"∑", "\\sum_"},
    {"²", "^2"},          {"max(", "\\max("}, {"min(", "\\min("},
    {"gcd(", "\\gcd("},   {"⟦", ""},          {"⟧", ""},
    {"⟪", "\\text{"},     {"⟫", "}"},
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
      text += prose[0] == '_' && is_name ? "\\_" : prose.substr(0, 1);
    }
    prose.remove_prefix(1);
  }
  return text;
}

std::string markdown_of(std::string_view prose) {
  return ascii::replaced(
      prose, {{"$", ""}, {"{", ""}, {"}", ""}, {"⟦", "("}, {"⟧", ")"}, {"⟪", ""}, {"⟫", ""}});
}

}  // namespace

// The grammar allows no other characters. If it ever does, they still cannot become markup.
std::string plain_name(std::string_view name) {
  std::string text;
  for (const char each : name)
    text += ascii::is_letter_or_digit(each) || each == '_' || each == '\'' ? each : '?';
  return text;
}

std::string name_in_prose(std::string_view name) {
  return "`" + plain_name(name) + "`";
}

std::string list_in_prose(const std::vector<std::string>& items, std::string_view last) {
  if (items.size() < 2) return items.empty() ? "" : items[0];
  return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), last,
                     items.back());
}

Document::Document(Markup markup, std::string_view title) : is_latex_(markup == Markup::latex) {
  text_ = is_latex_
              ? fmt::format("{}\\section*{{{}}}\n", latex_preamble, plain_text_in_latex(title))
              : fmt::format("# {}\n", plain_text_in_markdown(title));
}

std::string Document::written(std::string_view prose) const {
  return is_latex_ ? latex_of(prose) : markdown_of(prose);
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

void Document::warning(std::string_view lead, const std::vector<std::string>& items) {
  if (is_latex_) {
    text_ += "\n\\hrule\\smallskip";
    paragraph(lead, "");
    list(items);
    text_ += "\\smallskip\\hrule\\medskip\n";
    return;
  }
  text_ += fmt::format("\n> **{}**\n>\n", written(lead));
  for (const std::string& item : items) text_ += "> - " + written(item) + '\n';
}

void Document::table(const std::vector<Row>& rows) {
  constexpr std::size_t max_unbroken = 90;
  constexpr std::size_t max_unbroken_rows = 20;
  std::vector<std::string> lines;
  std::vector<std::string> columns(rows[0].size(), is_latex_ ? "l" : "---");
  std::set<std::size_t> wide;  // the columns whose entries may break
  for (Row row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (row[i].size() > max_unbroken) wide.insert(i);
      row[i] = written(row[i]);
    }
    lines.push_back(is_latex_ ? fmt::format("{} \\\\\n", fmt::join(row, " & "))
                              : fmt::format("| {} |\n", fmt::join(row, " | ")));
  }
  const std::string body = fmt::to_string(fmt::join(lines.begin() + 1, lines.end(), ""));
  if (!is_latex_) {
    text_ += fmt::format("\n{}|{}|\n{}", lines[0], fmt::join(columns, "|"), body);
    return;
  }
  for (const std::size_t i : wide) {
    columns[i] = fmt::format(">{{\\raggedright\\arraybackslash}}p{{{:.2f}\\linewidth}}",
                             std::min(0.45, 0.6 / static_cast<double>(wide.size())));
  }
  // Only a long table may break across pages.
  const bool is_long = rows.size() > max_unbroken_rows;
  const std::string table =
      fmt::format("\\begin{{{0}}}{{{1}}}\n{2}\\hline\n{3}\\end{{{0}}}",
                  is_long ? "longtable" : "tabular", fmt::join(columns, ""), lines[0], body);
  text_ += is_long ? "\n{\\small" + table + "}\n"
                   : "\n\\begin{center}\\small" + table + "\\end{center}\n";
}

void Document::graph(const StateGraph& graph, const GraphLayout& layout) {
  text_ += is_latex_ ? tikz_figure(graph, layout) : mermaid_figure(graph);
}

std::string Document::finish() && {
  return is_latex_ ? text_ + "\n\\end{document}\n" : std::move(text_);
}

}  // namespace vecgame
