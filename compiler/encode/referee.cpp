#include "compiler/encode/referee.hpp"

#include <algorithm>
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

// The places that honest play can reach, in the order of their states, and Over for both players.
std::vector<Place> find_places(const Machine& machine, std::size_t over) {
  std::vector<ByPlayer<bool>> turns = find_turns(machine);
  turns[over] = {true, true};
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

}  // namespace

NamedGame encode_with_referee(const Machine& machine, Encoding encoding) {
  Machine plain = lower_guards(machine);
  if (!plain.start.delta) add_opening_move(plain, start_label(machine));
  const std::size_t over = plain.states.size();
  plain.states.push_back({"Over"});

  const std::vector<Place> places = find_places(plain, over);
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
  StateNames names{registers};
  for (const Place place : places) {
    const std::string& name = plain.states[place.state].name;
    if (codes.penalties.empty() && restartable[place.state]) {
      emit({}, {place, start}, {over, opponent(place.player)}, "punish a restart in " + name);
    }
    Position code;
    add(code, place, +1);
    names.by_code[code] = {name, std::string(name_of(place.player))};
    add(code, start, +1);
    names.by_code[code] = {name + " + restart", std::string(name_of(opponent(place.player)))};
  }
  if (!machine.start.delta) add(names.start, {machine.start.state, Player::first}, +1);
  for (const auto& [change, label] : codes.penalties) {
    Tuple& tuple = tuples.emplace_back(dimension);
    for (const Mark& mark : change) tuple[registers + mark.column] = mark.amount;
    labels.push_back(label);
  }
  return {{name_coordinates(plain.registers, codes.columns), std::move(tuples), std::move(labels)},
          std::move(names)};
}

}  // namespace vecgame
