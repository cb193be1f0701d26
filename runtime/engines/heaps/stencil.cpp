#include "runtime/engines/heaps/stencil.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <utility>

namespace vecgame {

Stencil::Stencil(const Layout& layout, std::vector<std::vector<Range>> boxes, const Budget& budget)
    : layout_(layout), budget_(budget), boxes_(std::move(boxes)), lines_(layout.words() / block) {
  for (std::int64_t lane = 0; lane < 64; lane += layout.lane_step())
    comb_ |= std::uint64_t{1} << lane;
}

const std::uint64_t* Stencil::at(std::int64_t level, WordSpan span) {
  if (layout_.shape() != Layout::Shape::upright) {
    paint(level, span);
  } else if (level < painted_.first || level > painted_.last) {
    paint(level, {0, layout_.words()});
    painted_ = {0, std::numeric_limits<std::int64_t>::max()};
    for (const std::vector<Range>& box : boxes_) {
      const Range levels = layout_.upright_levels(box);
      for (const std::int64_t change : {levels.first, levels.last + 1}) {
        if (change <= level) painted_.first = std::max(painted_.first, change);
        if (change > level) painted_.last = std::min(painted_.last, change - 1);
      }
    }
  }
  return words();
}

void Stencil::paint(std::int64_t level, WordSpan span) {
  std::fill(words() + span.first, words() + span.last, 0);
  for (const std::vector<Range>& box : boxes_)
    layout_.for_each_run(level, span, box, [this](const LaneRun& run) { paint(run); });
}

void Stencil::paint(const LaneRun& run) {
  assert(run.count > 0 && run.lane_step == layout_.lane_step());  // as the comb assumes
  constexpr std::uint64_t all = ~std::uint64_t{0};
  if (++runs_ == 0) budget_.check();
  const std::int64_t step = run.lane_step;
  std::uint64_t* word = words() + (run.lane >> 6);
  std::uint64_t* const last = words() + (run.last_lane() >> 6);
  std::int64_t phase = run.lane & 63;
  if (step == 1 && word < last) {
    *word |= all << std::exchange(phase, 0);
    std::fill(word + 1, last, all);
  } else if (word < last) {
    *word++ |= comb_ << phase;
    const std::int64_t slip = 64 % step;
    for (phase = (phase + 64 * (step - 1)) % step; word < last; ++word) {
      *word |= phase < 64 ? comb_ << phase : 0;
      phase += phase < slip ? step - slip : -slip;
    }
  }
  *last |= comb_ << phase & all >> (63 - (run.last_lane() & 63));
}

}  // namespace vecgame
