// The fast engine: computes the bits of a plan level by level, hundreds at an instruction.
#pragma once

#include <cstdint>
#include <vector>

#include <vecgame/limits.hpp>

#include "runtime/sweep/borders.hpp"
#include "runtime/sweep/circuit.hpp"
#include "runtime/sweep/rows.hpp"

namespace vecgame {

// Long rows are cut into tiles, and each tile is taken through a whole stage of levels while it is
// in cache. Tiles do not depend on each other within a stage, so they are shared among threads.
struct Tiling {
  std::int64_t stage_levels = 512;
  std::int64_t tile_words = 512;
};

class Sweep {
 public:
  // The circuit must come from the same plan and box.
  Sweep(const Plan& plan, Circuit circuit, const Box& box, const Limits& limits, unsigned threads,
        Tiling tiling = {});
  Sweep(const Sweep&) = delete;

  // Whether the circuit's borders are narrow enough to be worth sweeping.
  static bool is_practical(const Circuit& circuit);

  // Sweeps as far as this position of the box needs. Never a draw.
  Outcome solve(const Position& position);

  // Why the latest undecided answer was undecided: `sweep` if the plan sets neither bit.
  Limit limit() const { return limit_; }

  // The work of sweeping the whole box: bits found one at a time, and bits read from rows.
  struct Cost {
    double border_bits;
    double row_bits;
  };
  Cost cost() const;

 private:
  // Keeps the bits of a start sheet that lie in the box, since its rows do not last.
  struct Window {
    std::size_t sheet;
    std::vector<bool> bits;
  };

  Limit sweep_stage();
  void sweep_whole_rows(std::int64_t end);
  void sweep_tiles(std::int64_t end, std::int64_t tiles, std::int64_t halo);
  void sweep_levels(std::int64_t end, Rows& rows, const std::vector<std::vector<WordSpan>>& spans,
                    bool with_borders);
  void fill_window(Window& window, std::int64_t level);
  std::size_t window_index(const Sheet& sheet, const Point& point) const;
  bool bit(std::size_t sheet, const Point& point) const;

  const Plan& plan_;
  Circuit circuit_;
  RowLayout layout_;
  Borders borders_;
  Limits limits_;
  unsigned threads_;
  Tiling tiling_;
  Point box_low_;
  Point box_high_;
  std::int64_t last_level_ = 0;  // that the box needs
  std::vector<std::size_t> starts_;
  std::vector<std::size_t> used_;
  std::vector<Window> windows_;

  std::int64_t level_ = 0;  // the first that is not computed
  std::size_t stride_ = 0;
  Rows rows_;
  Rows next_rows_;
  std::vector<Rows> scratch_;  // one a thread
  Limit limit_ = Limit::none;
};

}  // namespace vecgame
