#include "compiler/encode/referee.hpp"

#include <algorithm>
#include <utility>

#include "compiler/encode/codes.hpp"
#include "compiler/encode/coordinates.hpp"
#include "compiler/encode/guards.hpp"
#include "compiler/machine/print.hpp"
#include "runtime/game/size.hpp"

namespace vecgame {
namespace {

// The places that `turns` allows, in the order of their states.
std::vector<Place> find_places(const std::vector<ByPlayer<bool>>& turns) {
  std::vector<Place> places;
  for (std::size_t state = 0; state < turns.size(); ++state) {
    for (const Player player : both_players) {
      if (turns[state][player]) places.push_back({state, player});
    }
  }
  return places;
}

// Anyone may play the opening move again later, which is called a restart. These are the states of
// `plain` in which it may be playable. It is not once a guard has found the first register empty,
// until something is added to it. A false claim of that guard loses anyway, so it does not matter
// what could follow one.
std::vector<bool> find_restartable(const Machine& source, const Machine& plain) {
  const auto keeps_input = [](const Rule& rule) {
    const auto finds_empty = [](const Test& test) {
      return test.register_index == 0 && test.comparison == Operation::equal && test.bound == 0;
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

// Writes the tuples of a machine that has no guards, and whose last state is Over.
class TupleWriter {
 public:
  TupleWriter(const Machine& plain, const Codes& codes) : plain_(plain), codes_(codes) {}

  // The position in this place at which every register is 0.
  Position code_of(Place place) const {
    Position code;
    add_code(code, place, +1);
    return code;
  }

  void add_code(Tuple& tuple, Place place, int sign) const {
    add_entries(tuple, codes_.by_state[place.state][place.player], sign);
  }

  // A move that changes the registers by `delta`, subtracts some codes, and adds one.
  void write_move(Tuple delta, std::initializer_list<Place> taken, Place put, std::string label) {
    for (const Place place : taken) add_code(delta, place, -1);
    add_code(delta, put, +1);
    write(std::move(delta), std::move(label));
  }

  // A rule that wins leaves the opponent to move in Over. A rule that loses needs no tuple, since
  // having no move loses too.
  void write_rules(Place place) {
    const State& state = plain_.states[place.state];
    const Ending losing = place.player == Player::first ? Ending::reject : Ending::accept;
    for (const Rule& rule : state.rules) {
      if (rule.ending == losing) continue;
      const std::size_t next =
          rule.ending == Ending::go_to ? rule.target : plain_.states.size() - 1;
      write_move(rule.delta, {place}, {next, opponent(place.player)},
                 rule_label(plain_, state, rule));
    }
  }

  // The encoding's own penalties come last.
  Game finish() && {
    for (const auto& [change, label] : codes_.penalties) {
      Tuple tuple;
      add_entries(tuple, change, +1);
      write(std::move(tuple), label);
    }
    return {name_coordinates(plain_.registers, codes_.columns), std::move(tuples_),
            std::move(labels_)};
  }

 private:
  void add_entries(Tuple& tuple, const std::vector<CodeEntry>& entries, int sign) const {
    const std::size_t registers = plain_.registers.size();
    tuple.resize(registers + codes_.columns.size());
    for (const auto& [column, amount] : entries) tuple[registers + column] += sign * amount;
  }

  void write(Tuple tuple, std::string label) {
    check_game_size(tuple.size(), tuples_.size() + 1);
    tuples_.push_back(std::move(tuple));
    labels_.push_back(std::move(label));
  }

  const Machine& plain_;
  const Codes& codes_;
  std::vector<Tuple> tuples_;
  std::vector<std::string> labels_;
};

// Says which state each code stands for, alone and after a restart. The source's states keep their
// names, and each of the referee's gets a number if it must.
StateNames name_states(const Machine& source, const Machine& plain,
                       const std::vector<ByPlayer<bool>>& turns, const TupleWriter& writer) {
  using Role = StateNames::Role;
  const std::size_t over = plain.states.size() - 1;
  UniqueNames unique;
  std::vector<std::string> distinct;
  distinct.reserve(plain.states.size());
  for (const State& state : plain.states) distinct.push_back(unique.take(state.name));

  StateNames names{plain.registers.size()};
  for (const auto [state, player] : find_places(turns)) {
    StateNames::Entry entry{.state = distinct[state],
                            .mover = std::string(name_of(player)),
                            .role = state == over                  ? Role::over
                                    : state < source.states.size() ? Role::program
                                                                   : Role::referee,
                            .index = state,
                            .is_shared = turns[state].first && turns[state].second,
                            .is_default = state == over && player == Player::first};
    Position code = writer.code_of({state, player});
    names.by_code[code] = entry;
    writer.add_code(code, {plain.start.state, Player::second}, +1);
    entry.state += " + restart";
    entry.mover = name_of(opponent(player));
    entry.role = Role::restart;
    names.by_code[code] = entry;
  }
  if (!source.start.delta) names.start = writer.code_of({source.start.state, Player::first});
  return names;
}

}  // namespace

Game encode_with_referee(const Machine& machine, Encoding encoding) {
  Machine plain = with_opening_move(lower_guards(machine));
  const std::size_t over = plain.states.size();
  plain.states.push_back({"Over"});

  std::vector<ByPlayer<bool>> turns = find_turns(plain);
  turns[over] = {true, true};
  const std::vector<Place> places = find_places(turns);
  const Codes codes = make_codes(encoding, plain, places);

  TupleWriter writer(plain, codes);
  const Place start{plain.start.state, Player::second};
  writer.write_move(*plain.start.delta, {}, start, start_label(machine));
  for (const Place place : places) writer.write_rules(place);
  const std::vector<bool> restartable = find_restartable(machine, plain);
  for (const Place place : places) {
    if (!codes.penalties.empty() || !restartable[place.state]) continue;
    writer.write_move({}, {place, start}, {over, opponent(place.player)},
                      "punish a restart in " + plain.states[place.state].name);
  }
  auto names = std::make_shared<const StateNames>(name_states(machine, plain, turns, writer));
  Game game = std::move(writer).finish();
  game.state_names = std::move(names);
  return game;
}

RulesGame encode_rules_only(const Machine& machine) {
  Machine plain = lower_guards(machine);
  plain.states.push_back({"Over"});
  const std::vector<Place> places =
      find_places(std::vector(plain.states.size(), ByPlayer<bool>{true, true}));
  const Codes codes = make_codes(Encoding::packed, plain, places);

  TupleWriter writer(plain, codes);
  std::vector<ByPlayer<Position>> positions(plain.states.size());
  for (const Place place : places) {
    writer.write_rules(place);
    positions[place.state][place.player] = writer.code_of(place);
  }
  return {std::move(writer).finish(), std::move(positions)};
}

}  // namespace vecgame
