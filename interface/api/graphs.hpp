// The graph of a program, or of play, as DOT.
#pragma once

#include <cstddef>
#include <string>

#include "interface/report/graphs/position_picture.hpp"
#include "interface/api/loaded_game.hpp"

namespace vecgame {

inline constexpr std::size_t usual_nodes = 100;
// Beyond this nobody can read the picture, and Graphviz takes minutes.
inline constexpr std::size_t max_nodes = 2000;

enum class ProgramForm { as_written, compiled };

std::string program_graph(const Output& output, const InputFile& file, ProgramForm form,
                          const GraphLimits& limits);

// Says what the picture lacks.
Status remark_on(const Output& output, const PositionPicture& picture, std::size_t nodes);

}  // namespace vecgame
