#include "runtime/engines/heaps/heap_sweep.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <type_traits>

namespace vecgame {
namespace {

// With stages this long, starting the threads costs a few percent, and a limit is still seen soon.
constexpr double stage_nanoseconds = 4e6;
constexpr std::uint64_t cells_per_stage = 1 << 22;
// A window is the cells that are held at once. This bounds it where each needs a sweep of its own.
constexpr std::uint64_t most_window_bytes = 1 << 26;

}  // namespace

template <class Rows>
HeapSweep<Rows>::HeapSweep(const HeapPlan& plan, PeriodMode mode, const Budget& budget,
                           unsigned threads, std::optional<Wavefront> wavefront)
    : plan_(plan),
      layout_(plan.layout),
      mode_(mode),
      budget_(budget),
      threads_(threads),
      wavefront_(wavefront.value_or(Wavefront::plan(layout_, threads))),
      window_memory_(budget) {
  // Threads need more rows, and are not worth failing for. Nor can they share lines of values.
  const double bytes = BitRows::bytes(layout_, Rings(layout_, wavefront_.open_levels()));
  if (4 * bytes > static_cast<double>(budget.free_memory()) ||
      (std::is_same_v<Rows, NumberRows> && !layout_.progressions().empty()))
    wavefront_ = Wavefront::plan(layout_, 1);
}

template <class Rows>
void HeapSweep<Rows>::start() {
  rows_.emplace(layout_, wavefront_, mode_, budget_, threads_);
  level_ = 0;
}

template <class Rows>
Range HeapSweep<Rows>::next_stage(std::int64_t last_level, std::int64_t most_levels) {
  budget_.check();
  if (!rows_) start();
  const double bitmaps = mode_ == PeriodMode::values
                             ? std::min(static_cast<double>(layout_.move_count() + 1), 32.0)
                             : 1;
  const auto levels =
      std::max(static_cast<std::int64_t>(stage_nanoseconds / plan_.level_cost / bitmaps) + 1,
               wavefront_.threads > 1 ? 4 * wavefront_.band_levels * wavefront_.threads : 1);
  const Range stage{level_, std::min(last_level, level_ + std::min(levels, most_levels) - 1)};
  level_ = stage.last + 1;
  return stage;
}

template <class Rows>
std::optional<std::vector<std::uint64_t>> HeapSweep<Rows>::count_stage() {
  if (level_ > layout_.levels().last) return std::nullopt;
  const Range stage = next_stage(layout_.levels().last, max_entry);
  std::vector<std::vector<std::uint64_t>> shares(wavefront_.threads);
  for (auto& share : shares) share.reserve(32);  // which keeps them in different cache lines
  wavefront_.run(layout_, stage, budget_, [&](unsigned thread, std::int64_t level, WordSpan span) {
    rows_->compute(thread, level, span);
    if (level >= layout_.levels().first) rows_->count(thread, level, span, shares[thread]);
  });
  std::vector<std::uint64_t> counts(1);
  for (const auto& share : shares) {
    counts.resize(std::max(counts.size(), share.size()));
    std::transform(share.begin(), share.end(), counts.begin(), counts.begin(), std::plus{});
  }
  if (mode_ == PeriodMode::values) return counts;
  const std::uint64_t not_won = counts.back();
  return std::vector{counts[0], layout_.count_positions(stage) - not_won, not_won - counts[0]};
}

template <class Rows>
std::span<const typename Rows::Cell> HeapSweep<Rows>::cells_from(std::uint64_t index) {
  assert(window_first_ <= index && index < layout_.box().size());
  while (index >= window_first_ + window_.size())
    layout_.keeps_order() ? read_next_levels() : read_slices(index);
  return std::span(window_).subspan(static_cast<std::size_t>(index - window_first_));
}

template <class Rows>
void HeapSweep<Rows>::open_window(std::uint64_t first, std::uint64_t count) {
  if (count > window_.capacity()) {
    window_ = std::vector<Cell>();
    window_memory_.require(count * sizeof(Cell));
  }
  window_first_ = first;
  window_.assign(static_cast<std::size_t>(count), rows_->blank());
}

template <class Rows>
void HeapSweep<Rows>::fill_window(Range levels, const std::vector<Range>& ranges) {
  wavefront_.run(layout_, levels, budget_, [&](unsigned thread, std::int64_t level, WordSpan span) {
    rows_->compute(thread, level, span);
    if (level < layout_.levels().first) return;
    layout_.for_each_run(level, span, ranges, [this, level](const LaneRun& run) {
      assert(run.index + (run.count - 1) * run.index_step - window_first_ < window_.size());
      rows_->read(level, run, window_.data() + (run.index - window_first_));
    });
  });
}

template <class Rows>
void HeapSweep<Rows>::read_next_levels() {
  const auto [first, last] = layout_.levels();
  const std::uint64_t cells =
      std::min(cells_per_stage, window_memory_.ceiling() / sizeof(Cell) / 4);
  const std::int64_t most_levels =
      level_ < first ? first - level_
                     : static_cast<std::int64_t>(cells / layout_.positions_per_level()) + 1;
  const Range stage = next_stage(last, most_levels);
  open_window(window_first_ + window_.size(), layout_.count_positions(stage));
  fill_window(stage, layout_.box().ranges());
}

// The window is a box of its own around the index, and the levels are swept anew for it.
template <class Rows>
void HeapSweep<Rows>::read_slices(std::uint64_t index) {
  start();
  const std::uint64_t most =
      std::min(most_window_bytes, window_memory_.ceiling() / 2) / sizeof(Cell) + 1;
  const Position first = layout_.box().at(index);
  Position last = first;
  std::vector<Range> ranges = layout_.box().ranges();
  std::uint64_t count = 1;
  bool may_grow = true;
  for (std::size_t heap = ranges.size(); heap-- > 0;) {
    const auto room = static_cast<std::int64_t>(may_grow ? most / count : 1);
    last[heap] = std::min(ranges[heap].last, first[heap] + room - 1);
    const Range taken{first[heap], last[heap]};
    may_grow = may_grow && taken == ranges[heap];
    ranges[heap] = taken;
    count *= taken.last - taken.first + 1;
  }
  open_window(index, count);
  for (const std::int64_t last_level = layout_.level_of(last); level_ <= last_level;)
    fill_window(next_stage(last_level, max_entry), ranges);
}

template class HeapSweep<BitRows>;
template class HeapSweep<NumberRows>;

}  // namespace vecgame
