#include "compiler/encode/referee.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "compiler/encode/codes.hpp"
#include "compiler/encode/coordinates.hpp"
#include "compiler/encode/guards.hpp"
#include "compiler/machine/print.hpp"
#include "runtime/game/size.hpp"

namespace vecgame {
namespace {

// The opening move must lower the input, or restarts would never run out. So `start in X` takes 1,
// and the second player's only move gives it back.
void add_opening_move(Machine& machine, const std::string& label) {
  Delta delta(machine.registers.size());
  delta[0] = 1;
  const Rule refund{.delta = delta,
                    .target = machine.start.state,
                    .line = machine.start.line,
                    .label = label + ": give the unit back"};
  machine.states.push_back({"Opening", {refund}});
  delta[0] = -1;
  machine.start.delta = delta;
  machine.start.state = machine.states.size() - 1;
}

// In the order of their states.
std::vector<Place> find_places(const std::vector<ByPlayer<bool>>& turns) {
  std::vector<Place> places;
  for (std::size_t state = 0; state < turns.size(); ++state) {
    for (const Player player : both_players) {
      if (turns[state][player]) places.push_back({state, player});
    }
  }
  return places;
}

// The states of `plain` in which the start tuple may be playable. It is not once a guard has found
// the first register empty, until something is added to it. A false claim of that guard loses
// anyway, so it does not matter what could follow one.
std::vector<bool> find_restartable(const Machine& source, const Machine& plain) {
  const auto keeps_input = [](const Rule& rule) {
    const auto finds_empty = [](const Test& test) {
      return test.register_index == 0 && test.comparison == Comparison::equal && test.bound == 0;
    };
    return std::ranges::none_of(rule.guard, finds_empty);
  };
  std::vector<bool> restartable(plain.states.size());
  std::vector<std::size_t> pending{plain.start.state, source.start.state, plain.states.size() - 1};
  for (const State& state : plain.states) {
    for (const Rule& rule : state.rules) {
      if (rule.ending == Ending::go_to && rule.delta[0] > 0) pending.push_back(rule.target);
    }
  }
  while (!pending.empty()) {
    const std::size_t state = pending.back();
    pending.pop_back();
    if (restartable[state]) continue;
    restartable[state] = true;
    for (const Rule& rule : plain.states[state].rules) {
      if (rule.ending == Ending::go_to && rule.target >= source.states.size())
        pending.push_back(rule.target);
    }
    if (state >= source.states.size()) continue;
    for (const Rule& rule : source.states[state].rules) {
      if (rule.ending == Ending::go_to && keeps_input(rule)) pending.push_back(rule.target);
    }
  }
  return restartable;
}

bool loses_at_once(const Rule& rule, Player mover) {
  return rule.ending == (mover == Player::first ? Ending::reject : Ending::accept);
}

// The program's states keep their names, and each of the referee's gets a number if it must.
std::vector<std::string> distinct_names(const Machine& plain) {
  std::map<std::string, std::size_t> taken;  // with the last number that was tried after each
  std::vector<std::string> names;
  for (const State& state : plain.states) {
    std::string name = state.name;
    while (!taken.try_emplace(name, 1).second)
      name = fmt::format("{}_{}", state.name, ++taken[state.name]);
    names.push_back(std::move(name));
  }
  return names;
}

}  // namespace

Game encode_with_referee(const Machine& machine, Encoding encoding) {
  Machine plain = lower_guards(machine);
  if (!plain.start.delta) add_opening_move(plain, start_label(machine));
  const std::size_t over = plain.states.size();
  plain.states.push_back({"Over"});

  std::vector<ByPlayer<bool>> turns = find_turns(plain);
  turns[over] = {true, true};
  const std::vector<Place> places = find_places(turns);
  const Codes codes = make_codes(encoding, plain, places);
  const std::size_t registers = plain.registers.size();
  const std::size_t dimension = registers + codes.columns.size();

  std::vector<Tuple> tuples;
  std::vector<std::string> labels;
  const auto add = [&](Tuple& tuple, Place place, int sign) {
    tuple.resize(dimension);
    for (const Mark& mark : codes.marks[place.state][place.player]) {
      tuple[registers + mark.column] += sign * mark.amount;
    }
  };
  const auto emit = [&](Tuple tuple, std::initializer_list<Place> taken, Place put,
                        std::string label) {
    check_game_size(dimension, tuples.size() + 1);
    for (const Place place : taken) add(tuple, place, -1);
    add(tuple, put, +1);
    tuples.push_back(std::move(tuple));
    labels.push_back(std::move(label));
  };

  const Place start{plain.start.state, Player::second};
  emit(*plain.start.delta, {}, start, start_label(machine));
  for (const Place place : places) {
    const State& state = plain.states[place.state];
    for (const Rule& rule : state.rules) {
      if (loses_at_once(rule, place.player)) continue;
      const Place next{rule.ending == Ending::go_to ? rule.target : over, opponent(place.player)};
      emit(rule.delta, {place}, next, rule_label(plain, state, rule));
    }
  }
  const std::vector<bool> restartable = find_restartable(machine, plain);
  const std::vector<std::string> distinct = distinct_names(plain);
  StateNames names{registers};
  for (const Place place : places) {
    const std::string& name = plain.states[place.state].name;
    if (codes.penalties.empty() && restartable[place.state]) {
      emit({}, {place, start}, {over, opponent(place.player)}, "punish a restart in " + name);
    }
    Position code;
    add(code, place, +1);
    using Role = StateNames::Role;
    StateNames::Entry entry{.state = distinct[place.state],
                            .mover = std::string(name_of(place.player)),
                            .role = place.state == over                   ? Role::over
                                    : place.state < machine.states.size() ? Role::program
                                                                          : Role::referee,
                            .index = place.state,
                            .is_shared = turns[place.state].first && turns[place.state].second,
                            .is_default = place.state == over && place.player == Player::first};
    names.by_code[code] = entry;
    add(code, start, +1);
    entry.state += " + restart";
    entry.mover = name_of(opponent(place.player));
    entry.role = Role::restart;
    names.by_code[code] = entry;
  }
  if (!machine.start.delta) add(names.start, {machine.start.state, Player::first}, +1);
  for (const auto& [change, label] : codes.penalties) {
    Tuple& tuple = tuples.emplace_back(dimension);
    for (const Mark& mark : change) tuple[registers + mark.column] = mark.amount;
    labels.push_back(label);
  }
  Game game(name_coordinates(plain.registers, codes.columns), std::move(tuples), std::move(labels));
  game.state_names = std::make_shared<const StateNames>(std::move(names));
  return game;
}

}  // namespace vecgame
