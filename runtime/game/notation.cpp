#include "runtime/game/notation.hpp"

#include <algorithm>
#include <span>

#include <fmt/ranges.h>
#include <vecgame/box.hpp>

#include "runtime/base/ascii.hpp"
#include "runtime/base/printable.hpp"

namespace vecgame {
namespace {

// Beyond this, nobody finds an entry by counting columns.
constexpr std::size_t max_counted_columns = 12;

bool takes_a_state(const StateNames& states, const Tuple& tuple) {
  return std::ranges::min(std::span(tuple).subspan(states.registers)) < 0;
}

}  // namespace

std::string quoted_name(const std::string& name) {
  return '"' + ascii::replaced(printable_line(name), {{"\"", "\"\""}}) + '"';
}

std::string name_text(const std::string& name) {
  const bool is_plain = name.find('=') == std::string::npos && name.find_first_of("\",") != 0 &&
                        ascii::trimmed(name) == name;
  return is_plain ? printable_line(name) : quoted_name(name);
}

std::string tuple_text(const Tuple& tuple) {
  return fmt::format("({})", fmt::join(tuple, ", "));
}

const StateNames::Entry* StateNames::find(Position position) const {
  std::fill_n(position.begin(), registers, 0);
  const auto found = by_code.find(position);
  return found != by_code.end() ? &found->second : nullptr;
}

// A rule puts its code into the other player's bank, so nothing cancels what it takes.
const StateNames::Entry* StateNames::origin(Tuple tuple) const {
  for (std::int64_t& entry : tuple) entry = std::max<std::int64_t>(-entry, 0);
  return find(std::move(tuple));
}

const StateNames& states_of(const Game& game) {
  static const StateNames none;
  return game.state_names ? *game.state_names : none;
}

// The opening move takes 1 from the first register and gives it back, so it cannot be played at 0.
std::vector<Range> as_played(const Game& game, std::vector<Range> ranges) {
  const StateNames& states = states_of(game);
  const auto is_zero = [](Range range) { return range.last == 0; };
  if (states.start.empty() || ranges[0].first > 0 ||
      !std::ranges::all_of(std::span(ranges).subspan(states.registers), is_zero)) {
    return ranges;
  }
  for (std::size_t i = states.registers; i < ranges.size(); ++i)
    ranges[i] = {states.start[i], states.start[i]};
  return ranges;
}

Position as_played(const Game& game, const Position& position) {
  return Box(as_played(game, ranges_at(position))).at(0);
}

std::string position_text(const Game& game, const Position& position) {
  const StateNames::Entry* entry = states_of(game).find(position);
  const std::size_t shown = entry != nullptr ? states_of(game).registers : position.size();
  bool has_names = false;
  std::vector<std::string> words;
  for (std::size_t i = 0; i < shown; ++i) {
    const std::string& name = game.coordinates()[i];
    has_names = has_names || name != fmt::format("x{}", i + 1);
    // Among many coordinates the zeros are noise.
    if (position[i] != 0 || shown <= 3) {
      words.push_back(fmt::format("{}={}", name_text(name), position[i]));
    }
  }
  const std::string values = words.empty() ? "all 0" : fmt::to_string(fmt::join(words, " "));
  if (entry != nullptr) return entry->text() + ": " + values;
  return has_names ? values : tuple_text(position);
}

std::string move_text(const Game& game, Move move) {
  const std::string& label = game.labels()[move];
  return label.empty() ? tuple_text(game.tuples()[move]) : printable_line(label);
}

bool is_out_of_place(const Game& game, const Position& position, Move move) {
  const StateNames& states = states_of(game);
  if (states.by_code.empty() && states.by_column.empty()) return false;
  const Tuple& tuple = game.tuples()[move];
  const auto code = std::span(position).subspan(states.registers);
  if (!takes_a_state(states, tuple)) return std::ranges::max(code) > 0;
  if (states.by_column.empty()) {
    const StateNames::Entry* origin = states.origin(tuple);
    return origin != nullptr && origin != states.find(position);
  }
  // A rule takes one state, and an escape takes two.
  const auto change = std::span(tuple).subspan(states.registers);
  const bool is_rule = std::ranges::count(change, -1) == 1;
  return is_rule && (std::ranges::max(code) > 1 || std::ranges::count(code, 1) > 1);
}

std::string label_at(const Game& game, const Position& position, Move move) {
  std::string label = printable_line(game.labels()[move]);
  if (!is_out_of_place(game, position, move)) return label;
  if (!takes_a_state(states_of(game), game.tuples()[move])) return "restart: " + label;
  const std::size_t colon = label.find(": ");
  if (colon == std::string::npos || label.find(' ') < colon) return "out of its state: " + label;
  return label.insert(colon, "'s rule, out of its state");
}

std::string change_text(const Game& game, Move move) {
  const Tuple& tuple = game.tuples()[move];
  if (tuple.size() <= max_counted_columns) return tuple_text(tuple);
  std::vector<std::string> words;
  for (std::size_t i = 0; i < tuple.size(); ++i) {
    if (tuple[i] != 0)
      words.push_back(fmt::format("{} {:+}", printable_line(game.coordinates()[i]), tuple[i]));
  }
  return words.empty() ? "(all 0)" : fmt::format("({})", fmt::join(words, ", "));
}

std::string move_text_at(const Game& game, const Position& position, Move move) {
  const std::string label = label_at(game, position, move);
  return label.empty() ? tuple_text(game.tuples()[move]) : label + " " + change_text(game, move);
}

}  // namespace vecgame
