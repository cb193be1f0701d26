#include "runtime/game/read_json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace vecgame {

Game read_json(const Source& source) {
  using Json = nlohmann::json;
  try {
    Json file = Json::parse(source.text());
    if (file.is_array()) file = {{"tuples", std::move(file)}};
    if (file.value("version", 1) != 1) throw Error("only version 1 can be read");
    std::vector<Tuple> tuples;
    for (const Json& row : file.at("tuples")) {
      for (const Json& entry : row) {
        if (!entry.is_number_integer() || entry > Json(std::uint64_t{max_entry})) {
          throw Error(fmt::format("{} is not a whole number up to 10^18", entry.dump()));
        }
      }
      tuples.push_back(row.get<Tuple>());
    }
    const std::vector<std::string> unnamed(tuples.empty() ? 0 : tuples[0].size());
    Game game(file.value("coordinates", unnamed), std::move(tuples),
              file.value("labels", std::vector<std::string>{}));
    game.expect = file.value("expect", "");
    return game;
  } catch (const Json::exception& error) {
    throw Error(fmt::format("{}: {}", source.name(), error.what()));
  }
}

}  // namespace vecgame
