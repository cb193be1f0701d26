#include "runtime/engines/heaps/number_rows.hpp"

#include <algorithm>
#include <cassert>

namespace vecgame {
namespace {

// So many positions are taken together, which reads whole cache lines of the earlier rows.
constexpr std::int64_t group = 16;

}  // namespace

NumberRows::NumberRows(const Layout& layout, const Wavefront& wavefront, PeriodMode /*mode*/,
                       const Budget& budget, unsigned /*threads*/)
    : layout_(layout),
      budget_(budget),
      memory_(budget),
      depth_(layout.deepest_drop() + wavefront.open_levels()),
      stride_(64 * (layout.words() + layout.guard_words()) + group),
      region_(layout.region()) {
  assert(wavefront.threads == 1 || layout.progressions().empty());
  const std::size_t seen = group * (layout.move_count() + 2);
  const double lanes = static_cast<double>(depth_ + 1) * static_cast<double>(stride_);
  memory_.require(static_cast<std::uint64_t>(std::min(lanes * sizeof(Cell), 1e19)) +
                  2 * seen * wavefront.threads);
  lanes_.reserve(static_cast<std::size_t>(lanes));
  for (std::int64_t slot = 0; slot <= depth_; ++slot) {
    budget.check();
    lanes_.resize(lanes_.size() + stride_);
  }
  workers_.resize(wavefront.threads, {std::vector<std::uint16_t>(seen)});
  for (const auto [drop, shift, needs] : layout.steps()) {
    if (drop == 0) inner_shifts_.push_back(shift);
  }
  for (const LaneProgression& progression : layout.progressions())
    lines_.emplace_back(layout, progression, budget);
}

NumberRows::Cell* NumberRows::row(std::int64_t level) const {
  return lanes_.data() + 64 * layout_.guard_words() + level % depth_ * stride_;
}

void NumberRows::compute(unsigned thread, std::int64_t level, WordSpan span) {
  assert(0 <= span.first && span.first < span.last && span.last <= layout_.words());
  Worker& worker = workers_[thread];
  Cell* const out = row(level);
  if (layout_.shape() == Layout::Shape::folded && span.first == 0) {
    Cell* const guard = out - 64 * layout_.guard_words();
    std::copy_n(guard + 64 * layout_.words(), 64 * layout_.guard_words(), guard);
  }
  std::fill(out + 64 * span.first, out + 64 * span.last, 0);
  worker.sources.clear();
  const std::uint64_t pivots = layout_.packed_pivots(level);
  for (const LaneStep& step : layout_.steps()) {
    if (step.drop > 0 && step.drop <= level && layout_.allows(pivots, step))
      worker.sources.push_back(row(level - step.drop) + step.shift - out);
  }
  for (ValueLines& lines : lines_) lines.begin_level(level);
  layout_.for_each_run(level, span, region_, [&](const LaneRun& run) {
    for (std::int64_t done = 0; done < run.count; done += group) {
      budget_.check();
      compute(worker, level, run.lane + done * run.lane_step, std::min(group, run.count - done));
    }
  });
}

void NumberRows::compute(Worker& worker, std::int64_t level, std::int64_t first_lane,
                         std::int64_t count) {
  if (++worker.stamp == 0) {
    std::ranges::fill(worker.seen, 0);
    worker.stamp = 1;
  }
  const std::uint16_t stamp = worker.stamp;
  const std::size_t length = worker.seen.size() / group;
  const std::int64_t step = layout_.lane_step();
  Cell* const first = row(level) + first_lane;
  std::uint16_t* const seen = worker.seen.data();
  for (const std::ptrdiff_t source : worker.sources) {
    for (std::int64_t i = 0; i < count; ++i) seen[i * length + first[source + i * step]] = stamp;
  }
  for (std::int64_t i = 0; i < count; ++i) {
    std::uint16_t* const own = seen + i * length;
    Cell* const lane = first + i * step;
    for (const std::int64_t shift : inner_shifts_) own[lane[shift]] = stamp;
    if (!lines_.empty()) advance_lines(level, first_lane + i * step);
    Cell value = 0;
    do {
      value = lines_.empty() ? value + 1 : least_in_none(sets_, value + 1);
    } while (value < length && own[value] == stamp);
    // No value exceeds the number of moves, except in a lane outside the cone of play.
    *lane = std::min(value, static_cast<Cell>(length - 1));
  }
}

void NumberRows::advance_lines(std::int64_t level, std::int64_t lane) {
  const auto after = [&](LaneStep step) -> Cell {
    return step.drop <= level ? row(level - step.drop)[lane + step.shift] : 0;
  };
  sets_.clear();
  for (ValueLines& lines : lines_) {
    const LaneProgression& progression = lines.progression();
    const Cell past_last = progression.is_open ? 0 : after(progression.term(progression.count));
    sets_.push_back(
        &lines.advance(lane, {after(progression.step), after(progression.first), past_last}));
  }
}

void NumberRows::count(unsigned /*thread*/, std::int64_t level, WordSpan span,
                       std::vector<std::uint64_t>& counts) const {
  counts.resize(layout_.move_count() + 1);
  layout_.for_each_run(level, span, layout_.box().ranges(), [&](const LaneRun& run) {
    const Cell* const first = row(level) + run.lane;
    for (std::int64_t i = 0; i < run.count; ++i) ++counts[first[i * run.lane_step] - 1];
  });
}

void NumberRows::read(std::int64_t level, const LaneRun& run, Cell* cells) const {
  const Cell* const first = row(level) + run.lane;
  for (std::int64_t i = 0; i < run.count; ++i)
    cells[i * run.index_step] = first[i * run.lane_step] - 1;
}

}  // namespace vecgame
