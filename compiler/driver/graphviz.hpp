#pragma once

#include <string>
#include <string_view>

#include "runtime/budget/budget.hpp"

namespace vecgame {

// Throws Error unless the name is one of a graph.
void check_graph_name(const std::string& path);

// Writes DOT, or the picture that Graphviz makes of it if the path ends in .svg, .png or .pdf.
void write_graph(const std::string& path, std::string_view dot, const Budget& budget);

// Ends `dot`, if it is running. A signal's handler may call it.
void end_dot() noexcept;

}  // namespace vecgame
