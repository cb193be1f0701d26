#include "interface/report/explain/explanation.hpp"

#include "compiler/program.hpp"
#include "interface/report/explain/line.hpp"
#include "interface/report/explain/line_json.hpp"
#include "interface/report/explain/other_choices.hpp"
#include "interface/report/explain/rule_line.hpp"
#include "interface/report/output/words.hpp"
#include "runtime/tools/play/honest_play.hpp"

namespace vecgame {
namespace {

// The line of play is a courtesy, and must not hold up the verdict.
constexpr std::uint64_t max_explained_positions = 1'000'000;
constexpr std::uint64_t max_explained_bytes = 256 << 20;

// Only the referee makes the tuples play the program, and only in normal play from an input.
const Program* program_to_follow(const Telling& telling, const Starts& starts, bool misere) {
  const bool fits = telling.program != nullptr && !telling.program->contents().escape &&
                    starts.is_input && !misere && !telling.tells_why;
  return fits ? telling.program : nullptr;
}

std::optional<Line> line_by_rules(const Program* program, const NamedGame& named, Guide& guide,
                                  const Position& start, const Budget& budget) {
  if (program == nullptr || program->contents().routines) return std::nullopt;
  return honest_line(named, guide, start, budget);
}

// Everywhere else, the first player is whoever moves at the given start.
void tell_of_swapped_players(const Output& output, const NamedGame& named,
                             const Position& start) {
  const StateNames::Entry* entry = named.states.find(start);
  if (entry != nullptr && entry->mover == "second")
    output.write("Here \"first\" is the player to move, who is the program's second player.\n");
}

Status status_after(const Line& line) {
  return line.end == Line::End::undecided ? Status::undecided : Status::done;
}

}  // namespace

Status report_explanation(const Output& output, const NamedGame& named, const Starts& starts,
                            const Telling& telling, Engine engine, bool misere,
                            const Budget& budget) {
  const Position start = starts.played(starts.box.at(0));
  const std::unique_ptr<Guide> guide =
      make_guide(named.game, start, engine, misere, Loser::plays_fair, budget);
  if (output.wants_json) {
    const Line line = guide->best_line(start);
    output.write(line_json(output, *guide, line, telling.tells_why, budget).text());
    return status_after(line);
  }
  const Outcome outcome = guide->outcome(start);
  output.print("{}: {}\n", starts.name(), letter_and_words(outcome));
  tell_of_swapped_players(output, named, start);
  const Program* program = program_to_follow(telling, starts, misere);
  if (program != nullptr &&
      print_source_trace(output, *program, start[0], outcome, telling.claimed, budget))
    return Status::done;
  if (outcome == Outcome::undecided) {
    print_line(
        output, named, *guide,
        {.outcome = outcome, .start = start, .end = Line::End::undecided, .limit = guide->limit()});
    return Status::undecided;
  }
  if (const std::optional<Line> line = line_by_rules(program, named, *guide, start, budget)) {
    const LineRows rows = print_rules(output, named, program->contents().machine, *guide, *line);
    print_other_choices(output, named, *guide, *line, rows, "move", budget);
    return Status::done;
  }
  const Line line = guide->best_line(start);
  const LineRows rows = print_line(output, named, *guide, line, telling.tells_why);
  print_other_choices(output, named, *guide, line, rows, "ply", budget);
  return status_after(line);
}

void print_counterexample(const Output& output, const NamedGame& named, const Starts& starts,
                          const Position& position, Outcome found, const Telling& telling,
                          bool misere, const Budget& budget) {
  const Position start = starts.played(position);
  tell_of_swapped_players(output, named, start);
  const Budget share = budget.with_at_most_positions(max_explained_positions)
                           .with_at_most_memory(max_explained_bytes);
  const Program* program = program_to_follow(telling, starts, misere);
  if (program != nullptr &&
      print_source_trace(output, *program, start[0], found, telling.claimed, share))
    return;
  const std::unique_ptr<Guide> guide =
      make_guide(named.game, start, Engine::automatic, misere, Loser::plays_fair, share);
  if (const std::optional<Line> line = line_by_rules(program, named, *guide, start, share)) {
    print_rules(output, named, program->contents().machine, *guide, *line);
    return;
  }
  const Line line = guide->best_line(start);
  if (line.end == Line::End::undecided)
    return output.print("The play is too long to show here{}.\n", output.for_a_long_line);
  print_line(output, named, *guide, line);
}

}  // namespace vecgame
