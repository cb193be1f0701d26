#include "compiler/driver/starts.hpp"

#include "compiler/driver/numbers.hpp"
#include "compiler/driver/output.hpp"
#include "runtime/game/parse_position.hpp"

namespace vecgame {

const Program* read_told_program(const Arguments& arguments, const LoadedGame& loaded) {
  if (arguments.has("--json") || arguments.has("--plies") || !loaded.program) return nullptr;
  return &*loaded.program;
}

void warn_of_misere_program(const LoadedGame& loaded, bool misere) {
  if (!loaded.program || !misere) return;
  warn(
      "--misere is played on the compiled tuples, where cheating may pay, and not on the program's "
      "own rules");
}

Starts starts_in(const LoadedGame& loaded, Box box, bool is_input, bool misere) {
  warn_of_misere_program(loaded, misere);
  if (misere) return {std::move(box), is_input};
  if (loaded.as_played(box.ranges()) != box.ranges()) return {std::move(box), is_input, &loaded};
  if (loaded.as_played(box.at(0)) != box.at(0)) {
    warn(
        "the state's coordinates vary, so these are positions of the compiled tuples; those with "
        "no state and 0 in the first register have no move");
  }
  return {std::move(box), is_input};
}

Box read_position(const Arguments& arguments, const Game& game, const StateNames& states) {
  return {game, parse_position(arguments.text("--position"), game, states, "--position").ranges};
}

Starts read_starts(const Arguments& arguments, const LoadedGame& loaded,
                   std::optional<Range> fallback) {
  if (arguments.has("--position")) {
    if (arguments.has("--n")) throw Error("give --n or --position, not both");
    TypedPosition typed =
        parse_position(arguments.text("--position"), loaded.game, loaded.states, "--position");
    Starts starts =
        starts_in(loaded, {loaded.game, std::move(typed.ranges)}, false, arguments.has("--misere"));
    starts.is_range = std::move(typed.is_range);
    return starts;
  }
  if (!arguments.has("--n") && !fallback) throw Error("--n or --position is required; see --help");
  const Range inputs = arguments.has("--n") ? parse_range(arguments.text("--n"), "--n") : *fallback;
  if (loaded.program && inputs.first == 0) throw Error("--n: a program's input is at least 1");
  return starts_in(loaded, {loaded.game, inputs}, true, arguments.has("--misere"));
}

Places read_places(const Game& game, const Starts& starts) {
  if (starts.is_input) return {starts.box, true, {"n"}, {starts.box.size()}};
  Places places{starts.box, false, game.coordinates()};
  for (std::size_t i = 0; i < starts.is_range.size(); ++i) {
    const auto [first, last] = starts.box.ranges()[i];
    if (starts.is_range[i]) places.shape.push_back(last - first + 1);
  }
  return places;
}

Starts read_one_start(const Arguments& arguments, const LoadedGame& loaded) {
  Starts starts = read_starts(arguments, loaded);
  if (starts.box.size() > 1) throw Error("this command takes one position, not a range");
  return starts;
}

}  // namespace vecgame
