#include "interface/report/graphs/dot.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "runtime/base/ascii.hpp"
#include "runtime/base/printable.hpp"

namespace vecgame {
namespace {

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

std::string value_text(const DotWriter::Value& value) {
  const auto* listing = std::get_if<Listing>(&value);
  return listing != nullptr ? markup(*listing) : quote(std::get<std::string>(value));
}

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

DotWriter::DotWriter(std::string_view name, const Attributes& attributes, const Budget& budget)
    : budget_(budget), memory_(budget) {
  append(fmt::format("digraph {} {{\n", quote(name)));
  statement("graph", {{"fontname", "Helvetica"}, {"fontsize", "11"}, {"pad", "0.15"}});
  statement("node", {{"fontname", "Helvetica"}, {"fontsize", "12"}});
  statement("edge", {{"fontname", "Helvetica"}, {"fontsize", "11"}, {"arrowsize", "0.7"}});
  if (!attributes.empty()) statement("graph", attributes);
}

void DotWriter::node(std::string_view name, const Attributes& attributes) {
  statement(quote(name), attributes);
}

void DotWriter::edge(std::string_view from, std::string_view to, const Attributes& attributes) {
  statement(quote(from) + " -> " + quote(to), attributes);
}

void DotWriter::same_rank(std::string_view one, std::string_view other) {
  append(fmt::format("  {{rank=same; {}; {}}}\n", quote(one), quote(other)));
}

std::string DotWriter::finish() && {
  append("}\n");
  return std::move(text_);
}

void DotWriter::statement(std::string_view head, const Attributes& attributes) {
  std::string line = fmt::format("  {}", head);
  std::string_view separator = " [";
  for (const auto& [key, value] : attributes) {
    line += fmt::format("{}{}={}", std::exchange(separator, ", "), key, value_text(value));
  }
  line += attributes.empty() ? ";\n" : "];\n";
  append(line);
}

// While the text moves to a larger buffer, it holds both.
void DotWriter::append(std::string_view piece) {
  budget_.check();
  if (const std::size_t size = text_.size() + piece.size(); size > text_.capacity()) {
    memory_.require(text_.capacity() + std::uint64_t{2} * size);
    text_.reserve(2 * size);
    memory_.record(text_.capacity());
  }
  text_ += piece;
}

}  // namespace vecgame
