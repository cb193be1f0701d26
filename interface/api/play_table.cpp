#include "interface/api/play_table.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "compiler/machine/print.hpp"
#include "compiler/machine/rules.hpp"
#include "compiler/program.hpp"
#include "runtime/tools/play/honest_play.hpp"

namespace vecgame {
namespace {

// So many rows are kept at each end.
constexpr std::size_t max_end_rows = 200;
constexpr std::size_t max_other_choices = 10;

// For the player who moves then.
Outcome outcome_after(const Line& line, const BigInt& plies) {
  return plies % 2 == 0 ? line.outcome : reversed(line.outcome);
}

// The opening is a move of the program's only if it has a delta.
bool begins_rule(const Game& game, const Position& position) {
  const StateNames::Entry* entry = states_of(game).find(position);
  return entry != nullptr ? entry->role == StateNames::Role::program
                          : states_of(game).start.empty();
}

void name_rule(const Game& game, PlayRow& row) {
  for (const Turn& turn : honest_turns(game, row.before.position)) {
    if (turn.plies[0] == row.move && !row.rule) row.rule = turn.plies.back();
  }
}

// `by_rules` gives rows and numbers only to the plies that begin a rule, in a line from
// honest_line().
PlayTable tabulate(const Game& game, const Line& line, bool by_rules) {
  PlayTable table;
  std::deque<PlayRow> tail;
  std::optional<BigInt> gap;  // the first move that is left out
  // A repeat stands where the move after it would, so each row comes with that move's number.
  std::deque<BigInt> places;
  const auto add = [&](PlayRow row, const BigInt& place) {
    if (table.rows.size() < max_end_rows) return table.rows.push_back(std::move(row));
    tail.push_back(std::move(row));
    places.push_back(place);
    if (tail.size() <= max_end_rows) return;
    if (!gap) gap = places.front();
    tail.pop_front();
    places.pop_front();
  };

  std::vector<bool> opens_loop(line.play.moves.size());
  for (const Repeat& repeat : line.play.repeats) opens_loop[repeat.first] = true;
  std::map<std::size_t, BigInt> counts_before;  // each loop, by its first move
  table.end = walk(
      game, line.start, line.play,
      [&](std::size_t index, const Moment& moment) {
        if (opens_loop[index]) counts_before[index] = table.count;
        if (index == line.cycle_first) {
          table.cycle_number = table.count + 1;
          table.cycle_start = moment.position;
        }
        if (by_rules && !begins_rule(game, moment.position)) return;
        ++table.count;
        add({PlayRow::Kind::move, table.count, moment, line.play.moves[index]}, table.count);
      },
      [&](const Repeat& repeat, const BigInt& /*first*/, const Moment& /*moment*/) {
        const BigInt& before = counts_before.at(repeat.first);
        add({.kind = PlayRow::Kind::repeat,
             .number = before + 1,
             .last = table.count,
             .times = repeat.times},
            table.count + 1);
        table.count += (table.count - before) * repeat.times;
      });

  if (gap)
    table.rows.push_back({.kind = PlayRow::Kind::gap, .number = *gap, .last = places.front() - 1});
  table.rows.insert(table.rows.end(), tail.begin(), tail.end());
  for (PlayRow& row : table.rows) {
    if (by_rules && row.kind == PlayRow::Kind::move) name_rule(game, row);
  }
  return table;
}

// The labels of the rules by which the mover could give up here. They have no tuples.
std::vector<std::string> resignations(const Game& game, const Position& position) {
  const StateNames::Entry* entry = states_of(game).find(position);
  if (entry == nullptr || entry->role != StateNames::Role::program) return {};
  const Machine& machine = game.program->contents().machine;
  const State& state = machine.states[entry->index];
  const Player mover = entry->mover == name_of(Player::first) ? Player::first : Player::second;
  const Position registers(position.begin(), position.begin() + std::ssize(machine.registers));
  std::vector<std::string> labels;
  for (const Rule& rule : state.rules) {
    if (winner_after(rule, mover) == opponent(mover) && is_playable(rule, registers))
      labels.push_back(rule_label(machine, state, rule));
  }
  return labels;
}

std::vector<Choice> honest_choices(Guide& guide, const PlayRow& row, Outcome outcome) {
  const Position& position = row.before.position;
  std::vector<Choice> choices;
  for (const Turn& turn : honest_turns(guide.game(), position)) {
    const Move move = turn.plies[0];
    const bool is_known = move == row.move || outcome == Outcome::loss;
    choices.push_back({move, is_known ? outcome : guide.judge(position, move)});
  }
  return choices;
}

std::vector<Turn> real_choices(const Game& game, const Guide& guide, const Position& position) {
  if (is_refereed(game, guide.is_misere())) return honest_turns(game, position);
  std::vector<Turn> turns;
  for (const Move move : guide.legal_moves(position)) {
    if (guide.is_misere() || !is_out_of_place(game, position, move))
      turns.push_back({{move}, after(position, game.tuples()[move])});
  }
  return turns;
}

// In a file of compiled tuples, the labels are all that is left of the referee.
bool is_punished(const Game& game, Guide& guide, const Position& position) {
  if (guide.is_misere() || states_of(game).registers > 0) return false;
  return std::ranges::any_of(guide.legal_moves(position), [&](Move move) {
    const std::string& label = game.labels()[move];
    return (label.starts_with("punish ") && (label.find(" restart") != std::string::npos ||
                                             label.ends_with("another state's rule"))) ||
           label.find(": refute the guard") != std::string::npos;
  });
}

std::optional<PlayTable> refute(Guide& guide, const Position& position, const Budget& budget) {
  const Game& game = guide.game();
  const bool by_rules = is_refereed(game, guide.is_misere());
  const std::optional<Line> line =
      by_rules ? honest_line(game, guide, position, budget) : guide.best_line(position);
  if (!line || line->end != Line::End::no_move) return std::nullopt;
  PlayTable table = tabulate(game, *line, by_rules);
  table.rows.resize(std::min<std::size_t>(table.rows.size(), 1));
  return table;
}

}  // namespace

void add_table(Explanation& explanation, Guide& guide) {
  const Game& game = guide.game();
  const bool by_rules = explanation.form == Explanation::Form::rules;
  PlayTable& table = explanation.table = tabulate(game, explanation.line, by_rules);
  for (PlayRow& row : table.rows) {
    if (row.kind != PlayRow::Kind::move) continue;
    const auto& [plies, position] = row.before;
    const Outcome outcome = outcome_after(explanation.line, plies);
    const bool is_judged = plies == 0 && !explanation.choices.empty();
    const std::vector<Choice> choices = by_rules ? honest_choices(guide, row, outcome)
                                        : is_judged
                                            ? explanation.choices
                                            : guide.choices(position, Choice{row.move, outcome});
    row.legal = choices.size() + (by_rules ? resignations(game, position).size() : 0);
    row.winning = std::ranges::count(choices, Outcome::win, &Choice::outcome);
    row.may_be_more = std::ranges::count(choices, Outcome::undecided, &Choice::outcome) > 0;
  }
  if (!by_rules) return;
  const std::vector<std::string> labels = resignations(game, table.end.position);
  if (!labels.empty()) explanation.resignation = labels.front();
}

void add_other_choices(Explanation& explanation, Guide& guide, const Budget& budget) {
  if (explanation.line.end != Line::End::no_move) return;
  const Game& game = guide.game();
  for (const PlayRow& row : explanation.table.rows) {
    const auto& [plies, position] = row.before;
    if (row.kind != PlayRow::Kind::move || outcome_after(explanation.line, plies) != Outcome::loss)
      continue;
    for (const Turn& turn : real_choices(game, guide, position)) {
      if (turn.plies[0] == row.move || is_punished(game, guide, turn.result)) continue;
      if (++explanation.other_choice_count > max_other_choices) continue;
      explanation.other_choices.push_back(
          {row.number, position, turn.plies.back(), refute(guide, turn.result, budget)});
    }
  }
}

}  // namespace vecgame
