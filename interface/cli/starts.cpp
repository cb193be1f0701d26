#include "interface/cli/starts.hpp"

#include "interface/cli/numbers.hpp"
#include "interface/cli/terminal.hpp"
#include "runtime/game/parse_position.hpp"

namespace vecgame {

const Program* read_told_program(const Arguments& arguments, const LoadedGame& loaded) {
  if (arguments.has("--json") || arguments.has("--plies")) return nullptr;
  return loaded.program_if_any();
}

Box read_position(const Arguments& arguments, const Game& game, const StateNames& states) {
  return {game, parse_position(arguments.text("--position"), game, states, "--position").ranges};
}

Starts read_starts(const Arguments& arguments, const LoadedGame& loaded,
                   std::optional<Range> fallback) {
  if (arguments.has("--position")) {
    if (arguments.has("--n")) throw Error("give --n or --position, not both");
    return starts_at_positions(terminal(arguments), loaded, arguments.text("--position"),
                               "--position", arguments.has("--misere"));
  }
  if (!arguments.has("--n") && !fallback) throw Error("--n or --position is required; see --help");
  const Range inputs = arguments.has("--n") ? parse_range(arguments.text("--n"), "--n") : *fallback;
  return starts_at_inputs(terminal(arguments), loaded, inputs, "--n", arguments.has("--misere"));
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
