#include "compiler/report/dot.hpp"

#include <fmt/format.h>

#include "runtime/text/ascii.hpp"
#include "runtime/text/printable.hpp"

namespace vecgame {
namespace {

// Graphviz reads backslash escapes and HTML entities even inside quotes.
std::string quote(std::string_view text) {
  return '"' +
         ascii::replaced(printable(text),
                         {{"\\", "\\\\"}, {"\"", "\\\""}, {"\n", "\\n"}, {"&", "&amp;"}}) +
         '"';
}

}  // namespace

DotWriter::DotWriter(std::string_view name, const Attributes& attributes)
    : text_(fmt::format("digraph {} {{\n", quote(name))) {
  statement("graph", {{"fontname", "Helvetica"}, {"fontsize", "11"}, {"pad", "0.15"}});
  statement("node", {{"fontname", "Helvetica"}, {"fontsize", "12"}});
  statement("edge", {{"fontname", "Helvetica"}, {"fontsize", "10"}, {"arrowsize", "0.7"}});
  if (!attributes.empty()) statement("graph", attributes);
}

void DotWriter::node(std::string_view name, const Attributes& attributes) {
  statement(quote(name), attributes);
}

void DotWriter::edge(std::string_view from, std::string_view to, const Attributes& attributes) {
  statement(quote(from) + " -> " + quote(to), attributes);
}

void DotWriter::statement(std::string_view head, const Attributes& attributes) {
  text_ += fmt::format("  {}", head);
  std::string_view separator = " [";
  for (const auto& [key, value] : attributes) {
    // A tooltip's backslashes are read twice.
    const std::string text = key == "tooltip" ? ascii::replaced(value, {{"\\", "\\\\"}}) : value;
    text_ += fmt::format("{}{}={}", std::exchange(separator, ", "), key, quote(text));
  }
  text_ += attributes.empty() ? ";\n" : "];\n";
}

}  // namespace vecgame
