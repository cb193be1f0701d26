#include "runtime/engines/heaps/stencil.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace vecgame {
namespace {

constexpr std::int64_t most_kept_words = 1 << 15;

}  // namespace

Stencil::Stencil(const Layout& layout, std::vector<std::vector<Range>> boxes, const Budget& budget)
    : layout_(layout),
      budget_(budget),
      boxes_(std::move(boxes)),
      lines_(layout.words() / block),
      meets_(boxes_.size()) {
  if (std::ssize(boxes_) <= most_kept_words / layout.words()) kept_.resize(boxes_.size());
  for (std::int64_t lane = 0; lane < 64; lane += layout.lane_step())
    comb_ |= std::uint64_t{1} << lane;
}

const std::uint64_t* Stencil::at(std::int64_t level, WordSpan span) {
  if (layout_.shape() != Layout::Shape::upright) {
    std::fill(words() + span.first, words() + span.last, 0);
    for (std::size_t box = 0; box < boxes_.size(); ++box) paint(words(), level, span, box);
  } else if (std::exchange(level_, level) != level) {
    paint_upright(level);
  }
  return words();
}

void Stencil::paint_upright(std::int64_t level) {
  bool has_changed = false;
  for (std::size_t box = 0; box < boxes_.size(); ++box) {
    const auto meets = static_cast<char>(layout_.meets(level, boxes_[box]));
    has_changed = std::exchange(meets_[box], meets) != meets || has_changed;
  }
  if (!has_changed) return;
  const WordSpan whole{0, layout_.words()};
  std::fill_n(words(), whole.last, 0);
  for (std::size_t box = 0; box < boxes_.size(); ++box) {
    if (meets_[box] == 0) continue;
    if (kept_.empty()) {
      paint(words(), level, whole, box);
      continue;
    }
    std::vector<std::uint64_t>& kept = kept_[box];
    if (kept.empty()) {
      kept.resize(static_cast<std::size_t>(whole.last));
      paint(kept.data(), level, whole, box);
    }
    std::transform(kept.begin(), kept.end(), words(), words(), std::bit_or{});
  }
}

void Stencil::paint(std::uint64_t* row, std::int64_t level, WordSpan span, std::size_t box) {
  layout_.for_each_run(level, span, boxes_[box],
                       [this, row](const LaneRun& run) { paint(row, run); });
}

void Stencil::paint(std::uint64_t* row, const LaneRun& run) {
  assert(run.count > 0 && run.lane_step == layout_.lane_step());  // as the comb assumes
  constexpr std::uint64_t all = ~std::uint64_t{0};
  if (++runs_ == 0) budget_.check();
  const std::int64_t step = run.lane_step;
  std::uint64_t* word = row + (run.lane >> 6);
  std::uint64_t* const last = row + (run.last_lane() >> 6);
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
