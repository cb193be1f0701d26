#include "interface/report/plots/figure.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "runtime/base/big_int.hpp"
#include "runtime/base/printable.hpp"

namespace vecgame {
namespace {

// Small grids are magnified to about this many pixels.
constexpr int wanted_side = 900;
constexpr int min_em = 22;

int cell_side(int width, int height) {
  return std::clamp(wanted_side / std::max(width, height), 1, 60);
}

int digits_of(const Grid::Axis& axis) {
  return static_cast<int>(std::to_string(axis.first + axis.count).size());
}

// The least of 1, 2, 5, 10, 20, ... that is at least this.
std::int64_t round_step(double least) {
  std::int64_t step = 1;
  for (int round = 0; static_cast<double>(step) < least; ++round)
    step = round % 3 == 1 ? step / 2 * 5 : step * 2;
  return step;
}

class Layout {
 public:
  explicit Layout(const Grid& grid) : grid_(grid) {
    const int cell = figure_.cell = cell_side(grid.across.count, grid.up.count);
    const int width = cell * grid.across.count;
    const int height = cell * grid.up.count;
    em_ = figure_.em = std::max(min_em, std::max(width, height) / 42);
    const int lines_above = 3 + (grid.scale.last > 0 ? 1 : 0) + (grid.rays.empty() ? 0 : 1);
    figure_.cells = {em_ * (14 + 3 * digits_of(grid.up)) / 5, em_ * lines_above, width, height};
    figure_.width = figure_.cells.left + width + em_ * (1 + digits_of(grid.across) / 3);
    figure_.height = figure_.cells.top + height + 4 * em_;
    add_axes();
    add_legend();
    add_rays();
  }

  Figure figure() && { return std::move(figure_); }

 private:
  // The width is an estimate, since only the viewer of an SVG knows its font.
  double width_of(const std::string& text) const {
    return 0.56 * em_ * static_cast<double>(text.size());
  }

  // `y` is the middle of the text. The figure widens to hold it.
  void write(const std::string& text, double x, double y, double anchor) {
    figure_.labels.push_back({text, x, y + 0.35 * em_, anchor});
    figure_.width =
        std::max(figure_.width, static_cast<int>(x + (1 - anchor) * width_of(text)) + em_ / 2);
  }

  // The frame runs outside the area, so that it hides no cell.
  void frame(Figure::Area area) {
    const double half = figure_.line_width() / 2;
    const double left = area.left - half;
    const double top = area.top - half;
    const double right = area.left + area.width + half;
    const double bottom = area.top + area.height + half;
    figure_.lines.insert(figure_.lines.end(), {{left - half, top, right + half, top},
                                               {left - half, bottom, right + half, bottom},
                                               {left, top, left, bottom},
                                               {right, top, right, bottom}});
  }

  // The middle of a column, or of a row.
  double x_of(double column) const { return figure_.cells.left + (column + 0.5) * figure_.cell; }
  double y_of(double row) const {
    return figure_.cells.top + figure_.cells.height - (row + 0.5) * figure_.cell;
  }

  // Calls mark(label, index of the cell) at round values.
  void for_each_tick(const Grid::Axis& axis, const auto& mark) const {
    const int gap = em_ * (2 + std::max(digits_of(grid_.across), digits_of(grid_.up)) * 3 / 5);
    const std::int64_t step = round_step(static_cast<double>(gap) / figure_.cell);
    const std::int64_t round = (step - axis.first % step) % step;
    for (std::int64_t i = round < axis.count ? round : 0; i < axis.count; i += step)
      mark(std::to_string(axis.first + i), static_cast<double>(i));
  }

  void add_axes() {
    const Figure::Area cells = figure_.cells;
    const double left = cells.left;
    const double bottom = cells.top + cells.height;
    frame(cells);
    for_each_tick(grid_.across, [&](const std::string& label, double column) {
      figure_.lines.push_back({x_of(column), bottom, x_of(column), bottom + 0.35 * em_});
      write(label, x_of(column), bottom + 1.1 * em_, 0.5);
    });
    for_each_tick(grid_.up, [&](const std::string& label, double row) {
      figure_.lines.push_back({left - 0.35 * em_, y_of(row), left, y_of(row)});
      write(label, left - 0.6 * em_, y_of(row), 1);
    });
    name_axes();
  }

  // A name that is longer than its axis moves along it, and the figure grows, within reason.
  void name_axes() {
    const Figure::Area cells = figure_.cells;
    const auto middle = [&](const std::string& name, int first, int length, int& side) {
      const double half = std::min(width_of(name), 60.0 * em_) / 2 + em_;
      const double place = std::max(first + length / 2.0, half);
      side = std::max(side, static_cast<int>(place + half));
      return place;
    };
    const std::string across = printable(grid_.across.name);
    const std::string up = printable(grid_.up.name);
    figure_.labels.push_back({across, middle(across, cells.left, cells.width, figure_.width),
                              cells.top + cells.height + 3.0 * em_, 0.5});
    figure_.labels.push_back(
        {up, 1.4 * em_, middle(up, cells.top, cells.height, figure_.height), 0.5, true});
  }

  void add_legend() {
    int x = figure_.cells.left;
    const auto say = [&](const std::string& text) {
      write(text, x, 1.5 * em_, 0);
      x += static_cast<int>(width_of(text)) + em_;
    };
    if (!grid_.title.empty()) say(grid_.title);
    for (std::size_t shade = 0; shade < grid_.shades.size();) {
      if (grid_.shades[shade].meaning.empty()) {
        shade = add_scale({x, em_, 18 * em_, em_}, shade);
        x += 20 * em_;
        continue;
      }
      figure_.patches.push_back({{x, em_, em_, em_}, shade});
      frame(figure_.patches.back().area);
      x += em_ * 7 / 5;
      say(grid_.shades[shade++].meaning);
    }
  }

  // Returns the shade after those of the scale.
  std::size_t add_scale(Figure::Area bar, std::size_t shade) {
    const auto [values_per_shade, last] = grid_.scale;
    for (std::int64_t before = 0; before < last; before += values_per_shade) {
      const auto skipped = static_cast<int>(bar.width * before / last);
      figure_.patches.push_back(
          {{bar.left + skipped, bar.top, bar.width - skipped, bar.height}, shade++});
    }
    frame(bar);
    const double value_width = bar.width / static_cast<double>(last);
    const double bottom = bar.top + bar.height;
    const auto tick = [&](std::int64_t value) {
      const double x = bar.left + (static_cast<double>(value) - 0.5) * value_width;
      figure_.lines.push_back({x, bottom, x, bottom + 0.3 * em_});
      write(std::to_string(value), x, bottom + 0.95 * em_, 0.5);
    };
    const double gap = (width_of(std::to_string(last)) + em_) / value_width;
    const std::int64_t step = round_step(gap);
    tick(1);
    for (std::int64_t value = step; static_cast<double>(last - value) >= gap; value += step) {
      if (value > 1) tick(value);
    }
    tick(last);
    return shade;
  }

  // The part of a ray that lies over the cells. A far corner needs exact products.
  std::optional<Figure::Line> visible_part(std::int64_t across, std::int64_t up) const {
    const BigInt cross = BigInt(up) * grid_.across.first - BigInt(across) * grid_.up.first;
    const double slope = static_cast<double>(up) / static_cast<double>(across);
    const double first_row = cross.convert_to<double>() / static_cast<double>(across);
    const double from = std::max(-0.5, (-0.5 - first_row) / slope);
    const double to =
        std::min(grid_.across.count - 0.5, (grid_.up.count - 0.5 - first_row) / slope);
    if (from >= to) return std::nullopt;
    return {{x_of(from), y_of(first_row + slope * from), x_of(to), y_of(first_row + slope * to)}};
  }

  // The rays come in counter-clockwise order. Each gets a label where it leaves the cells, unless
  // the label before it is in the way.
  void add_rays() {
    double free_above = figure_.height;
    double free_before = HUGE_VAL;
    for (const auto [across, up] : grid_.rays) {
      const auto ray = across > 0 && up > 0 ? visible_part(across, up) : std::nullopt;
      if (!ray) continue;
      figure_.rays.push_back(*ray);
      const std::string name = fmt::format("({}, {})", across, up);
      const bool leaves_at_top = ray->y2 < figure_.cells.top + 0.5;
      if (leaves_at_top && ray->x2 + width_of(name) / 2 < free_before) {
        write(name, ray->x2, ray->y2 - 0.9 * em_, 0.5);
        free_before = ray->x2 - width_of(name) / 2;
      } else if (!leaves_at_top && ray->y2 < free_above) {
        write(name, ray->x2 + 0.5 * em_, ray->y2, 0);
        free_above = ray->y2 - 1.1 * em_;
      }
    }
  }

  const Grid& grid_;
  Figure figure_{};
  int em_;
};

}  // namespace

Figure full_figure(const Grid& grid) {
  return Layout(grid).figure();
}

Figure bare_figure(const Grid& grid) {
  const int width = grid.across.count;
  const int height = grid.up.count;
  return {width, height, std::max(1, std::max(width, height) / 42), 1, {0, 0, width, height}};
}

int image_magnification(int width, int height) {
  return std::clamp(2 * wanted_side / std::max(width, height), 1, 120);
}

}  // namespace vecgame
