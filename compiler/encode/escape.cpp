#include "compiler/encode/escape.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "compiler/encode/coordinates.hpp"
#include "compiler/machine/print.hpp"
#include "runtime/game/size.hpp"

namespace vecgame {
namespace {

// Counts the tuples before any is built. Counts stop just past the limit, so no product wraps.
void check_size(const Machine& machine, Range amounts) {
  const auto capped = [](std::uint64_t count) {
    return std::min<std::uint64_t>(count, max_tuples + 1);
  };
  const std::uint64_t choices = capped(amounts.last - amounts.first + 1);
  std::uint64_t box = 1;
  for (std::size_t i = 0; i < machine.registers.size(); ++i) box = capped(box * choices);

  const std::uint64_t states = machine.states.size();
  std::uint64_t tuples = 1 + capped(states * (states - 1) / 2 + 1) * box;
  for (const State& state : machine.states) {
    for (const Rule& rule : state.rules) tuples += rule.ending == Ending::win ? box : 1;
  }
  check_game_size(machine.registers.size() + states, tuples);
}

// Steps to the next way of taking `amounts` from each register, the last register fastest.
bool advance(Delta& taken, Range amounts) {
  for (std::size_t i = taken.size(); i-- > 0;) {
    if (++taken[i] <= amounts.last) return true;
    taken[i] = amounts.first;
  }
  return false;
}

}  // namespace

Game encode_with_escapes(const Machine& machine, Range amounts) {
  check_size(machine, amounts);
  const std::size_t registers = machine.registers.size();
  std::vector<std::string> names;
  names.reserve(machine.states.size());
  for (const State& state : machine.states) names.push_back(state.name);

  std::vector<Tuple> tuples;
  std::vector<std::string> labels;
  const auto leaving = [&](Tuple tuple, std::initializer_list<std::size_t> states) {
    tuple.resize(registers + names.size());
    for (const std::size_t state : states) --tuple[registers + state];
    return tuple;
  };
  const auto emit_move = [&](Tuple tuple, std::size_t target, std::string label) {
    ++tuple[registers + target];
    tuples.push_back(std::move(tuple));
    labels.push_back(std::move(label));
  };
  const auto emit_escapes = [&](const Tuple& base, const std::string& label) {
    Delta taken(registers, amounts.first);
    do {
      Tuple& tuple = tuples.emplace_back(base);
      for (std::size_t i = 0; i < registers; ++i) tuple[i] -= taken[i];
      labels.push_back(label);
    } while (advance(taken, amounts));
  };

  const std::size_t start = machine.start.state;
  emit_move(leaving(*machine.start.delta, {}), start, start_label(machine));
  for (std::size_t state = 0; state < names.size(); ++state) {
    for (const Rule& rule : machine.states[state].rules) {
      const std::string label = rule_label(machine, machine.states[state], rule);
      if (rule.ending == Ending::win) {
        emit_escapes(leaving(rule.delta, {state}), label);
      } else {
        emit_move(leaving(rule.delta, {state}), rule.target, label);
      }
    }
  }
  emit_escapes(leaving({}, {start, start}), fmt::format("escape from {} twice", names[start]));
  for (std::size_t one = 0; one < names.size(); ++one) {
    for (std::size_t other = one + 1; other < names.size(); ++other) {
      emit_escapes(leaving({}, {one, other}),
                   fmt::format("escape from {} and {}", names[one], names[other]));
    }
  }
  return {name_coordinates(machine.registers, names), std::move(tuples), std::move(labels)};
}

}  // namespace vecgame
