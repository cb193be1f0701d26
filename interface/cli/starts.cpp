#include "interface/cli/starts.hpp"

namespace vecgame {

std::optional<Starts> read_any_starts(const Arguments& arguments, const Game& game) {
  const std::optional<Text> inputs = arguments.given("--n");
  const std::optional<Text> positions = arguments.given("--position");
  if (inputs && positions) throw Error("give --n or --position, not both");
  if (positions) return read_positions(game, *positions);
  return inputs ? std::optional(read_inputs(*inputs)) : std::nullopt;
}

Starts read_starts(const Arguments& arguments, const Game& game) {
  std::optional<Starts> starts = read_any_starts(arguments, game);
  if (!starts) throw Error("--n or --position is required; see --help");
  return std::move(*starts);
}

std::optional<Detail> read_detail(const Arguments& arguments) {
  if (arguments.has("--json")) return std::nullopt;
  return arguments.has("--plies") ? Detail::plies : Detail::program;
}

}  // namespace vecgame
