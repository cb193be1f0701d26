#include <fmt/ranges.h>
#include <nlohmann/json.hpp>
#include <vecgame/game.hpp>

namespace vecgame {
namespace {

std::string write_rows(const Game& game) {
  std::string text = fmt::format("# coordinates: {}\n", fmt::join(game.coordinates(), " "));
  if (!game.expect.empty()) text += fmt::format("# expect: {}\n", game.expect);
  for (std::size_t row = 0; row < game.tuples().size(); ++row) {
    const std::string& label = game.labels()[row];
    text += fmt::format("{:3}{}{}\n", fmt::join(game.tuples()[row], " "),
                        label.empty() ? "" : "  # ", label);
  }
  return text;
}

}  // namespace

std::string write_game(const Game& game, Format format) {
  if (format == Format::tuples) return write_rows(game);
  if (format != Format::json) throw Error("only the formats tuples and json can be written");
  const nlohmann::ordered_json file{{"version", 1},
                                    {"coordinates", game.coordinates()},
                                    {"expect", game.expect},
                                    {"tuples", game.tuples()},
                                    {"labels", game.labels()}};
  return file.dump() + '\n';
}

}  // namespace vecgame
