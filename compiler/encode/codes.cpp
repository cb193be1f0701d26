#include "compiler/encode/codes.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace vecgame {
namespace {

// With the start numbered 0 and Over numbered m, state s is (s, m - s). Equal sums keep any code
// from covering another. The start and Over use different columns, so that one tuple can take the
// first from a bank and put the second in.
Codes packed_codes(const Machine& machine, const std::vector<Place>& places) {
  std::vector<std::int64_t> numbers(machine.states.size());
  std::int64_t last = 0;
  for (const auto& [state, player] : places) {
    if (state != machine.start.state && numbers[state] == 0) numbers[state] = ++last;
  }
  Codes codes{{"second_state", "second_rest", "first_state", "first_rest"}};
  for (const std::int64_t number : numbers) {
    codes.by_state.push_back(
        {.first = {{2, number}, {3, last - number}}, .second = {{0, number}, {1, last - number}}});
  }
  return codes;
}

Codes one_hot_codes(const Machine& machine, const std::vector<Place>& places) {
  Codes codes;
  codes.by_state.resize(machine.states.size());
  for (std::size_t column = 0; column < places.size(); ++column) {
    codes.by_state[places[column].state][places[column].player] = {{column, 1}};
  }
  for (const auto& [state, player] : places) {
    const std::string& name = machine.states[state].name;
    const bool is_shared = !codes.by_state[state][opponent(player)].empty();
    codes.columns.push_back(is_shared ? fmt::format("{}_{}", name, name_of(player)) : name);
  }
  return codes;
}

// Each bank numbers its states from 1, with the start last, and a code is `floor` plus the number.
// Every penalty leaves the banks with a sum from 1 to floor - 1, where only a restart is legal.
Codes minimal_codes(const Machine& machine, const std::vector<Place>& places) {
  const auto count = [&](Player player) {
    return std::ranges::count(places, player, &Place::player);
  };
  const std::int64_t floor = count(Player::first) + count(Player::second) - 1;
  const std::int64_t start = floor + count(Player::second);
  Codes codes{{"first_state", "second_state"}};
  codes.by_state.resize(machine.states.size());
  ByPlayer<std::int64_t> last{floor, floor};
  for (const auto& [state, player] : places) {
    const bool is_start = state == machine.start.state && player == Player::second;
    codes.by_state[state][player] = {
        {player == Player::first ? 0U : 1U, is_start ? start : ++last[player]}};
  }
  const auto punish = [&](std::int64_t first, std::int64_t second, const char* what) {
    codes.penalties.push_back({{{0, first}, {1, second}}, std::string("punish ") + what});
  };
  punish(-1, -floor, "the first player for another state's rule");
  punish(-floor, -1, "the second player for another state's rule");
  punish(-floor, -start, "the first player for a restart");
  punish(0, -floor - start, "the second player for a restart");
  punish(-1, 1 - start, "a further restart");
  punish(1, -start - 1, "a further restart");
  return codes;
}

}  // namespace

Codes make_codes(Encoding encoding, const Machine& machine, const std::vector<Place>& places) {
  if (encoding == Encoding::minimal) return minimal_codes(machine, places);
  return encoding == Encoding::packed ? packed_codes(machine, places)
                                      : one_hot_codes(machine, places);
}

}  // namespace vecgame
