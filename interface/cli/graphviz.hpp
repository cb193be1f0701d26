#pragma once

#include <string>
#include <string_view>

#include <vecgame/requests/graph.hpp>

#include "runtime/base/budget.hpp"

namespace vecgame {

// Throws Error unless the name is one of a graph.
void check_graph_name(const std::string& path);

// The limit for a graph that goes to this path. Only a picture has one. `ways`, if any, tells how
// to draw less.
ArrowLimit arrow_limit(const std::string& path, std::string_view ways = "");

// Writes DOT, or the picture that Graphviz makes of it if the path ends in .svg, .png or .pdf.
void write_graph(const std::string& path, std::string_view dot, const Budget& budget);

// What `dot -Tplain` prints for the graph. If `dot` cannot be run, warns and returns an empty text.
std::string lay_out_graph(const std::string& dot, const Budget& budget);

// Ends `dot`, if it is running. A signal's handler may call it.
void end_dot() noexcept;

}  // namespace vecgame
