#include "interface/report/explain/explanation.hpp"

#include <fmt/ranges.h>

#include "interface/report/explain/line_json.hpp"
#include "interface/report/explain/play_table.hpp"
#include "interface/report/explain/run_table.hpp"
#include "interface/report/output/starts.hpp"
#include "interface/report/output/words.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {
namespace {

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
                      explanation.engine == Engine::sweep || explanation.engine == Engine::proof;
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
  const Game& game = request.game;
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
  print_play(output, game, explanation, false);
}

}  // namespace vecgame
