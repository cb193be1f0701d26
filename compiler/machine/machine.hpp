// States and rules: the form in which a program is run, drawn and encoded. It is a plain value;
// states and registers are known by their index.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/claim/operation.hpp"

namespace vecgame {

enum class Player { first, second };

inline constexpr std::array both_players{Player::first, Player::second};

constexpr Player opponent(Player player) {
  return player == Player::first ? Player::second : Player::first;
}

constexpr std::string_view name_of(Player player) {
  return player == Player::first ? "first" : "second";
}

// One value for each player.
template <typename Value>
struct ByPlayer {
  Value first{};
  Value second{};

  Value& operator[](Player player) { return player == Player::first ? first : second; }
  const Value& operator[](Player player) const { return player == Player::first ? first : second; }
  friend bool operator==(const ByPlayer&, const ByPlayer&) = default;
};

// What a rule adds to each register. No entry is larger in size than max_entry.
using Delta = std::vector<std::int64_t>;

// `register comparison bound`. The bound is smaller in size than max_entry.
struct Test {
  std::size_t register_index = 0;
  Operation comparison = Operation::equal;
  std::int64_t bound = 0;
};

enum class Ending { go_to, win, accept, reject };

struct Rule {
  std::vector<Test> guard;  // every test must pass, before the delta is added
  Delta delta;
  Ending ending = Ending::go_to;
  std::size_t target = 0;  // of `go to`
  std::size_t line = 0;    // in the source
  std::string label;       // of a rule that the compiler made or changed: where it came from
};

struct State {
  std::string name;
  std::vector<Rule> rules;
};

// `start delta and go to state`, whose delta lowers the first register, or `start in state`.
struct Start {
  std::optional<Delta> delta;
  std::size_t state = 0;
  std::size_t line = 0;

  // Who moves in `state`.
  Player player() const { return delta ? Player::second : Player::first; }
};

// What the author says of a state: the first player wins there exactly if the formula is true.
struct GivenLemma {
  std::size_t state = 0;
  Player mover = Player::first;
  std::string formula;  // over the registers
  std::size_t line = 0;
};

struct Machine {
  std::string name;
  std::vector<std::string> registers;
  std::vector<State> states;
  Start start;
  std::vector<GivenLemma> lemmas;
  std::vector<std::string> definitions;  // that the lemmas and the claim may call
};

// The start as a rule that leads to the first state. Its delta is 0 if there is no opening move.
Rule start_rule(const Machine& machine);

// Whether some rule is `accept` or `reject`, and so names the winner whoever moves.
bool names_winner(const Machine& machine);

// For each state, which players may come to move in it, going by the `go to`s alone.
std::vector<ByPlayer<bool>> find_turns(const Machine& machine);

}  // namespace vecgame
