#include "interface/api/starts.hpp"

#include <algorithm>

#include "interface/report/output/words.hpp"
#include "runtime/game/parse_position.hpp"

namespace vecgame {

void warn_of_misere_program(const Output& output, const LoadedGame& loaded, bool misere) {
  if (!loaded.program || !misere) return;
  output.warn(
      "misère is played on the compiled tuples, where cheating may pay, and not on the program's "
      "own rules");
}

void warn_past_range(const Output& output, const Game& game, std::int64_t largest) {
  if (!game.range || largest <= game.range->last) return;
  output.warn(
      fmt::format("this goes outside {}, the range that the file stands for; there its tuples may "
                  "not be the game that was meant",
                  range_text(*game.range)));
}

Starts starts_in(const Output& output, const LoadedGame& loaded, Box box, bool is_input,
                 bool misere) {
  warn_of_misere_program(output, loaded, misere);
  warn_past_range(output, loaded.game, std::ranges::max(box.ranges(), {}, &Range::last).last);
  if (misere) return {std::move(box), is_input};
  if (loaded.as_played(box.ranges()) != box.ranges()) return {std::move(box), is_input, &loaded};
  if (loaded.as_played(box.at(0)) != box.at(0)) {
    output.warn(
        "the state's coordinates vary, so these are positions of the compiled tuples; those with "
        "no state and 0 in the first register have no move");
  }
  return {std::move(box), is_input};
}

Starts starts_at_inputs(const Output& output, const LoadedGame& loaded, Range inputs,
                        std::string_view origin, bool misere) {
  if (loaded.program && inputs.first == 0)
    throw Error(fmt::format("{}: a program's input is at least 1", origin));
  return starts_in(output, loaded, {loaded.game, inputs}, true, misere);
}

Starts starts_at_positions(const Output& output, const LoadedGame& loaded,
                           std::string_view typed, std::string_view origin, bool misere) {
  TypedPosition position = parse_position(typed, loaded.game, loaded.states, origin);
  Starts starts =
      starts_in(output, loaded, {loaded.game, std::move(position.ranges)}, false, misere);
  starts.is_range = std::move(position.is_range);
  return starts;
}

// Where a program's first register is 0, play begins in its start state. For the other positions
// that keeps the outcome but not the nim-value, so they are asked for apart, as they were named.
Course find_values_at(const Starts& starts, const Question& question, ValueSink& sink) {
  std::vector<Range> named = starts.box.ranges();
  std::vector<Range> played = question.box.ranges();
  if (named == played || named[0].last == 0) return find_values(question, sink);
  played[0].last = 0;
  named[0].first = 1;
  std::uint64_t before = 0;
  Question part = question;
  if (question.progress) {
    part.progress = [&](std::uint64_t done, std::uint64_t /*total*/) {
      question.progress(before + done, question.box.size());
    };
  }
  part.box = Box(question.game, played);
  if (Course course = find_values(part, sink); course.obstacle.limit != Limit::none) return course;
  before = part.box.size();
  part.box = Box(question.game, named);
  return find_values(part, sink);
}

}  // namespace vecgame
