#include "compiler/driver/line_table.hpp"
#include "compiler/driver/outcomes.hpp"
#include "compiler/driver/solving.hpp"
#include "compiler/driver/starts.hpp"

namespace vecgame {
namespace {

void print_as_json(const Game& game, Advisor& advisor, const Line& line) {
  Json object{{"outcome", std::string(1, static_cast<char>(line.outcome))},
              {"line", line.positions},
              {"winning_moves", Json::array()},
              {"undecided_moves", Json::array()},
              {"labels", Json::array()}};
  if (line.end == Line::End::undecided) object["reason"] = describe(advisor.limit());
  for (const auto [move, outcome] : advisor.choices(line.positions[0])) {
    if (outcome == Outcome::win) object["winning_moves"].push_back(game.tuples()[move]);
    if (outcome == Outcome::undecided) object["undecided_moves"].push_back(game.tuples()[move]);
  }
  for (const Move move : line.moves) object["labels"].push_back(game.labels()[move]);
  print_json(object);
}

ExitStatus run(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Starts starts = read_one_start(arguments, loaded);
  const SolveOptions options = read_search_options(arguments);
  Advisor advisor(loaded.game, options.limits, options.misere, Loser::plays_fair);
  const Line line = best_line(advisor, starts.played(starts.box.at(0)));
  if (arguments.has("--json")) {
    print_as_json(loaded.game, advisor, line);
  } else {
    print("{}: {}\n", starts.name(), letter_and_words(line.outcome));
    print_line(loaded, advisor, line);
  }
  return line.end == Line::End::undecided ? ExitStatus::undecided : ExitStatus::done;
}

}  // namespace

Command explain_command() {
  return {"explain", "Show best play, move by move", "explain programs/power_of_two.vg --n 6",
          Parameters{file_parameter} + start_options + Parameters{encoding_option, json_flag} +
              search_options,
          run};
}

}  // namespace vecgame
