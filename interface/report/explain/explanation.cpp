#include "interface/report/explain/explanation.hpp"

#include <algorithm>

#include <fmt/ranges.h>
#include <vecgame/line.hpp>
#include <vecgame/requests/explain.hpp>

#include "interface/report/explain/run.hpp"
#include "interface/report/output/columns.hpp"
#include "interface/report/output/json.hpp"
#include "interface/report/output/output.hpp"
#include "interface/report/output/starts.hpp"
#include "interface/report/output/words.hpp"
#include "runtime/base/printable.hpp"
#include "runtime/game/moves.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {
namespace {

// Best play, shown move by move.

// Where play stops, a missing move is likeliest to be the fault, so more are listed there.
constexpr std::size_t max_misses_per_ply = 6;
constexpr std::size_t max_misses_at_the_end = 20;

const char* player_after(const BigInt& plies) {
  return plies % 2 == 0 ? "first" : "second";
}

bool is_over(const Game& game, const Position& position) {
  const StateNames::Entry* entry = states_of(game).find(position);
  return entry != nullptr && entry->role == StateNames::Role::over;
}

std::string reason_of(const Output& output, const Explanation& explanation, Limit limit) {
  return output.reason({limit, describe(limit) + explanation.unfinished});
}

std::string ending(const Output& output, const Game& game, const Explanation& explanation) {
  const PlayTable& table = explanation.table;
  const bool by_rules = explanation.form == Explanation::Form::rules;
  const std::string last = position_text(game, table.end.position);
  const char* mover = player_after(table.end.plies);
  switch (explanation.line.end) {
    case Line::End::no_move:
      if (by_rules && is_over(game, table.end.position))
        return fmt::format("That ends the game, and the {} player wins.",
                           player_after(table.end.plies + 1));
      if (!explanation.resignation.empty())
        return fmt::format("The {} player is at {}, and loses by {}.", mover, last,
                           explanation.resignation);
      return fmt::format("The {} player has no move at {}, and {}.", mover, last,
                         explanation.misere ? "wins" : "loses");
    case Line::End::repeat:
      if (!by_rules && table.end.position == table.cycle_start)
        return fmt::format("Play is back at {}, as at ply {}, and never ends.", last,
                           table.cycle_number.str());
      return fmt::format("{} {} to {} are played again and again, and play never ends.",
                         by_rules ? "Moves" : "Plies", table.cycle_number.str(), table.count.str());
    case Line::End::endless: return "Play never ends, since some tuple can always be added.";
    case Line::End::cut:
      return fmt::format("Play goes on from {}, and is too long to follow.", last);
    case Line::End::undecided: break;
  }
  return "Best play is undecided: " + reason_of(output, explanation, explanation.line.limit) + ".";
}

// Those that find most of what they take come first. A program's cheats are only counted.
Columns near_miss_rows(const Output& output, const Game& game, const Position& position,
                       std::size_t most) {
  std::vector<NearMiss> misses = near_misses(game, position);
  const std::size_t count = misses.size();
  std::erase_if(misses,
                [&](const NearMiss& miss) { return is_out_of_place(game, position, miss.move); });
  std::ranges::stable_sort(misses, {}, [&](const NearMiss& miss) {
    const Tuple& tuple = game.tuples()[miss.move];
    std::ptrdiff_t found = 0;
    for (std::size_t i = 0; i < tuple.size(); ++i) found += tuple[i] < 0 && position[i] > 0 ? 1 : 0;
    return std::pair(-found, miss.lack);
  });
  misses.resize(std::min(most, misses.size()));
  Columns columns("<<<");
  for (const auto& [move, coordinate, lack] : misses) {
    columns.add({fmt::format("{} lacks {}", printable_line(game.coordinates()[coordinate]), lack),
                 printable_line(game.labels()[move]), change_text(game, move)});
  }
  if (count > misses.size()) {
    columns.add_remark(
        fmt::format("{} {}{}{}", misses.empty() ? "only cheats:" : "and", count - misses.size(),
                    misses.empty() ? "" : " more", output.for_all_of_a_list),
        "");
  }
  return columns;
}

std::string stretch_text(const Output& output, const PlayRow& row, const char* units) {
  const std::string stretch = fmt::format("{} {} to {}", units, row.number.str(), row.last.str());
  if (row.kind == PlayRow::Kind::gap) return stretch + " are left out" + output.for_all_of_a_list;
  return fmt::format("{} are played {} more time{}", stretch, row.times, row.times == 1 ? "" : "s");
}

std::string rule_text(const Game& game, const PlayRow& row) {
  return row.rule ? move_text(game, *row.rule) : label_at(game, row.before.position, row.move);
}

// The winner's answer, and how play ends.
std::pair<std::string, std::string> refutation_text(const Game& game, const OtherChoice& choice,
                                                    bool by_rules) {
  if (!choice.refutation) return {"?", "too far to follow"};
  const PlayTable& table = *choice.refutation;
  if (table.rows.empty()) return {"none", "the winner has no move"};
  const PlayRow& first = table.rows.front();
  const std::string end = by_rules && is_over(game, table.end.position)
                              ? "the game is over"
                              : "no move at " + position_text(game, table.end.position);
  const BigInt more = table.count - 1;
  return {
      by_rules ? rule_text(game, first) : move_text_at(game, first.before.position, first.move),
      more == 0 ? end : fmt::format("{} move{} later, {}", more.str(), more == 1 ? "" : "s", end)};
}

// A move a row, and how the line ends. `tells_why` adds the tuples that just miss being legal.
void print_play(const Output& output, const Game& game, const Explanation& explanation,
                bool tells_why) {
  const PlayTable& table = explanation.table;
  const bool by_rules = explanation.form == Explanation::Form::rules;
  const bool has_labels = !by_rules && std::ranges::any_of(table.rows, [&](const PlayRow& row) {
    return row.kind == PlayRow::Kind::move && !game.labels()[row.move].empty();
  });
  Columns columns("><>><<<");
  if (!table.rows.empty()) {
    columns.add({by_rules ? "move" : "ply", "player", "legal", "win", "position",
                 by_rules ? "rule" : "move", has_labels ? "tuple" : ""});
  }
  for (const PlayRow& row : table.rows) {
    if (row.kind != PlayRow::Kind::move) {
      columns.add_remark(":", stretch_text(output, row, by_rules ? "moves" : "plies"));
      continue;
    }
    const Position& position = row.before.position;
    columns.add({row.number.str(), player_after(row.before.plies), std::to_string(row.legal),
                 fmt::format("{}{}", row.winning, row.may_be_more ? "+" : ""),
                 position_text(game, position),
                 by_rules || has_labels ? rule_text(game, row) : move_text(game, row.move),
                 has_labels ? change_text(game, row.move) : ""});
    if (!tells_why) continue;
    for (const std::string& miss :
         near_miss_rows(output, game, position, max_misses_per_ply).lines())
      columns.add_remark("", "  " + miss);
  }
  columns.print(output);
  output.print("{}\n", ending(output, game, explanation));
  if (!tells_why || explanation.line.end != Line::End::no_move) return;
  for (const std::string& miss :
       near_miss_rows(output, game, table.end.position, max_misses_at_the_end).lines())
    output.print("       {}\n", miss);
}

// What else the loser could have tried: the winner's answer, and how play ends.
void print_other_choices(const Output& output, const Game& game, const Explanation& explanation) {
  if (explanation.other_choices.empty()) return;
  const bool by_rules = is_refereed(game, explanation.misere);
  Columns columns("><<<");
  columns.add(
      {explanation.form == Explanation::Form::rules ? "move" : "ply", "instead", "answer", "end"});
  for (const OtherChoice& choice : explanation.other_choices) {
    const auto [answer, end] = refutation_text(game, choice, by_rules);
    columns.add(
        {choice.number.str(),
         by_rules ? move_text(game, choice.move) : move_text_at(game, choice.position, choice.move),
         answer, end});
  }
  if (const std::size_t more = explanation.other_choice_count - explanation.other_choices.size();
      more > 0)
    columns.add_remark(":", fmt::format("and {} more", more));
  output.print("\nThe {} player's other choices lose too:\n",
               explanation.line.outcome == Outcome::loss ? "first" : "second");
  columns.print(output);
}

struct Unfolded {
  Json positions;
  Json labels;
  Json near_misses;
};

// The numbers of an open game's tuples depend on the start, so there the tuple stands for its move.
std::string move_json(const Explanation& explanation, Move move) {
  return explanation.finite ? Json(explanation.finite->tuples()[move]).text()
                            : std::to_string(move);
}

std::string near_misses_json(const Game& game, const Explanation& explanation,
                             const Position& position) {
  std::vector<std::string> objects;
  for (const auto& [move, coordinate, lack] : near_misses(game, position)) {
    objects.push_back(
        fmt::format(R"({{"move":{},"tuple":{},"label":{},"coordinate":{},"lacks":{}}})",
                    move_json(explanation, move), Json(game.tuples()[move]).text(),
                    Json(game.labels()[move]).text(), Json(game.coordinates()[coordinate]).text(),
                    Json(lack).text()));
  }
  return fmt::format("[{}]", fmt::join(objects, ","));
}

// Throws OutOfReach if it would not fit the budget.
Unfolded unfold_line(const Game& game, const Explanation& explanation, bool tells_why,
                     const Budget& budget) {
  const Line& line = explanation.line;
  const auto ignore = [](const auto&... /*values*/) {};
  const BigInt plies = walk(game, line.start, line.play, ignore, ignore).plies;
  // The text stands in a few copies on its way out, and an entry takes two letters at the least.
  constexpr std::uint64_t copies = 4;
  Reservation memory(budget);
  if (plies * copies * (2 * game.dimension() + 8) > memory.ceiling())
    throw OutOfReach(Limit::memory);
  std::vector<std::string> quoted;
  for (const std::string& label : game.labels()) quoted.push_back(Json(label).text());
  Position position = line.start;
  std::string positions = "[" + Json(position).text();
  std::string labels = "[";
  std::string misses = tells_why ? "[" + near_misses_json(game, explanation, position) : "[";
  for (const Move move : line.play.unfolded()) {
    budget.check();
    memory.require(copies * (positions.size() + labels.size() + misses.size()));
    position = after(std::move(position), game.tuples()[move]);
    positions.append(",").append(Json(position).text());
    labels.append(labels.size() > 1 ? "," : "").append(quoted[move]);
    if (tells_why) misses.append(",").append(near_misses_json(game, explanation, position));
  }
  return {Json::verbatim(std::move(positions += ']')), Json::verbatim(std::move(labels += ']')),
          Json::verbatim(std::move(misses += ']'))};
}

// A list of moves, each the number of its tuple, and of loops: {"moves": [...], "times": 5}.
Json folded_json(const Explanation& explanation) {
  const Line& line = explanation.line;
  const FoldedMoves& play = line.play;
  const bool has_cycle = line.end == Line::End::repeat;
  std::vector<std::uint32_t> openings(play.moves.size());
  for (const Repeat& repeat : play.repeats) ++openings[repeat.first];
  if (has_cycle) ++openings[line.cycle_first];
  std::string text = "[";
  auto repeat = play.repeats.begin();
  for (std::size_t index = 0; index < play.moves.size(); ++index) {
    if (index > 0) text += ',';
    for (std::uint32_t i = 0; i < openings[index]; ++i) text += R"({"moves":[)";
    text += move_json(explanation, play.moves[index]);
    for (; repeat != play.repeats.end() && repeat->end == index + 1; ++repeat)
      text += R"(],"times":)" + Json::exact(repeat->times + 1).text() + "}";
  }
  return Json::verbatim(text.append(has_cycle ? R"(],"times":null}])" : "]"));
}

// The line both folded and, if the limits allow, ply by ply. `tells_why` adds the near misses at
// each position.
JsonObject line_json(const Output& output, const Game& game, const Explanation& explanation,
                     bool tells_why, const Limits& limits) {
  const Line& line = explanation.line;
  std::vector<Tuple> winning;
  std::vector<Tuple> undecided;
  for (const auto [move, outcome] : explanation.choices) {
    if (outcome == Outcome::win) winning.push_back(game.tuples()[move]);
    if (outcome == Outcome::undecided) undecided.push_back(game.tuples()[move]);
  }
  Unfolded unfolded;
  Limit limit = line.limit;
  try {
    unfolded = unfold_line(game, explanation, tells_why, Budget(limits).with_grace());
  } catch (const OutOfReach& reach) {
    if (limit == Limit::none) limit = reach.obstacle().limit;
  }
  JsonObject object;
  object.add("outcome", std::string(1, static_cast<char>(line.outcome)))
      .add("line", unfolded.positions);
  object.add("winning_moves", winning)
      .add("undecided_moves", undecided)
      .add("labels", unfolded.labels);
  object.add("folded", folded_json(explanation)).add("engine", engine_name(explanation.engine));
  if (line.end == Line::End::cut) object.add("cut", true);
  if (tells_why) object.add("why", unfolded.near_misses);
  if (limit != Limit::none) object.add("reason", reason_of(output, explanation, limit));
  return object.add(choices_json(explanation));
}

// Everywhere else, the first player is whoever moves at the given start.
void tell_of_swapped_players(const Output& output, const Game& game, const Position& start) {
  const StateNames::Entry* entry = states_of(game).find(start);
  if (entry != nullptr && entry->mover == "second")
    output.write("Here \"first\" is the player to move, who is the program's second player.\n");
}

// At a far position the line is too long to study, and the first move is what matters.
void print_winning_moves(const Output& output, const Game& game, const Explanation& explanation) {
  constexpr std::size_t most_listed = 12;
  const bool is_far = explanation.line.end == Line::End::cut ||
                      (explanation.engine != Engine::search && explanation.engine != Engine::leap);
  std::vector<std::string> moves;
  bool may_be_more = false;
  for (const auto [move, outcome] : explanation.choices) {
    if (outcome == Outcome::win) moves.push_back(move_text_at(game, explanation.line.start, move));
    may_be_more = may_be_more || outcome == Outcome::undecided;
  }
  if (!is_far || moves.empty()) return;
  const std::size_t listed = std::min(moves.size(), most_listed);
  output.print("Winning move{}: {}{}{}\n", moves.size() == 1 ? "" : "s",
               fmt::join(std::span(moves).first(listed), ", "),
               listed < moves.size()
                   ? fmt::format(", and {} more{}", moves.size() - listed, output.for_all_of_a_list)
                   : "",
               may_be_more ? " (other moves are undecided)" : "");
}

}  // namespace

Detail detail_for(const Output& output, bool shows_plies) {
  return output.wants_json ? Detail::line : shows_plies ? Detail::plies : Detail::program;
}

Status report_explanation(const Output& output, const ExplainRequest& request,
                          const Explanation& explanation, bool tells_why) {
  const Game& game = explanation.finite ? *explanation.finite : request.game;
  const Line& line = explanation.line;
  if (output.wants_json) {
    output.write(line_json(output, game, explanation, tells_why, request.options.limits).text());
  } else {
    output.print("{}: {}\n", starts_text(request.start), letter_and_words(line.outcome));
    tell_of_swapped_players(output, game, line.start);
    if (explanation.form == Explanation::Form::run) {
      print_run(output, explanation);
    } else {
      print_winning_moves(output, game, explanation);
      print_play(output, game, explanation, tells_why);
      print_other_choices(output, game, explanation);
    }
  }
  return line.end == Line::End::undecided ? Status::undecided : Status::done;
}

void print_counterexample(const Output& output, const Game& game, const Explanation& explanation) {
  tell_of_swapped_players(output, game, explanation.line.start);
  if (explanation.form == Explanation::Form::run) return print_run(output, explanation);
  if (explanation.line.end == Line::End::undecided)
    return output.print("The play is too long to show here{}.\n", output.for_a_long_line);
  if (explanation.table.end.position.empty()) return;  // only the players' choices were asked for
  print_play(output, explanation.finite ? *explanation.finite : game, explanation, false);
}

}  // namespace vecgame
