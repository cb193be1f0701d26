#include "runtime/sweep/sweep.hpp"

#include <algorithm>
#include <atomic>
#include <limits>
#include <utility>

#include "runtime/game/parallel.hpp"

namespace vecgame {
namespace {

constexpr std::uint64_t max_border_lines = 20'000;
constexpr std::int64_t max_depth = 1 << 16;
// No sweep gets this far, and it keeps levels from overflowing.
constexpr std::int64_t max_counter = std::int64_t{1} << 48;

constexpr auto block = static_cast<std::int64_t>(block_words);
constexpr WordSpan whole_row{0, std::numeric_limits<std::int64_t>::max() / 2};

std::int64_t whole_blocks(std::int64_t words) {
  return words / block * block;
}

}  // namespace

bool Sweep::is_practical(const Circuit& circuit) {
  return Borders::count_lines(circuit) <= max_border_lines &&
         std::ranges::none_of(circuit.sheets, [](const Sheet& sheet) {
           return sheet.interior == Interior::rows && sheet.depth > max_depth;
         });
}

Sweep::Sweep(const Plan& plan, Circuit circuit, const Box& box, const Limits& limits,
             unsigned threads, Tiling tiling)
    : plan_(plan),
      circuit_(std::move(circuit)),
      layout_(circuit_),
      borders_(circuit_),
      limits_(limits),
      threads_(threads),
      tiling_(tiling),
      box_low_(plan.project(box.at(0))),
      box_high_(plan.project(box.at(box.size() - 1))),
      rows_(circuit_, layout_),
      next_rows_(circuit_, layout_) {
  for (std::int64_t& value : box_high_) value = std::min(value, max_counter);
  for (std::size_t number = 0; number < circuit_.sheets.size(); ++number) {
    const Sheet& sheet = circuit_.sheets[number];
    if (sheet.is_start) starts_.push_back(number);
    if (sheet.is_used) used_.push_back(number);
    if (!sheet.is_start || !sheet.is_used) continue;
    last_level_ = std::max(last_level_, circuit_.level(sheet, box_high_));
    if (!sheet.terms.empty() && !layout_.sheets.empty()) windows_.push_back({number});
  }
}

Sweep::Cost Sweep::cost() const {
  const auto levels = static_cast<double>(last_level_);
  Cost cost{levels * static_cast<double>(Borders::count_lines(circuit_)) /
                static_cast<double>(circuit_.weights[0]),
            0};
  for (const std::size_t sheet : layout_.sheets) {
    const RowShape& shape = layout_.shapes[sheet];
    cost.row_bits += levels / static_cast<double>(2 * shape.divisor) *
                     static_cast<double>(shape.last_bit(last_level_)) *
                     static_cast<double>(shape.sources[0].size());
  }
  return cost;
}

Outcome Sweep::solve(const Position& position) {
  const Point point = plan_.project(position);
  limit_ = Limit::sweep;
  for (const std::size_t number : starts_) {
    const Sheet& sheet = circuit_.sheets[number];
    if (!sheet.contains(point)) continue;
    if (!sheet.is_full && std::ranges::max(point) > max_counter) continue;
    while (!sheet.is_full && level_ <= circuit_.level(sheet, point)) {
      if (const Limit limit = sweep_stage(); limit != Limit::none) {
        limit_ = limit;
        return Outcome::undecided;
      }
    }
    if (bit(number, point)) return sheet.is_won ? Outcome::win : Outcome::loss;
  }
  return Outcome::undecided;
}

bool Sweep::bit(std::size_t sheet, const Point& point) const {
  const auto window = std::ranges::find(windows_, sheet, &Window::sheet);
  return window != windows_.end() ? window->bits[window_index(circuit_.sheets[sheet], point)]
                                  : borders_.bit(sheet, point, rows_);
}

Limit Sweep::sweep_stage() {
  if (const Limit limit = limits_.expired(); limit != Limit::none) return limit;
  const std::int64_t end = std::min(level_ + tiling_.stage_levels, last_level_ + 1);

  // Rubbish creeps in from the sides of a tile, so each has a halo that is computed and dropped.
  const std::int64_t halo_bits = (tiling_.stage_levels + 1) * (layout_.spread + 1) + layout_.reach;
  const std::int64_t halo = whole_blocks(halo_bits / 64 + layout_.guard_words) + block;
  std::int64_t shortest = layout_.sheets.empty() ? 0 : whole_row.last;
  for (const std::size_t sheet : layout_.sheets) {
    shortest = std::min(shortest, layout_.shapes[sheet].last_bit(level_) / 64);
  }
  const std::int64_t tiles =
      windows_.empty() ? shortest / std::max(tiling_.tile_words / 2, 4 * halo) / 2 : 0;
  const std::size_t workers = tiles == 0 ? 0 : std::min<std::size_t>(threads_, tiles + 1);

  if (layout_.stride(end) > stride_)
    stride_ = layout_.stride(std::min(end + end / 4, last_level_ + 1));
  // A growing line may hold thrice its bits, and the rows stand twice while they are moved.
  double bits = 3.0 * static_cast<double>(end) *
                    static_cast<double>(Borders::count_lines(circuit_)) /
                    static_cast<double>(circuit_.weights[0]) +
                64.0 * static_cast<double>(stride_ * layout_.row_count * (3 + workers));
  double area = 1;
  for (std::size_t i = 0; i < max_counters; ++i)
    area *= static_cast<double>(box_high_[i] - box_low_[i] + 1);
  bits += area * static_cast<double>(windows_.size());
  if (bits / 8 > static_cast<double>(limits_.memory)) return Limit::memory;

  rows_.set_stride(stride_);
  for (Window& window : windows_) window.bits.resize(static_cast<std::size_t>(area));
  if (tiles == 0) {
    sweep_whole_rows(end);
  } else {
    while (scratch_.size() < workers) scratch_.emplace_back(circuit_, layout_);
    sweep_tiles(end, tiles, halo);
  }
  level_ = end;
  return Limit::none;
}

void Sweep::sweep_whole_rows(std::int64_t end) {
  sweep_levels(end, rows_, {circuit_.sheets.size(), {whole_row}}, true);
}

// Task 0 takes both ends of every row, and the borders that join them. The others take the middle.
void Sweep::sweep_tiles(std::int64_t end, std::int64_t tiles, std::int64_t halo) {
  next_rows_.set_stride(stride_);
  std::atomic<std::int64_t> next_task = 0;
  in_parallel(static_cast<unsigned>(scratch_.size()), [&](unsigned thread) {
    Rows& rows = scratch_[thread];
    rows.set_stride(stride_);
    for (std::int64_t task = next_task++; task <= tiles; task = next_task++) {
      std::vector<std::vector<WordSpan>> owned(circuit_.sheets.size());
      std::vector<std::vector<WordSpan>> computed(circuit_.sheets.size());
      for (const std::size_t sheet : layout_.sheets) {
        const std::int64_t middle = layout_.shapes[sheet].last_bit(level_) / 64 - 2 * halo;
        const auto cut = [&](std::int64_t i) { return halo + whole_blocks(middle * i / tiles); };
        owned[sheet] = task == 0 ? std::vector<WordSpan>{{0, cut(0)}, {cut(tiles), whole_row.last}}
                                 : std::vector<WordSpan>{{cut(task - 1), cut(task)}};
        for (const auto [first, last] : owned[sheet]) {
          computed[sheet].push_back({std::max<std::int64_t>(0, first - halo), last + halo});
          rows.copy_from(rows_, sheet, computed[sheet].back());
        }
      }
      sweep_levels(end, rows, computed, task == 0);
      for (const std::size_t sheet : layout_.sheets) {
        for (const WordSpan span : owned[sheet]) next_rows_.copy_from(rows, sheet, span);
      }
    }
  });
  std::swap(rows_, next_rows_);
}

void Sweep::sweep_levels(std::int64_t end, Rows& rows,
                         const std::vector<std::vector<WordSpan>>& spans, bool with_borders) {
  for (std::int64_t level = level_; level < end; ++level) {
    for (const std::size_t sheet : with_borders ? used_ : layout_.sheets) {
      if (circuit_.sheets[sheet].interior == Interior::rows) {
        for (const WordSpan span : spans[sheet]) rows.compute(sheet, level, span);
      }
      if (with_borders) borders_.extend(sheet, level, rows);
    }
    for (Window& window : windows_) fill_window(window, level);
  }
}

std::size_t Sweep::window_index(const Sheet& sheet, const Point& point) const {
  const std::size_t a = sheet.axes[0];
  const std::size_t b = sheet.axes[1];
  return (point[a] - box_low_[a]) * (box_high_[b] - box_low_[b] + 1) + point[b] - box_low_[b];
}

void Sweep::fill_window(Window& window, std::int64_t level) {
  const Sheet& sheet = circuit_.sheets[window.sheet];
  const std::size_t a = sheet.axes[0];
  const std::size_t b = sheet.axes[1];
  for (std::int64_t value = std::max(sheet.low[b], box_low_[b]); value <= box_high_[b]; ++value) {
    Point point = sheet.low;
    point[a] = 0;
    point[b] = value;
    const std::int64_t rest = level - circuit_.level(sheet, point);
    point[a] = rest / circuit_.weights[a];
    if (point[a] < std::max(sheet.low[a], box_low_[a])) break;
    if (rest % circuit_.weights[a] != 0 || point[a] > box_high_[a]) continue;
    window.bits[window_index(sheet, point)] = borders_.bit(window.sheet, point, rows_);
  }
}

}  // namespace vecgame
