#include "runtime/game/notation.hpp"

#include <algorithm>

#include <fmt/ranges.h>

namespace vecgame {

std::string tuple_text(const Tuple& tuple) {
  return fmt::format("({})", fmt::join(tuple, ", "));
}

const StateNames::Entry* StateNames::find(Position position) const {
  std::fill_n(position.begin(), registers, 0);
  const auto found = by_code.find(position);
  return found != by_code.end() ? &found->second : nullptr;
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
      words.push_back(fmt::format("{}={}", name, position[i]));
    }
  }
  const std::string values = words.empty() ? "all 0" : fmt::to_string(fmt::join(words, " "));
  if (entry != nullptr) return entry->state + ": " + values;
  return has_names ? values : tuple_text(position);
}

std::string NamedGame::move_text(Move move) const {
  const std::string& label = game.labels()[move];
  return label.empty() ? tuple_text(game.tuples()[move]) : label;
}

}  // namespace vecgame
