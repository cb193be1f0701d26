#include "runtime/game/notation.hpp"

#include <algorithm>
#include <span>

#include <fmt/ranges.h>

#include "runtime/game/box.hpp"
#include "runtime/text/printable.hpp"

namespace vecgame {

std::string tuple_text(const Tuple& tuple) {
  return fmt::format("({})", fmt::join(tuple, ", "));
}

const StateNames::Entry* StateNames::find(Position position) const {
  std::fill_n(position.begin(), registers, 0);
  const auto found = by_code.find(position);
  return found != by_code.end() ? &found->second : nullptr;
}

// The opening move takes 1 from the first register and gives it back, so it cannot be played at 0.
std::vector<Range> NamedGame::as_played(std::vector<Range> ranges) const {
  const auto is_zero = [](Range range) { return range.last == 0; };
  if (states.start.empty() || ranges[0].first > 0 ||
      !std::ranges::all_of(std::span(ranges).subspan(states.registers), is_zero)) {
    return ranges;
  }
  for (std::size_t i = states.registers; i < ranges.size(); ++i)
    ranges[i] = {states.start[i], states.start[i]};
  return ranges;
}

Position NamedGame::as_played(const Position& position) const {
  std::vector<Range> ranges;
  ranges.reserve(position.size());
  for (const std::int64_t value : position) ranges.push_back({value, value});
  return Box(game, as_played(std::move(ranges))).at(0);
}

std::string NamedGame::position_text(const Position& position) const {
  const StateNames::Entry* entry = states.find(position);
  const std::size_t shown = entry != nullptr ? states.registers : position.size();
  bool has_names = false;
  std::vector<std::string> words;
  for (std::size_t i = 0; i < shown; ++i) {
    const std::string& name = game.coordinates()[i];
    has_names = has_names || name != fmt::format("x{}", i + 1);
    // Among many coordinates the zeros are noise.
    if (position[i] != 0 || shown <= 3) {
      words.push_back(fmt::format("{}={}", printable(name), position[i]));
    }
  }
  const std::string values = words.empty() ? "all 0" : fmt::to_string(fmt::join(words, " "));
  if (entry != nullptr) return entry->state + ": " + values;
  return has_names ? values : tuple_text(position);
}

std::string NamedGame::move_text(Move move) const {
  const std::string& label = game.labels()[move];
  return label.empty() ? tuple_text(game.tuples()[move]) : printable(label);
}

}  // namespace vecgame
