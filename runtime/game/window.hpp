// A window is the box of positions that some plies from one position can reach.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/game/moves.hpp"

namespace vecgame {

using Window = std::vector<Range>;

// The last coordinate varies fastest. Null outside the window.
inline std::optional<std::uint64_t> index_in(const Window& window, const Position& position) {
  std::uint64_t index = 0;
  for (std::size_t i = 0; i < window.size(); ++i) {
    const auto [first, last] = window[i];
    if (position[i] < first || position[i] > last) return std::nullopt;
    index = index * (last - first + 1) + (position[i] - first);
  }
  return index;
}

// That of as many plies as fit `usual` positions, or else of one ply. Null if even that has more
// than `most`.
std::optional<Window> window_around(const MoveIndex& index, const Position& position, double usual,
                                    double most);

// Whether the window holds that of one ply from the position.
bool holds_options(const Window& window, const MoveIndex& index, const Position& position);

}  // namespace vecgame
