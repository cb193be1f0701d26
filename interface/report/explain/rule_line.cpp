#include "interface/report/explain/rule_line.hpp"

#include "compiler/machine/interpreter.hpp"
#include "compiler/machine/print.hpp"
#include "interface/report/output/columns.hpp"
#include "interface/report/explain/line.hpp"
#include "runtime/tools/play/honest_play.hpp"

namespace vecgame {
namespace {

// The labels of the rules by which the mover could give up here. They have no tuples.
std::vector<std::string> resignations(const NamedGame& named, const Machine& machine,
                                      const Position& position) {
  const StateNames::Entry* entry = named.states.find(position);
  if (entry == nullptr || entry->role != StateNames::Role::program) return {};
  const State& state = machine.states[entry->index];
  const Ending defeat = entry->mover == name_of(Player::first) ? Ending::reject : Ending::accept;
  const Position registers(position.begin(), position.begin() + std::ssize(machine.registers));
  std::vector<std::string> labels;
  for (const Rule& rule : state.rules) {
    if (rule.ending == defeat && is_playable(rule, registers))
      labels.push_back(rule_label(machine, state, rule));
  }
  return labels;
}

std::string last_word(const NamedGame& named, const Machine& machine, const Line& line,
                      const LineRows& table) {
  if (line.end == Line::End::repeat) {
    return fmt::format("Moves {} to {} are played again and again, and play never ends.",
                       table.cycle_number.str(), table.count.str());
  }
  const Position& last = table.end.position;
  const StateNames::Entry* entry = named.states.find(last);
  if (entry != nullptr && entry->role == StateNames::Role::over)
    return fmt::format("That ends the game, and the {} player wins.",
                       player_after(table.end.plies + 1));
  const std::vector<std::string> labels = resignations(named, machine, last);
  if (labels.empty()) {
    return fmt::format("The {} player has no move at {}, and loses.", player_after(table.end.plies),
                       named.position_text(last));
  }
  return fmt::format("The {} player is at {}, and loses by {}.", player_after(table.end.plies),
                     named.position_text(last), labels.front());
}

}  // namespace

LineRows tabulate_rules(const Output& output, const NamedGame& named, const Line& line) {
  return tabulate(output, named.game, line, "moves", [&](const Position& position) {
    const StateNames::Entry* entry = named.states.find(position);
    // The opening is a move of the program's only if it has a delta.
    return entry != nullptr ? entry->role == StateNames::Role::program : named.states.start.empty();
  });
}

std::string rule_text(const NamedGame& named, const LineRow& row) {
  for (const Turn& turn : honest_turns(named, row.before.position)) {
    if (turn.plies[0] == row.move) return named.move_text(turn.plies.back());
  }
  return named.label_at(row.before.position, row.move);
}

LineRows print_rules(const Output& output, const NamedGame& named, const Machine& machine,
                     Guide& guide, const Line& line) {
  LineRows table = tabulate_rules(output, named, line);
  Columns columns("><>><<");
  if (!table.rows.empty()) columns.add({"move", "player", "legal", "win", "position", "rule"});
  for (const LineRow& row : table.rows) {
    const auto& [plies, position] = row.before;
    if (!row.remark.empty()) {
      columns.add_remark(":", row.remark);
      continue;
    }
    const Outcome outcome = outcome_after(line, plies);
    std::vector<Choice> choices;
    for (const Turn& turn : honest_turns(named, position)) {
      const Move move = turn.plies[0];
      const bool is_known = move == row.move || outcome == Outcome::loss;
      choices.push_back({move, is_known ? outcome : guide.judge(position, move)});
    }
    columns.add({row.number.str(), player_after(plies),
                 std::to_string(choices.size() + resignations(named, machine, position).size()),
                 count_wins(choices), named.position_text(position), rule_text(named, row)});
  }
  columns.print(output);
  output.print("{}\n", last_word(named, machine, line, table));
  return table;
}

}  // namespace vecgame
