#include "interface/report/output/closing.hpp"

#include "interface/report/output/words.hpp"

namespace vecgame {

void Closing::add_engine(Engine engine) {
  text += by_engine(engine) + '\n';
  json.add("engine", engine_name(engine));
}

void Closing::add_summands(const Game& game, const std::vector<Summand>& summands) {
  std::vector<Json> parts;
  for (const auto& [coordinates, position, value] : summands) {
    std::vector<std::string> names;
    for (const std::size_t coordinate : coordinates) {
      text += fmt::format("{}{} = {}", names.empty() ? "  " : ", ", game.coordinates()[coordinate],
                          position[names.size()]);
      names.push_back(game.coordinates()[coordinate]);
    }
    text += fmt::format(": nim-value {}\n", value);
    parts.push_back(JsonObject().add("coordinates", names).add("value", value).value());
  }
  if (!parts.empty()) json.add("summands", parts);
}

void Closing::add_outcome_counts(const Totals& totals) {
  for (const auto& [name, count] : {std::pair("wins", totals.wins()),
                                    {"losses", totals.losses()},
                                    {"draws", totals.draws()},
                                    {"undecided", totals.undecided}}) {
    text += fmt::format("{}: {}\n", name, count);
    json.add(name, count);
  }
}

void Closing::add_value_counts(const Totals& totals) {
  for (std::size_t value = 0; value < totals.counts.size(); ++value)
    text += fmt::format("value {}: {}\n", value, totals.counts[value]);
  if (totals.undecided > 0) text += fmt::format("undecided: {}\n", totals.undecided);
  json.add("counts", totals.counts).add("undecided", totals.undecided);
}

Status Closing::tell(const Output& output) const {
  JsonObject members = json;
  if (obstacle) members.add("reason", output.reason(*obstacle));
  output.write(!output.wants_json ? text : is_open ? members.tail() : members.text());
  if (!obstacle) return Status::done;
  output.remark("undecided: " + output.reason(*obstacle));
  return Status::undecided;
}

}  // namespace vecgame
