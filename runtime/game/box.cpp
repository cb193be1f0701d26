#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <vecgame/box.hpp>

namespace vecgame {

std::vector<Range> input_ranges(const Game& game, Range inputs) {
  std::vector<Range> ranges(game.dimension());
  ranges[0] = inputs;
  return ranges;
}

std::vector<Range> ranges_at(const Position& position) {
  std::vector<Range> ranges;
  ranges.reserve(position.size());
  for (const std::int64_t value : position) ranges.push_back({value, value});
  return ranges;
}

Box::Box(const Game& game, Range inputs) : Box(game, input_ranges(game, inputs)) {}

Box::Box(const Game& game, std::vector<Range> ranges) : Box(std::move(ranges)) {
  if (ranges_.size() != game.dimension()) {
    throw Error(fmt::format("the position has {} coordinates, but the game has {}", ranges_.size(),
                            game.dimension()));
  }
}

Box::Box(std::vector<Range> ranges) : ranges_(std::move(ranges)) {
  if (ranges_.empty()) throw Error("a position needs at least one coordinate");
  for (const auto [first, last] : ranges_) {
    if (first < 0) throw Error("a position has no negative coordinate");
    if (first > last) throw Error(fmt::format("the range {}..{} is empty", first, last));
    if (last > max_entry) throw Error(fmt::format("{} is beyond the limit of 10^18", last));
    const std::uint64_t count = last - first + 1;
    if (count > (max_entry + 1) / size_) throw Error("the ranges hold more than 10^18 positions");
    size_ *= count;
  }
  for (std::size_t i = 0; i < ranges_.size(); ++i) {
    if (ranges_[i].first < ranges_[i].last) axis_ = i;
  }
}

std::int64_t Box::peak() const {
  return std::ranges::max(ranges_, {}, &Range::last).last;
}

bool Box::is_inputs() const {
  return std::all_of(ranges_.begin() + 1, ranges_.end(),
                     [](Range range) { return range.last == 0; });
}

Position Box::at(std::uint64_t index) const {
  Position position(ranges_.size());
  for (std::size_t i = ranges_.size(); i-- > 0;) {
    const std::uint64_t count = ranges_[i].last - ranges_[i].first + 1;
    position[i] = ranges_[i].first + static_cast<std::int64_t>(index % count);
    index /= count;
  }
  return position;
}

std::vector<Position> Box::all() const {
  std::vector<Position> positions(size_);
  for (std::uint64_t index = 0; index < size_; ++index) positions[index] = at(index);
  return positions;
}

void Box::advance(Position& position) const {
  for (std::size_t i = ranges_.size(); i-- > 0;) {
    if (++position[i] <= ranges_[i].last) return;
    position[i] = ranges_[i].first;
  }
}

}  // namespace vecgame
