#include "interface/match/choice_board.hpp"

#include <algorithm>
#include <set>

#include "compiler/program.hpp"
#include "interface/api/starts.hpp"
#include "runtime/game/parse_range.hpp"

namespace vecgame {
namespace {

using Stop = bytecode::Run::Stop;

constexpr std::uint64_t steps_between_checks = 1 << 16;
// The solver may keep a draw by choosing for ever, among ever new values.
constexpr std::size_t most_choices_in_a_row = 10'000;

std::int64_t input_of(const PlayRequest& request) {
  return only_start(ask_for_play(request.game, request.start, request.options))[0];
}

std::string choice_text(const bytecode::Run& run, bytecode::Value value) {
  return fmt::format("{} = {} (line {})", run.statement().variable.text, value,
                     run.statement().line);
}

}  // namespace

bool ChoiceBoard::suits(const PlayRequest& request) {
  return request.game.program && request.game.program->contents().routines &&
         request.start.is_input && !request.shows_plies && !request.options.misere;
}

ChoiceBoard::ChoiceBoard(const Output& output, const PlayRequest& request, bool are_you_first)
    : output_(output),
      budget_(request.options.limits),
      code_(*request.game.program->contents().routines),
      you_(are_you_first ? Player::first : Player::second),
      adviser_(code_, input_of(request), budget_),
      places_{{bytecode::Run(code_, input_of(request)), Stop::pause}} {}

bool ChoiceBoard::is_your_choice(const Place& place) const {
  return place.stop == Stop::choice && place.run.chooser() == you_;
}

void ChoiceBoard::go_on(Place& place) const {
  const std::uint64_t most =
      budget_.counts_positions() ? budget_.max_positions() : default_max_steps;
  while (place.stop == Stop::pause) {
    budget_.check();
    if (place.run.steps() >= most) throw OutOfReach(Limit::positions);
    place.stop = place.run.go(steps_between_checks);
  }
  if (place.stop == Stop::overflow) throw OutOfReach(Limit::variable_size);
}

// A run that is restored forgets its rounds, so a loop with a choice in it is not taken for
// endless.
void ChoiceBoard::choose(bytecode::Value value) {
  Place& place = places_.back();
  review_.moves.push_back({is_your_choice(place), choice_text(place.run, value)});
  place.run.restore(place.run.state());
  place.run.choose(value);
  place.stop = Stop::pause;
  place.moves = review_.moves.size();
}

// Solving takes time, so it is done only if the solver has seen a draw, or play has come round.
bool ChoiceBoard::is_drawn() try {
  const auto is_here = [&, here = run().state()](const Place& place) {
    return is_your_choice(place) && place.run.state() == here;
  };
  return (review_.is_drawn || std::any_of(places_.begin(), places_.end() - 1, is_here)) &&
         adviser_.advise(run().state()).outcome == Outcome::draw;
} catch (const OutOfReach&) {
  return false;
}

bool ChoiceBoard::begin_turn(bool is_yours) {
  if (!is_yours) return true;
  // Before the first player's first choice, the second may have some.
  if (places_.back().stop == Stop::pause) play_best();
  if (!is_your_choice(places_.back())) {
    output_.write(ending());
    return false;
  }
  review_.is_drawn = is_drawn();
  std::string variables;
  const auto [names, values] = run().variables();
  for (std::size_t i = 0; i < names.size(); ++i)
    variables += fmt::format("{} {}={}", i == 0 ? ", with" : "", names[i], values[i]);
  output_.print("{}At line {}{}, you choose {} in {}..{}.\n", review_.is_drawn ? draw_remark : "",
                run().statement().line, variables, run().statement().variable.text,
                run().range()[0], run().range()[1]);
  return true;
}

bool ChoiceBoard::play(const std::string& answer) try {
  const auto [least, most] = run().range();
  const auto [value, last] = parse_big_range(answer, "your choice");
  if (value != last || value < least || value > most)
    throw Error(fmt::format("choose one value from {} to {}", least, most));
  places_.push_back(places_.back());
  choose(static_cast<bytecode::Value>(value));
  return true;
} catch (const Error& error) {
  output_.print("Not a move: {}.\n", error.what());
  return false;
}

void ChoiceBoard::play_best() {
  Place& place = places_.emplace_back(Place(places_.back()));
  std::set<bytecode::State> seen;
  for (go_on(place); place.stop == Stop::choice && !is_your_choice(place); go_on(place)) {
    if (seen.size() == most_choices_in_a_row)
      throw OutOfReach(fmt::format("it has made {} choices in a row", most_choices_in_a_row));
    if (!seen.insert(place.run.state()).second) {
      place.stop = Stop::repeat;
      return;
    }
    const auto [outcome, value] = adviser_.advise(place.run.state());
    review_.is_drawn = outcome == Outcome::draw;
    output_.print("The solver chooses {}.\n", choice_text(place.run, value));
    choose(value);
  }
}

void ChoiceBoard::hint() try {
  const auto [outcome, value] = adviser_.advise(run().state());
  review_.hint = std::to_string(value);
  output_.print("{} = {} {}.\n", run().statement().variable.text, value,
                outcome == Outcome::win    ? "wins"
                : outcome == Outcome::draw ? "keeps the draw"
                                           : "is as good as any, since every value loses");
} catch (const OutOfReach& reach) {
  output_.print("No hint: {}.\n", output_.reason(reach.obstacle()));
}

void ChoiceBoard::take_back() {
  places_.pop_back();
  review_.moves.resize(places_.back().moves);
  review_.is_drawn = false;
}

std::optional<std::string> ChoiceBoard::forced_move() const {
  const auto [least, most] = run().range();
  return least == most && !review_.is_drawn ? std::optional(std::to_string(least)) : std::nullopt;
}

std::string ChoiceBoard::ending() {
  const Stop stop = places_.back().stop;
  const std::size_t line = run().statement().line;
  if (stop == Stop::repeat) {
    review_.result = Outcome::draw;
    return fmt::format("Play comes back to line {} for ever, so the game is a draw.\n", line);
  }
  const bool you_win = (stop == Stop::accept) == (you_ == Player::first);
  review_.result = you_win ? Outcome::win : Outcome::loss;
  const bool is_stuck = run().statement().kind == syntax::Statement::Kind::choose;
  const std::string cause =
      is_stuck ? fmt::format("{} nothing to choose", you_win ? "The solver has" : "You have")
               : fmt::format("The program {}", stop == Stop::accept ? "accepts" : "rejects");
  return fmt::format("{}{} at line {}. {}\n",
                     review_.moves.empty() && !is_stuck ? "Nobody had a choice to make. " : "",
                     cause, line, you_win ? "You win." : "The solver wins." + slip());
}

// The solver makes no mistake, so the last choice that was not lost beforehand is the one that
// lost.
std::string ChoiceBoard::slip() try {
  for (std::size_t turn = places_.size(); turn-- > 0;) {
    const Place& place = places_[turn];
    if (!is_your_choice(place)) continue;
    const auto [outcome, value] = adviser_.advise(place.run.state());
    if (outcome != Outcome::loss)
      return review_.blame(place.moves, outcome, choice_text(place.run, value));
  }
  return review_.moves.empty() ? "" : lost_from_the_start;
} catch (const OutOfReach&) {
  return "";
}

}  // namespace vecgame
