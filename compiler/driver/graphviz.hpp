#pragma once

#include <string>
#include <string_view>

namespace vecgame {

// Writes DOT, or the picture that Graphviz makes of it if the path ends in .svg, .png or .pdf.
void write_graph(const std::string& path, std::string_view dot);

}  // namespace vecgame
