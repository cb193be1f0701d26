#include "runtime/engines/sweep/sweep.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <limits>
#include <utility>

#include "runtime/base/parallel.hpp"

namespace vecgame {
namespace {

constexpr std::uint64_t max_border_lines = 20'000;
constexpr std::int64_t max_depth = 1 << 16;
// No sweep gets this far, and it keeps levels from overflowing.
constexpr std::int64_t max_counter = std::int64_t{1} << 48;

// The levels of a stage that uses the wiring, and the shortest mean run at which that is quicker
// than finding each bit alone.
constexpr std::int64_t wired_levels = 1 << 14;
constexpr std::int64_t least_wired_run = 3;

constexpr double work_per_sheet = 12;  // at each level
constexpr double work_per_border_bit = 10;
constexpr double work_per_wired_bit = 1.5;
constexpr double work_per_row_bit = 0.0035;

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

Sweep::Sweep(const Plan& plan, Circuit circuit, const Box& box, const Budget& budget,
             unsigned threads, Tiling tiling)
    : plan_(plan),
      circuit_(std::move(circuit)),
      layout_(circuit_),
      borders_(circuit_),
      budget_(budget),
      memory_(budget),
      threads_(threads),
      tiling_(tiling),
      axis_(std::ranges::find(plan.counters, box.axis()) - plan.counters.begin()),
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

double Sweep::border_bits(std::int64_t level) const {
  return static_cast<double>(level) * static_cast<double>(Borders::count_lines(circuit_)) /
         static_cast<double>(circuit_.weights[0]);
}

// A row's length grows with its level, so the rows of a stretch of levels make a trapezium.
double Sweep::row_bits_until(std::int64_t end) const {
  double bits = 0;
  for (const std::size_t sheet : layout_.sheets) {
    const RowShape& shape = layout_.shapes[sheet];
    const double rows = static_cast<double>(end - level_) / static_cast<double>(shape.divisor);
    const double length = static_cast<double>(shape.last_bit(level_) + shape.last_bit(end)) / 2;
    bits += rows * length * static_cast<double>(shape.sources[0].size());
  }
  return bits;
}

double Sweep::work_until(std::int64_t end) const {
  const double borders = border_bits(end) - border_bits(level_);
  // Without rows, the sweep goes by wires from its second stage on.
  if (wiring_ || (layout_.sheets.empty() && level_ == 0)) return work_per_wired_bit * borders;
  const double sheets = static_cast<double>(used_.size()) * static_cast<double>(end - level_);
  return work_per_sheet * sheets + work_per_border_bit * borders +
         work_per_row_bit * row_bits_until(end);
}

std::string Sweep::solve(const Position& first, std::size_t most) {
  std::string letters;
  for (Point point = plan_.project(first); letters.size() < most; ++point[axis_]) {
    const Sheet* decider = nullptr;
    for (auto number = starts_.begin(); decider == nullptr && number != starts_.end(); ++number) {
      const Sheet& sheet = circuit_.sheets[*number];
      if (!sheet.contains(point)) continue;
      if (!sheet.is_full && (point[0] | point[1] | point[2]) >= max_counter) continue;
      while (!sheet.is_full && level_ <= circuit_.level(sheet, point)) {
        if (!letters.empty()) return letters;
        sweep_stage();
      }
      if (bit(*number, point)) decider = &sheet;
    }
    if (decider == nullptr) break;
    letters += static_cast<char>(decider->is_won ? Outcome::win : Outcome::loss);
  }
  return letters;
}

bool Sweep::bit(std::size_t sheet, const Point& point) const {
  const auto window = std::ranges::find(windows_, sheet, &Window::sheet);
  return window != windows_.end() ? window->bits[window_index(circuit_.sheets[sheet], point)]
                                  : borders_.bit(sheet, point, rows_);
}

// Wrong bits spread in from the sides of a tile, so each has a halo that is computed and dropped. A
// tile is at least four halos wide, so that a thread gains more than the halos cost. Windows read
// whole rows.
Sweep::Stage Sweep::next_stage() const {
  const std::int64_t levels = wiring_ ? wired_levels : tiling_.stage_levels;
  Stage stage{std::min(level_ + levels, last_level_ + 1)};
  if (layout_.sheets.empty() || !windows_.empty()) return stage;
  const std::int64_t creep = (tiling_.stage_levels + 1) * layout_.spread + layout_.reach;
  std::int64_t shortest = whole_row.last;
  std::int64_t reads = 0;
  for (const std::size_t sheet : layout_.sheets) {
    const RowShape& shape = layout_.shapes[sheet];
    stage.halo = std::max(stage.halo, whole_blocks(creep / shape.u / 64 + 1) + block);
    shortest = std::min(shortest, shape.last_bit(level_) / 64);
    reads += shape.last_bit(level_) / 64 * std::ssize(shape.sources[0]) / shape.divisor;
  }
  const std::int64_t most_tasks = shortest / (4 * stage.halo);
  const std::int64_t workers = std::max<std::int64_t>(
      1, std::min<std::int64_t>({threads_, most_tasks, reads * levels / tiling_.reads_per_thread}));
  // As many tasks for each worker, and the ends of the rows take what the borders leave of a task.
  const std::int64_t tasks =
      std::min(most_tasks, (shortest / tiling_.tile_words / workers + 1) * workers);
  if (tasks < 2) return stage;
  const auto share = static_cast<double>(shortest) + border_words_;
  stage.tiles = tasks - 1;
  stage.end_share = std::max(0.0, share / static_cast<double>(tasks) - border_words_) /
                    static_cast<double>(2 * shortest);
  stage.tile_words = static_cast<double>(shortest) / static_cast<double>(tasks);
  stage.workers = static_cast<std::size_t>(workers);
  return stage;
}

// Rows grow by a quarter at a time, so that moving them costs little in all.
void Sweep::make_room(const Stage& stage) {
  if (layout_.stride(stage.end) > stride_)
    stride_ = layout_.stride(std::min(stage.end + stage.end / 4, last_level_ + 1));
  double area = 1;
  for (std::size_t i = 0; i < max_counters; ++i)
    area *= static_cast<double>(box_high_[i] - box_low_[i] + 1);
  // A growing line may hold thrice its bits, and the rows stand twice while they are moved.
  const double bits = 3 * border_bits(stage.end) + area * static_cast<double>(windows_.size()) +
                      64.0 * static_cast<double>(stride_) *
                          static_cast<double>(layout_.row_count * (3 + stage.workers));
  memory_.require(static_cast<std::uint64_t>(std::min(bits / 8, 1e19)));

  rows_.set_stride(stride_);
  for (Window& window : windows_) window.bits.resize(static_cast<std::size_t>(area));
  while (scratch_.size() < stage.workers) scratch_.emplace_back(circuit_, layout_);
}

void Sweep::sweep_stage() {
  budget_.check();
  const Stage stage = next_stage();
  make_room(stage);
  budget_.charge(work_until(stage.end));
  if (wiring_) {
    sweep_by_wires(stage);
  } else if (stage.tiles == 0) {
    sweep_levels(stage.end, rows_, {circuit_.sheets.size(), {whole_row}}, true);
    // Once for each doubling of the level.
    if (tiling_.may_wire && (level_ ^ stage.end) > level_)
      wiring_ = Wiring::trace(circuit_, borders_.lines());
  } else {
    sweep_tiles(stage);
    ++tiled_stages_;
  }
  level_ = stage.end;
}

void Sweep::sweep_by_wires(const Stage& stage) {
  if (wiring_->extend(stage.end) < least_wired_run) wiring_.reset();
  ++wired_stages_;
}

// Task 0 takes both ends of every row, and the borders that join them. The others take the middle.
void Sweep::sweep_tiles(const Stage& stage) {
  using Clock = std::chrono::steady_clock;
  next_rows_.set_stride(stride_);
  std::vector<std::chrono::duration<double>> times(stage.tiles + 1);
  std::atomic<std::int64_t> next_task = 0;
  in_parallel(static_cast<unsigned>(stage.workers), [&](unsigned thread) {
    scratch_[thread].set_stride(stride_);
    for (std::int64_t task = next_task++; task <= stage.tiles; task = next_task++) {
      const Clock::time_point begun = Clock::now();
      sweep_tile(stage, task, scratch_[thread]);
      times[task] = Clock::now() - begun;
    }
  });
  std::swap(rows_, next_rows_);
  // What the borders cost differs from game to game, so it is learnt, a little at each stage.
  const double excess = times[0] > times[1]   ? 1 - times[1] / times[0]
                        : times[0] < times[1] ? times[0] / times[1] - 1
                                              : 0;
  border_words_ =
      std::clamp(border_words_ + excess * stage.tile_words / 8, 0.0, 2 * stage.tile_words);
}

void Sweep::sweep_tile(const Stage& stage, std::int64_t task, Rows& rows) {
  std::vector<std::vector<WordSpan>> owned(circuit_.sheets.size());
  std::vector<std::vector<WordSpan>> computed(circuit_.sheets.size());
  for (const std::size_t sheet : layout_.sheets) {
    const std::int64_t words = layout_.shapes[sheet].last_bit(level_) / 64;
    const std::int64_t end = std::max(
        stage.halo, static_cast<std::int64_t>(stage.end_share * static_cast<double>(words)));
    const auto cut = [&](std::int64_t i) {
      return whole_blocks(end + (words - 2 * end) * i / stage.tiles);
    };
    owned[sheet] = task == 0
                       ? std::vector<WordSpan>{{0, cut(0)}, {cut(stage.tiles), whole_row.last}}
                       : std::vector<WordSpan>{{cut(task - 1), cut(task)}};
    for (const auto [first, last] : owned[sheet]) {
      computed[sheet].push_back({std::max<std::int64_t>(0, first - stage.halo), last + stage.halo});
      rows.copy_from(rows_, sheet, computed[sheet].back());
    }
  }
  sweep_levels(stage.end, rows, computed, task == 0);
  for (const std::size_t sheet : layout_.sheets) {
    for (const WordSpan span : owned[sheet]) next_rows_.copy_from(rows, sheet, span);
  }
}

void Sweep::sweep_levels(std::int64_t end, Rows& rows,
                         const std::vector<std::vector<WordSpan>>& spans, bool with_borders) {
  for (std::int64_t level = level_; level < end; ++level) {
    for (const std::size_t sheet : with_borders ? used_ : layout_.sheets) {
      if (circuit_.sheets[sheet].interior == Interior::rows)
        rows.compute(sheet, level, spans[sheet]);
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
