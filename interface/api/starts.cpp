#include "interface/api/starts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "interface/report/output/words.hpp"
#include "runtime/game/notation.hpp"
#include "runtime/game/parse_position.hpp"
#include "runtime/game/parse_range.hpp"
#include "runtime/solve/solve.hpp"

namespace vecgame {

Starts Starts::inputs(const BigInt& first, const BigInt& last) {
  if (first < 0 || first > last) throw Error("the range of inputs is empty, or negative");
  if (last - first > max_entry || (last > max_entry && first == 0))
    throw Error("there are more than 10^18 inputs");
  const BigInt offset = last > max_entry ? first : 0;
  const Range range{static_cast<std::int64_t>(first - offset),
                    static_cast<std::int64_t>(last - offset)};
  return {Box(std::vector{range}), true, offset};
}

Starts read_inputs(const Text& text) {
  const auto [first, last] = parse_big_range(text.text, text.name);
  Starts starts = Starts::inputs(first, last);
  starts.spelling = text.text;
  return starts;
}

Starts read_positions(const Game& game, const Text& text) {
  TypedPosition typed = parse_position(text.text, game, text.name);
  return {.box = Box(game, std::move(typed.ranges)), .is_range = std::move(typed.is_range)};
}

std::vector<OpenRange> read_domain(const Game& game, const Text& text) {
  return parse_domain(text.text, game, text.name);
}

void warn(const SolveOptions& options, std::string_view message) {
  if (options.warn) options.warn(message);
}

void warn_of_other_game(const Game& game, const SolveOptions& options, std::int64_t largest) {
  if (game.program && options.misere) {
    warn(options,
         "misère is played on the compiled tuples, where cheating may pay, and not on the "
         "program's own rules");
  }
  if (game.range && largest > game.range->last) {
    warn(options,
         fmt::format("this goes outside {}, the range that the file stands for; there its tuples "
                     "may not be the game that was meant",
                     range_text(*game.range)));
  }
}

Range first_coordinate(const Starts& starts) {
  return starts.offset == 0 ? starts.box.ranges()[0] : Range{max_entry + 1, max_entry + 1};
}

Question ask(const Game& game, const Starts& starts, const SolveOptions& options) {
  if (starts.is_input ? starts.box.ranges().size() != 1 || starts.offset < 0 : starts.offset != 0)
    throw Error("the starts are neither inputs nor positions");
  if (game.program && starts.is_input && first_coordinate(starts).first == 0)
    throw Error("a program's input is at least 1");
  if (starts.offset != 0 && options.engine != Engine::automatic && options.engine != Engine::proof)
    throw Error("the inputs go beyond the limit of 10^18, past which only a proof answers");
  warn_of_other_game(game, options, std::max(first_coordinate(starts).last, starts.box.peak()));

  const std::vector<Range>& ranges = starts.box.ranges();
  Question question = question_of(game, starts.is_input ? input_ranges(game, ranges[0]) : ranges,
                                  options, starts.offset);
  question.progress = options.progress;
  const Position first = question.box.at(0);
  if (!starts.is_input && !options.misere && as_played(game, first) != first) {
    warn(options,
         "the state's coordinates vary, so these are positions of the compiled tuples; those with "
         "no state and 0 in the first register have no move");
  }
  return question;
}

Question ask_for_play(const Game& game, const Starts& starts, const SolveOptions& options) {
  if (starts.offset != 0) throw Error("the input goes beyond the limit of 10^18");
  return ask(game, starts, options);
}

Position only_start(const Question& question) {
  if (question.box.size() > 1) throw Error("this takes one position, not a range");
  return question.box.at(0);
}

}  // namespace vecgame
