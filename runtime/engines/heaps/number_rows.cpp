#include "runtime/engines/heaps/number_rows.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>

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
      depth_(wavefront.depth(layout)),
      stride_(64 * (layout.words() + layout.guard_words()) + group),
      region_(layout.region()) {
  const std::size_t seen = group * (layout.steps().size() + 2);
  const double lanes = static_cast<double>(depth_ + 1) * static_cast<double>(stride_);
  memory_.require(static_cast<std::uint64_t>(std::min(lanes * sizeof(Cell), 1e19)) +
                  2 * seen * wavefront.threads);
  lanes_.reserve(static_cast<std::size_t>(lanes));
  for (std::int64_t slot = 0; slot <= depth_; ++slot) {
    budget.check();
    lanes_.resize(lanes_.size() + stride_);
  }
  workers_.resize(wavefront.threads, {std::vector<char>(seen)});
  for (const auto [drop, shift] : layout.steps()) {
    if (drop == 0) inner_shifts_.push_back(shift);
  }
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
  for (const auto [drop, shift] : layout_.steps()) {
    if (drop > 0 && drop <= level) worker.sources.push_back(row(level - drop) + shift - out);
  }
  layout_.for_each_run(level, span, region_, [&](const LaneRun& run) {
    for (std::int64_t done = 0; done < run.count; done += group) {
      budget_.check();
      compute(worker, out + run.lane + done * run.lane_step, run.lane_step,
              std::min(group, run.count - done));
    }
  });
}

void NumberRows::compute(Worker& worker, Cell* first, std::int64_t step, std::int64_t count) const {
  const std::size_t length = worker.seen.size() / group;
  char* const seen = worker.seen.data();
  std::memset(seen, 0, worker.seen.size());
  for (const std::ptrdiff_t source : worker.sources) {
    for (std::int64_t i = 0; i < count; ++i) seen[i * length + first[source + i * step]] = 1;
  }
  for (std::int64_t i = 0; i < count; ++i) {
    char* const own = seen + i * length;
    Cell* const lane = first + i * step;
    for (const std::int64_t shift : inner_shifts_) own[lane[shift]] = 1;
    assert(std::memchr(own + 1, 0, length - 1) != nullptr);  // there are more values than steps
    *lane = static_cast<Cell>(static_cast<char*>(std::memchr(own + 1, 0, length - 1)) - own);
  }
}

void NumberRows::count(unsigned /*thread*/, std::int64_t level, WordSpan span,
                       std::vector<std::uint64_t>& counts) const {
  counts.resize(layout_.steps().size() + 1);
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
