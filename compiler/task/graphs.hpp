// The graph of a program, or of play, as DOT.
#pragma once

#include <cstddef>
#include <string>

#include "compiler/report/position_picture.hpp"
#include "compiler/task/loaded_game.hpp"

namespace vecgame {

inline constexpr std::size_t usual_nodes = 100;
// Beyond this nobody can read the picture, and Graphviz takes minutes.
inline constexpr std::size_t max_nodes = 2000;

enum class ProgramForm { as_written, compiled };

std::string program_graph(const Audience& audience, const InputFile& file, ProgramForm form,
                          const GraphLimits& limits);

// Says what the picture lacks.
Standing remark_on(const Audience& audience, const PositionPicture& picture, std::size_t nodes);

}  // namespace vecgame
