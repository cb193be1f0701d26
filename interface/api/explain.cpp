#include "interface/api/explain.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include <vecgame/requests/explain.hpp>

#include "compiler/machine/print.hpp"
#include "compiler/machine/rules.hpp"
#include "compiler/program.hpp"
#include "interface/api/starts.hpp"
#include "runtime/claim/claim.hpp"
#include "runtime/formats/finite_game.hpp"
#include "runtime/solve/solve.hpp"
#include "runtime/tools/play/guide.hpp"
#include "runtime/tools/play/honest_play.hpp"

namespace vecgame {
namespace {

// The play at a failure is a courtesy, and must not hold up the verdict.
constexpr std::uint64_t max_explained_positions = 1'000'000;
constexpr std::uint64_t max_explained_bytes = 256 << 20;
constexpr std::chrono::seconds max_explained_time(10);

// A line of play as numbered rows, with what else the players could have done.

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

std::vector<Turn> real_choices(const Game& game, Guide& guide, const Position& position) {
  if (is_refereed(game, guide.is_misere())) return honest_turns(game, position);
  std::vector<Move> moves = guide.fair_moves(position);
  std::erase_if(moves, [&](Move move) {
    return !guide.is_misere() && is_out_of_place(game, position, move);
  });
  return single_plies(game, position, moves);
}

// In a file of compiled tuples, the labels are all that is left of the referee.
bool is_punishment(const std::string& label) {
  return (label.starts_with("punish ") && (label.find(" restart") != std::string::npos ||
                                           label.ends_with("another state's rule"))) ||
         label.find(": refute the guard") != std::string::npos;
}

bool is_punished(const Game& game, Guide& guide, const Position& position) {
  if (guide.is_misere() || states_of(game).registers > 0) return false;
  return std::ranges::any_of(guide.legal_moves(position),
                             [&](Move move) { return is_punishment(game.labels()[move]); });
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

// Tabulates the explanation's line in its form, and counts the choices at each row.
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

// Refutes the first few of the loser's other choices in that table.
void add_other_choices(Explanation& explanation, Guide& guide, const Budget& budget) {
  if (explanation.line.end != Line::End::no_move) return;
  const Game& game = guide.game();
  const bool has_referee = std::ranges::any_of(game.labels(), is_punishment);
  for (const PlayRow& row : explanation.table.rows) {
    const auto& [plies, position] = row.before;
    if (row.kind != PlayRow::Kind::move || outcome_after(explanation.line, plies) != Outcome::loss)
      continue;
    for (const Turn& turn : real_choices(game, guide, position)) {
      if (turn.plies[0] == row.move || (has_referee && is_punished(game, guide, turn.result)))
        continue;
      if (++explanation.other_choice_count > max_other_choices) continue;
      explanation.other_choices.push_back(
          {row.number, position, turn.plies.back(), refute(guide, turn.result, budget)});
    }
  }
}

// Only the referee makes the tuples play the program, and only in normal play from an input.
const Program::Contents* played_program(const Game& game, bool is_input, bool misere) {
  const bool fits = game.program && !game.program->contents().escape && is_input && !misere;
  return fits ? &game.program->contents() : nullptr;
}

// Null if the game has no claim, or it cannot be worked out: the play is worth showing even so.
std::optional<Claimed> own_claim_at(const Game& game, const Position& input,
                                    const Budget& budget) try {
  if (game.expect.empty()) return std::nullopt;
  const Statement statement = Statement::of(
      Claim::about_inputs(game.expect, game.coordinates(), "expect", game.definitions));
  return Claimed{"the claim " + statement.text, statement.at(input, budget) == true};
} catch (const Error&) {
  return std::nullopt;
} catch (const OutOfReach&) {
  return std::nullopt;
}

// Returns whether the explanation now is the run of a structured program.
bool follow_run(Explanation& result, const Program::Contents* program, std::optional<Detail> detail,
                const Budget& budget) {
  if (program == nullptr || detail == Detail::plies) return false;
  tabulate_run(*program, detail == Detail::program, result, budget);
  if (!result.run.empty()) result.form = Explanation::Form::run;
  return !result.run.empty();
}

// By the rules of a state program if that can be done, and else ply by ply.
void follow_line(Explanation& result, const Program::Contents* program, Guide& guide,
                 const Budget& budget) {
  const Position start = result.line.start;
  std::optional<Line> by_rules;
  if (program != nullptr && !program->routines)
    by_rules = honest_line(guide.game(), guide, start, budget);
  if (by_rules) result.form = Explanation::Form::rules;
  result.line = by_rules ? std::move(*by_rules) : guide.best_line(start);
  result.engine = guide.engine();
}

}  // namespace

std::vector<std::string> resignations(const Game& game, const Position& position) {
  const StateNames::Entry* entry = states_of(game).find(position);
  if (entry == nullptr || entry->role != StateNames::Role::program) return {};
  const Machine& machine = game.program->contents().machine;
  const State& state = machine.states[entry->index];
  const Player mover = entry->mover == name_of(Player::first) ? Player::first : Player::second;
  const Position registers = states_of(game).registers_at(position);
  std::vector<std::string> labels;
  for (const Rule& rule : state.rules) {
    if (winner_after(rule, mover) == opponent(mover) && is_playable(rule, registers))
      labels.push_back(rule_label(machine, state, rule));
  }
  return labels;
}

Explanation explain(const ExplainRequest& request) {
  const auto& [game, starts, options, detail] = request;
  Question question = ask_for_play(game, starts, options);
  const Position start = only_start(question);
  const Budget& budget = question.budget;
  const auto guide = make_guide(question, Loser::plays_fair);
  const auto* played = played_program(game, starts.is_input, options.misere);
  const auto* program = detail == Detail::program ? played : nullptr;

  Explanation result{
      .line = {guide->outcome(start), start}, .misere = options.misere, .engine = guide->engine()};
  result.finite = question.finite;
  Line& line = result.line;
  if (program != nullptr) result.claimed = own_claim_at(game, start, budget);
  if (line.outcome == Outcome::undecided) {
    line.end = Line::End::undecided;
    line.limit = guide->limit();
    // The sweep of a plan finds no moves, but it may know the outcome where no guide does.
    question.engine = Engine::sweep;
    if (options.engine == Engine::automatic)
      line.outcome = static_cast<Outcome>(solve(question).outcomes[0]);
    if (played != nullptr) result.unfinished = unfinished_run(game, {start[0], start[0]}, options);
  } else if (detail == Detail::choices) {
    result.choices = guide->choices(start, std::nullopt);
    line.end = Line::End::cut;
    line.limit = guide->limit();
  } else if (follow_run(result, played, detail, budget)) {
    return result;
  } else {
    follow_line(result, program, *guide, budget);
  }
  if (detail == Detail::choices) return result;
  if (result.form == Explanation::Form::plies) {
    const std::vector<Move>& moves = line.play.moves;
    result.choices = guide->choices(
        start, moves.empty() ? std::nullopt : std::optional(Choice{moves[0], line.outcome}));
  }
  if (detail == Detail::line) return result;
  add_table(result, *guide);
  add_other_choices(result, *guide, budget);
  return result;
}

std::optional<Explanation> explain_failure(const Game& game, const Failure& failure,
                                           std::optional<Detail> detail,
                                           const SolveOptions& options) try {
  const Budget budget = Budget(options.limits)
                            .with_at_most_positions(max_explained_positions)
                            .with_at_most_memory(max_explained_bytes)
                            .with_at_most_time(max_explained_time);
  const auto* program = played_program(game, failure.is_input, options.misere);
  Explanation result{
      .line = {failure.found, failure.start}, .misere = options.misere, .claimed = failure.claimed};
  if (follow_run(result, program, detail, budget)) return result;
  if (!detail) return result.run_choices ? std::optional(result) : std::nullopt;
  result.finite = finite_if_open(game, ranges_at(failure.start), budget);
  const Question question{result.finite ? *result.finite : game,
                          Box(ranges_at(failure.start)),
                          budget,
                          Engine::automatic,
                          options.misere,
                          options.threads,
                          options.base};
  const auto guide = make_guide(question, Loser::plays_fair);
  follow_line(result, detail == Detail::program ? program : nullptr, *guide, budget);
  if (detail != Detail::line && result.line.end != Line::End::undecided) add_table(result, *guide);
  return result;
} catch (const OutOfReach&) {
  return std::nullopt;
}

PlayResult play(const PlayRequest& request) {
  const auto& [game, starts, options, shows_plies] = request;
  const Question question = ask_for_play(game, starts, options);
  const auto by_rules =
      shows_plies || options.misere ? std::nullopt : starts_by_rules(game, question.box);
  const Position start = only_start(question);
  return {by_rules ? by_rules->at(0) : start, options.misere,
          make_guide(question, by_rules ? Loser::plays_fair : Loser::tries_anything),
          by_rules.has_value(), question.finite};
}

}  // namespace vecgame
