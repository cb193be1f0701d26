// Where a formula is true, for a whole run of a box at a time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include <vecgame/box.hpp>

#include "runtime/claim/formula.hpp"
#include "runtime/proof/automata/automaton.hpp"

namespace vecgame {

// Positions in a row: `first`, and then one more in coordinate `axis` at each step.
struct Run {
  std::span<const std::int64_t> first;
  std::size_t axis;
  std::size_t length;
};

class ClaimEvaluator {
 public:
  // The values of a run this long stay in the nearest cache.
  static constexpr std::size_t longest_run = 2048;
  // 1 for true and 0 for false. Past the end of the run it holds either.
  using Row = std::array<std::uint8_t, longest_run>;

  // Loops go on to a multiple of this length, since with no remainder they vectorise at -O2.
  static constexpr std::size_t padded(std::size_t length) { return (length + 15) / 16 * 16; }

  // The formula must outlive the result. Null if it has a quantifier, which takes rows of its own.
  static std::unique_ptr<ClaimEvaluator> of(const Formula& formula, const Box& box);

  // For a set of values of the coordinate along which the runs go. It must outlive the result.
  static std::unique_ptr<ClaimEvaluator> of(const Automaton& set);

  virtual ~ClaimEvaluator() = default;

  // The run lies in the box, along its axis. Returns false if some step does not fit in 64 bits,
  // even one that `and` or `or` would have skipped.
  virtual bool along(const Run& run, Row& row) = 0;

  // The same for whether the formula has these values, one for each position of the run.
  virtual bool has_values(const Run& /*run*/, const std::uint32_t* /*values*/, Row& /*row*/) {
    return false;
  }
};

}  // namespace vecgame
