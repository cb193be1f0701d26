// Where the positions of a heap game lie in rows.
//
// A position has a level, which names its row, and a lane in that row. Both are linear in its
// heaps, so a tuple is one step everywhere. One heap, the pivot, follows from the level, and the
// others are the digits of the lane. Each digit has room to spare above its heap's bound, the
// *reach*, so that an illegal move lands on a lane that stays empty:
//
//     level 7:  | y = 0: z = 0 1 2 3 . . | y = 1: z = 0 1 2 3 . . | y = 2: ...
//
// The level is the pivot itself (upright rows), or the potential (slanted rows). A lone heap is cut
// into rows, each of which goes on where the last one ended (folded rows).
//
// The gaps would take most of a row of many small heaps. So upright rows may have several pivots,
// which are the digits of the level. A step is left out at the levels where they cannot pay for it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "runtime/engines/heaps/heap_potential.hpp"
#include "runtime/engines/sweep/kernel.hpp"

namespace vecgame {

// A tuple, as how many levels it drops and how many lanes it shifts. A step with no drop is
// *inner*: it stays in its row. Its shift is negative, unless the layout has cycles.
struct LaneStep {
  std::int64_t drop = 0;
  std::int64_t shift = 0;
  std::uint64_t needs = 0;  // what it takes from several pivots, packed as they are
};

// A Progression, as steps. Both of them drop, except in folded rows. There the first is at least a
// word long.
struct LaneProgression {
  LaneStep first;
  LaneStep step;
  std::int64_t count;
  bool is_open;

  LaneStep steps(std::int64_t times) const { return {times * step.drop, times * step.shift}; }
  LaneStep term(std::int64_t index) const {
    return {first.drop + index * step.drop, first.shift + index * step.shift};
  }
};

// Positions of one level that are evenly spaced, both in its row and in the box that was asked for.
struct LaneRun {
  std::int64_t lane;
  std::int64_t lane_step;
  std::int64_t count;
  std::int64_t index;
  std::int64_t index_step;

  std::int64_t last_lane() const { return lane + (count - 1) * lane_step; }
};

class Layout {
 public:
  enum class Shape { upright, slanted, folded };

  struct Form {
    Shape shape;
    // The pivots and then the digits, greatest first. Every other heap must have no reach.
    std::vector<std::size_t> heaps;
    std::size_t pivots = 1;
    // If not, each term of a progression is a step of its own.
    bool keeps_progressions = false;

    friend auto operator<=>(const Form&, const Form&) = default;
  };

  // Null if some step would go forward, or the rows are beyond any memory.
  static std::optional<Layout> make(const Form& form, const HeapPotential& potential,
                                    const Box& box);

  Shape shape() const { return shape_; }
  const Box& box() const { return box_; }
  std::size_t pivots() const { return pivots_; }
  std::size_t move_count() const { return potential_->moves.count; }

  // Together these are all the moves.
  const std::vector<LaneStep>& steps() const { return steps_; }
  const std::vector<LaneProgression>& progressions() const { return progressions_; }
  // Whether an inner step leads to the right, or nowhere. Only slanted rows allow that.
  bool has_cycles() const { return has_cycles_; }

  // Several pivots are packed into one word, each under a set bit that a step's need may borrow.
  std::uint64_t packed_pivots(std::int64_t level) const;
  bool allows(std::uint64_t packed_pivots, const LaneStep& step) const {
    return ((packed_pivots - step.needs) & borrow_bits_) == borrow_bits_;
  }

  // The positions within reach, and those of them that allow some move, as few boxes.
  std::vector<Range> region() const;
  std::vector<std::vector<Range>> movable_boxes(const Budget& budget) const;

  // The words of a row, and the guard words on either side, which no step reaches past. Both are
  // whole blocks.
  std::int64_t words() const { return words_; }
  std::int64_t guard_words() const { return guard_words_; }
  std::int64_t deepest_drop() const { return deepest_drop_; }
  // The most lanes by which a step to an earlier row leads to the right; -1 if all lead left.
  std::int64_t greatest_lead() const { return greatest_lead_; }
  // How far apart the lanes of a run are, and about how many runs a row has.
  std::int64_t lane_step() const { return lane_step_; }
  std::int64_t runs_per_row() const;

  std::int64_t level_of(const Position& position) const;
  // The levels of the box.
  Range levels() const { return levels_; }
  // In upright rows, whether these ranges have any position at this level. Those of the box have
  // the same number at each such level.
  bool meets(std::int64_t level, const std::vector<Range>& ranges) const;
  std::uint64_t positions_per_level() const;

  // Whether the levels and lanes take the box in its own order.
  bool keeps_order() const;

  // Play from the box looks at no other lanes of this level, except some that are never set.
  WordSpan needed(std::int64_t level) const;

  // The positions in `ranges` that lie in a span of a row. Indices mean nothing outside the box.
  void for_each_run(std::int64_t level, WordSpan span, const std::vector<Range>& ranges,
                    const std::function<void(const LaneRun&)>& visit) const;

  // How many positions of the box have these levels.
  std::uint64_t count_positions(Range levels) const;

 private:
  struct Walk;

  Layout(const Form& form, const HeapPotential& potential, Box box);

  bool set_weights();
  std::int64_t single_terms(const Progression& progression) const;
  bool set_strides();
  bool set_steps();
  LaneStep step_of(const Tuple& tuple) const;
  void make_room_for(const LaneStep& step);
  std::int64_t pivot_at(std::int64_t level, std::size_t heap) const;
  void walk_digits(const Walk& walk, std::size_t digit, std::int64_t rest, LaneRun start) const;
  void walk_last_digit(const Walk& walk, std::int64_t rest, LaneRun start) const;

  Shape shape_;
  std::vector<std::size_t> heaps_;
  std::size_t pivots_;
  bool keeps_progressions_;
  const HeapPotential* potential_;
  Box box_;
  std::vector<std::int64_t> weights_;        // of each heap in the level
  std::vector<std::int64_t> strides_;        // in the lane
  std::vector<std::int64_t> index_strides_;  // in the index of the box
  std::vector<LaneStep> steps_;
  std::vector<LaneProgression> progressions_;
  std::uint64_t borrow_bits_ = 0;
  std::int64_t words_ = 0;
  std::int64_t guard_words_ = 0;
  std::int64_t deepest_drop_ = 0;
  std::int64_t greatest_lead_ = -1;
  std::int64_t lane_step_ = 1;
  std::int64_t top_level_ = 0;  // of the reach
  Range levels_;
  Range lanes_;  // of the box
  bool has_inner_steps_ = false;
  bool has_cycles_ = false;
  // The least and the most lanes that play moves on by, for each level that it drops.
  double least_drift_ = 0;
  double most_drift_ = 0;
};

}  // namespace vecgame
