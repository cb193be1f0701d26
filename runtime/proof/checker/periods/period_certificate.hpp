// The proof of a period, as data. Only the game and the mode are trusted; see docs/prover.md.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <vecgame/period.hpp>

#include "runtime/proof/checker/periods/half_plane.hpp"

namespace vecgame {

// The sector between rays u and v holds the q with
// u.left_normal() . q >= low and v.left_normal() . q <= high.
struct SectorBounds {
  std::int64_t low = 0;
  std::int64_t high = 0;
};

struct PeriodCertificate {
  Game game;
  PeriodMode mode = PeriodMode::normal;

  // For one heap.
  std::int64_t period = 0;
  std::int64_t preperiod = 0;

  // For two heaps. The level of a position q is weights . q.
  HeapPair weights;
  std::vector<HeapPair> rays;         // counter-clockwise from (a, 0) to (0, b)
  std::vector<SectorBounds> borders;  // one fewer
  std::int64_t first_level = 0;       // of the band

  // The *band* is a stretch of levels in which the checker compares values, and from which the
  // induction goes on. These are the values with which it starts, as far as the longest move
  // reaches, which fixes all the later ones. For one heap, one text from the preperiod on, and for
  // two, one text a level.
  std::vector<std::string> band;

  // The sector between rays `i` and `i + 1`, by its borders along those.
  std::array<HalfPlane, 2> sector(std::size_t i) const {
    return {
        {{rays[i].left_normal(), borders[i].low}, {-rays[i + 1].left_normal(), -borders[i].high}}};
  }
};

inline const char* mode_name(PeriodMode mode) {
  return std::array{"normal", "misere", "values"}.at(static_cast<std::size_t>(mode));
}

}  // namespace vecgame
