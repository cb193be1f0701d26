#include "runtime/game/notation.hpp"

#include <algorithm>

#include <fmt/ranges.h>

namespace vecgame {

std::string tuple_text(const Tuple& tuple) {
  return fmt::format("({})", fmt::join(tuple, ", "));
}

std::string NamedGame::position_text(const Position& position) const {
  Position code = position;
  std::fill_n(code.begin(), states.registers, 0);
  const auto state = states.by_code.find(code);
  const bool has_state = state != states.by_code.end();

  bool has_names = false;
  std::vector<std::string> words;
  for (std::size_t i = 0; i < (has_state ? states.registers : position.size()); ++i) {
    const std::string& name = game.coordinates()[i];
    has_names = has_names || name != fmt::format("x{}", i + 1);
    // Among many coordinates the zeros are noise.
    if (position[i] != 0 || (has_state ? states.registers : position.size()) <= 3) {
      words.push_back(fmt::format("{}={}", name, position[i]));
    }
  }
  const std::string values = words.empty() ? "all 0" : fmt::to_string(fmt::join(words, " "));
  if (has_state) return state->second + ": " + values;
  return has_names ? values : tuple_text(position);
}

std::string NamedGame::move_text(Move move) const {
  const std::string& label = game.labels()[move];
  return label.empty() ? tuple_text(game.tuples()[move]) : label;
}

}  // namespace vecgame
