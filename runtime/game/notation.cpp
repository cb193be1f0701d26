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

bool is_zero(const Position& position) {
  return std::ranges::all_of(position, [](std::int64_t value) { return value == 0; });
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

Position StateNames::code_at(Position position) const {
  for (std::size_t i = 0; i < registers; ++i) position[i] = i == 1 ? position[i] % modulus : 0;
  return position;
}

Position StateNames::registers_at(Position position) const {
  position.resize(registers);
  if (registers > 1) position[1] /= modulus;
  return position;
}

bool StateNames::has_one_code(const std::vector<Range>& ranges) const {
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    if (ranges[i].first < ranges[i].last && (i >= registers || (i == 1 && modulus > 1)))
      return false;
  }
  return true;
}

const StateNames::Entry* StateNames::find(const Position& position) const {
  const auto found = by_code.find(code_at(position));
  return found != by_code.end() ? &found->second : nullptr;
}

// With banks, a rule puts its code into the other player's, so nothing cancels what it takes.
Position StateNames::origin(Tuple tuple) const {
  if (modulus > 1) return origins.contains(tuple) ? origins.at(tuple) : Position{};
  for (std::int64_t& entry : tuple) entry = std::max<std::int64_t>(-entry, 0);
  return code_at(std::move(tuple));
}

const StateNames& states_of(const Game& game) {
  static const StateNames none;
  return game.state_names ? *game.state_names : none;
}

const std::string& register_name(const Game& game, std::size_t index) {
  const StateNames& states = states_of(game);
  return index == 1 && states.modulus > 1 ? states.second_register : game.coordinates()[index];
}

// The opening move takes 1 from the first register and gives it back, so it cannot be played at 0.
std::vector<Range> as_played(const Game& game, std::vector<Range> ranges) {
  const StateNames& states = states_of(game);
  Position first(ranges.size());
  std::ranges::transform(ranges, first.begin(), &Range::first);
  if (states.start.empty() || first[0] > 0 || !states.has_one_code(ranges) ||
      !is_zero(states.code_at(first)))
    return ranges;
  for (std::size_t i = 0; i < ranges.size(); ++i)
    ranges[i] = {ranges[i].first + states.start[i], ranges[i].last + states.start[i]};
  return ranges;
}

Position as_played(const Game& game, const Position& position) {
  return Box(as_played(game, ranges_at(position))).at(0);
}

std::string position_text(const Game& game, const Position& position) {
  const StateNames::Entry* entry = states_of(game).find(position);
  const Position shown = entry != nullptr ? states_of(game).registers_at(position) : position;
  bool has_names = false;
  std::vector<std::string> words;
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const std::string& name = entry != nullptr ? register_name(game, i) : game.coordinates()[i];
    has_names = has_names || name != fmt::format("x{}", i + 1);
    // Among many coordinates the zeros are noise.
    if (shown[i] != 0 || shown.size() <= 3) {
      words.push_back(fmt::format("{}={}", name_text(name), shown[i]));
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
  const Position origin = states.origin(tuple);
  const Position code = states.code_at(position);
  if (origin.empty()) return is_zero(code) || states.by_code.contains(code);
  if (is_zero(origin)) return !is_zero(code);
  if (states.by_column.empty()) return states.by_code.contains(origin) && origin != code;
  // A rule takes one state, and an escape takes two.
  const auto change = std::span(tuple).subspan(states.registers);
  const bool is_rule = std::ranges::count(change, -1) == 1;
  return is_rule && (std::ranges::max(code) > 1 || std::ranges::count(code, 1) > 1);
}

std::string label_at(const Game& game, const Position& position, Move move) {
  std::string label = printable_line(game.labels()[move]);
  if (!is_out_of_place(game, position, move)) return label;
  const Position origin = states_of(game).origin(game.tuples()[move]);
  if (origin.empty()) return "with no cheat to answer: " + label;
  if (is_zero(origin)) return "restart: " + label;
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
