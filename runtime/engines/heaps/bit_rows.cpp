#include "runtime/engines/heaps/bit_rows.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstring>

namespace vecgame {
namespace {

// For each byte, eight bytes that are its bits.
constexpr auto spread_bytes = [] {
  std::array<std::array<char, 8>, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    for (std::size_t bit = 0; bit < 8; ++bit) table[byte][bit] = static_cast<char>(byte >> bit & 1);
  }
  return table;
}();

// XORs `code` into the cell of each position of the run whose bit is set.
void mark_cells(const std::uint64_t* row, const LaneRun& run, char code, char* cells) {
  const int phase = static_cast<int>(run.lane & 63);
  const std::int64_t lanes = run.last_lane() - run.lane + 1;
  const bool is_dense = run.lane_step == 1 && run.index_step == 1;
  row += run.lane >> 6;
  for (std::int64_t first = 0; first < lanes; first += 64, ++row) {
    std::uint64_t bits = word_at(row, {0, phase});
    if (lanes - first < 64) bits &= (std::uint64_t{1} << (lanes - first)) - 1;
    for (std::int64_t lane = first; is_dense && bits != 0 && lane + 8 <= lanes; lane += 8) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, cells + lane, 8);
      const std::uint64_t byte = bits >> (lane - first) & 255;
      eight ^= std::bit_cast<std::uint64_t>(spread_bytes[byte]) * static_cast<unsigned char>(code);
      std::memcpy(cells + lane, &eight, 8);
      bits ^= byte << (lane - first);
    }
    for (; bits != 0; bits &= bits - 1) {
      const std::int64_t lane = first + std::countr_zero(bits);
      char& cell = cells[(run.lane_step == 1 ? lane : lane / run.lane_step) * run.index_step];
      cell = static_cast<char>(cell ^ code);
    }
  }
}

}  // namespace

double BitRows::bytes(const Layout& layout, const Rings& rings) {
  return (layout.has_cycles() ? 16 : 8) * rings.words();
}

double BitRows::worker_bytes(const Layout& layout) {
  constexpr double rows = 4;  // the stencils, and the scratch
  return rows * 8 * static_cast<double>(layout.words()) + InnerSteps::bytes(layout);
}

BitRows::BitRows(const Layout& layout, const Wavefront& wavefront, PeriodMode mode,
                 const Budget& budget, unsigned threads)
    : layout_(layout),
      mode_(mode),
      budget_(budget),
      memory_(budget),
      rings_(layout, wavefront.open_levels()),
      worker_bytes_(worker_bytes(layout) * wavefront.threads) {
  assert(mode != PeriodMode::values || (suits_values(layout) && !layout.has_cycles()));
  add_bitmap(0);
  if (layout.has_cycles()) {
    add_bitmap(1);
    cycles_.emplace(layout, budget);
  }
  // In misere play a position with no move is won, and that is all the difference.
  const auto open =
      mode == PeriodMode::misere ? layout.movable_boxes(budget) : std::vector(1, layout.region());
  const unsigned helpers = wavefront.threads == 1 ? threads : 1;
  for (unsigned thread = 0; thread < wavefront.threads; ++thread) {
    workers_.push_back(
        {Stencil(layout, open, budget), Stencil(layout, {layout.box().ranges()}, budget),
         std::nullopt, InnerSteps(layout, budget, helpers),
         std::vector<CacheLine>(mode == PeriodMode::values || cycles_ ? layout.words() / block
                                                                      : 0)});
    if (mode == PeriodMode::misere && rings_.size() > 1)
      workers_.back().region.emplace(layout, std::vector(1, layout.region()), budget);
  }
}

// A new bitmap is empty, as it should be: no position so far had its value.
void BitRows::add_bitmap(std::size_t bitmap) {
  const std::scoped_lock lock(adding_);
  if (bitmap < bitmap_count_) return;
  if (bitmap == max_bitmaps) throw OutOfReach(Limit::memory);
  const double total = worker_bytes_ + 8 * rings_.words() * static_cast<double>(bitmap + 1);
  memory_.require(static_cast<std::uint64_t>(std::min(total, 1e19)));
  const auto lines = static_cast<std::size_t>(rings_.words() / block);
  constexpr std::size_t lines_per_check = 1 << 18;
  bitmaps_[bitmap].reserve(lines);
  while (bitmaps_[bitmap].size() < lines) {
    budget_.check();
    bitmaps_[bitmap].resize(std::min(lines, bitmaps_[bitmap].size() + lines_per_check));
  }
  ++bitmap_count_;
}

std::uint64_t* BitRows::row(std::size_t bitmap, std::int64_t level, std::size_t ring) const {
  assert(bitmap < bitmap_count_ && level >= 0);
  return reinterpret_cast<std::uint64_t*>(bitmaps_[bitmap].data()) + rings_.row(ring, level);
}

void BitRows::compute(unsigned thread, std::int64_t level, WordSpan span) {
  assert(0 <= span.first && span.first < span.last && span.last <= layout_.words());
  Worker& worker = workers_[thread];
  if (layout_.shape() == Layout::Shape::folded && span.first == 0) {
    for (std::size_t bitmap = 0; bitmap < bitmap_count_; ++bitmap) {
      std::uint64_t* const guard = row(bitmap, level) - layout_.guard_words();
      std::copy_n(guard + layout_.words(), layout_.guard_words(), guard);
    }
  }
  rings_.find_sources(0, level, worker.sources);
  const std::uint64_t* open = worker.open.at(level, span) + span.first;
  cycles_ ? settle_cycles(worker, level, span, open) : settle_in_order(worker, level, span, open);

  const std::uint64_t* region = worker.region ? worker.region->at(level, span) + span.first : open;
  for (std::size_t ring = 1; ring < rings_.size(); ++ring) {
    rings_.find_sources(ring, level, worker.sources);
    // Beside progressions losses are rare, so most spans add nothing to the rings.
    if (worker.is_empty)
      std::erase(worker.sources, shifted_by(64 * (row(0, level) - row(0, level, ring))));
    for (std::size_t bitmap = 0; bitmap < bitmap_count_; ++bitmap)
      gather_rows(row(bitmap, level, ring) + span.first, region, span.last - span.first,
                  worker.sources);
  }
}

void BitRows::settle_in_order(Worker& worker, std::int64_t level, WordSpan span,
                              const std::uint64_t* open) {
  const auto count = static_cast<std::size_t>(span.last - span.first);
  std::size_t bitmap = 0;
  for (bool is_any_open = true; is_any_open; ++bitmap) {
    if (bitmap >= bitmap_count_) add_bitmap(bitmap);
    std::uint64_t* const whole = row(bitmap, level);
    std::uint64_t* const out = whole + span.first;
    const bool has_any = strike_rows(out, open, count, out, worker.sources);
    if (has_any || worker.inner.has_progressions()) worker.inner.settle(whole, span);
    if (mode_ != PeriodMode::values) {
      worker.is_empty = !has_any;
      return;
    }
    static constexpr std::array itself{ShiftedRow{0, 0}};
    auto* const untaken = reinterpret_cast<std::uint64_t*>(worker.scratch.data());
    is_any_open = strike_rows(untaken, open, count, out, itself);
    open = untaken;
  }
  for (; bitmap < bitmap_count_; ++bitmap) std::fill_n(row(bitmap, level) + span.first, count, 0);
}

void BitRows::settle_cycles(Worker& worker, std::int64_t level, WordSpan span,
                            const std::uint64_t* open) {
  const auto count = static_cast<std::size_t>(span.last - span.first);
  auto* const may_lose = reinterpret_cast<std::uint64_t*>(worker.scratch.data());
  std::uint64_t* const lost = row(0, level);
  std::uint64_t* const not_won = row(1, level);
  strike_rows(may_lose + span.first, open, count, not_won + span.first, worker.sources);
  strike_rows(not_won + span.first, open, count, lost + span.first, worker.sources);
  std::fill_n(lost + span.first, count, 0);
  cycles_->settle({may_lose, lost, not_won}, span);
}

void BitRows::count(unsigned thread, std::int64_t level, WordSpan span,
                    std::vector<std::uint64_t>& counts) {
  if (workers_[thread].is_empty) return;
  const std::uint64_t* asked = workers_[thread].asked.at(level, span) + span.first;
  counts.resize(std::max<std::size_t>(counts.size(), bitmap_count_));
  for (std::size_t bitmap = 0; bitmap < counts.size(); ++bitmap)
    counts[bitmap] += count_common(row(bitmap, level) + span.first, asked, span.last - span.first);
}

void BitRows::read(std::int64_t level, const LaneRun& run, Cell* cells) const {
  if (cycles_) mark_cells(row(1, level), run, 'W' ^ 'D', cells);
  if (mode_ != PeriodMode::values)
    return mark_cells(row(0, level), run, cycles_ ? 'D' ^ 'L' : 'W' ^ 'L', cells);
  for (std::size_t bitmap = 1; bitmap < bitmap_count_; ++bitmap)
    mark_cells(row(bitmap, level), run, static_cast<char>(bitmap), cells);
}

}  // namespace vecgame
