#include "interface/report/plots/grid.hpp"

#include <algorithm>
#include <cmath>

namespace vecgame {
namespace {

// A cell that is never painted is undecided.
enum : Cells::Key { undecided_key, loss_key, win_key, draw_key };

constexpr Cells::Key key_of_one = loss_key + 1;
constexpr NimValue max_steps = 224;  // leaves a palette room for the greys of the type
constexpr NimValue max_value_in_legend = 9;

Grid::Axis axis_of(const Game& game, const Box& box, std::size_t coordinate) {
  const Range range = box.ranges()[coordinate];
  return {game.coordinates()[coordinate], range.first,
          static_cast<int>(range.last - range.first + 1)};
}

// From blue at 0 to yellow at 1, along the colour map viridis. It grows lighter all the way, so it
// reads in grey, and without telling red from green.
std::uint32_t colour_at(double share) {
  constexpr std::array<std::uint32_t, 7> stops{0x3b528b, 0x2c728e, 0x21918c, 0x28ae80,
                                               0x5ec962, 0xaddc30, 0xfde725};
  const double place = share * (stops.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  std::uint32_t colour = 0;
  for (const int shift : {16, 8, 0}) {
    const double channel = std::lerp(stops[below] >> shift & 0xff, stops[below + 1] >> shift & 0xff,
                                     place - static_cast<double>(below));
    colour |= static_cast<std::uint32_t>(std::lround(channel)) << shift;
  }
  return colour;
}

}  // namespace

Grid::Grid(const Game& game, const Box& box, std::size_t keys, const Budget& budget)
    : across(axis_of(game, box, 0)),
      up(axis_of(game, box, 1)),
      cells(across.count, up.count, keys, budget) {}

std::vector<std::uint32_t> Grid::colours() const {
  std::vector<std::uint32_t> found(shades.size());
  std::ranges::transform(shades, found.begin(), &Shade::colour);
  return found;
}

Cells::Reader Grid::reader() const {
  std::vector<Cells::Key> keys(shades.size());
  std::ranges::transform(shades, keys.begin(), &Shade::key);
  return {cells, keys};
}

bool OutcomePainter::take(std::string_view letters) {
  keys_.resize(letters.size());
  std::ranges::transform(letters, keys_.data(), [](char letter) {
    return static_cast<Cells::Key>((letter == 'W' ? win_key : 0) | (letter == 'L' ? loss_key : 0) |
                                   (letter == 'D' ? draw_key : 0));
  });
  grid_.cells.add(keys_);
  return true;
}

Grid& OutcomePainter::finish(const Totals& totals, bool keeps_colours) {
  const bool wins_are_dark = keeps_colours || totals.wins() < totals.losses();
  const auto add = [&](std::uint64_t count, const Grid::Shade& shade) {
    if (count > 0) grid_.shades.push_back(shade);
  };
  add(totals.wins(), {win_key, wins_are_dark ? 0x005a8dU : 0xd9ecf7U, "mover wins"});
  add(totals.losses(), {loss_key, wins_are_dark ? 0xfdf0e6U : 0xa83c00U, "mover loses"});
  add(totals.draws(), {draw_key, 0xa0a0a0, "draw"});
  add(totals.undecided, {undecided_key, 0x000000, "undecided"});
  return grid_;
}

bool ValuePainter::take(std::span<const NimValue> values) {
  if (values.empty()) return true;
  has_values_ = true;
  greatest_ = std::max(greatest_, std::ranges::max(values));
  for (; greatest_ > max_steps << halvings_; ++halvings_) grid_.cells.halve_keys(key_of_one);
  keys_.resize(values.size());
  std::ranges::transform(values, keys_.data(), [halvings = halvings_](NimValue value) {
    return static_cast<Cells::Key>(loss_key + ((value + (1U << halvings) - 1) >> halvings));
  });
  grid_.cells.add(keys_);
  return true;
}

Grid& ValuePainter::finish() {
  grid_.title = "nim-value";
  if (has_values_) grid_.shades.push_back({loss_key, 0x1c0826, "0"});
  const bool has_scale = greatest_ > max_value_in_legend;
  if (has_scale) grid_.scale = {std::int64_t{1} << halvings_, greatest_};
  const NimValue steps = (greatest_ + (1U << halvings_) - 1) >> halvings_;
  for (NimValue step = 0; step < steps; ++step)
    grid_.shades.push_back({static_cast<Cells::Key>(key_of_one + step),
                            colour_at(steps == 1 ? 1 : step / (steps - 1.0)),
                            has_scale ? "" : std::to_string(step + 1)});
  if (!grid_.cells.is_full()) grid_.shades.push_back({undecided_key, 0xffffff, "undecided"});
  return grid_;
}

}  // namespace vecgame
