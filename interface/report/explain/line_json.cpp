#include "interface/report/explain/line_json.hpp"

#include <fmt/ranges.h>
#include <vecgame/line.hpp>

#include "interface/report/output/words.hpp"
#include "runtime/game/moves.hpp"

namespace vecgame {
namespace {

struct Unfolded {
  Json positions;
  Json labels;
  Json near_misses;
};

std::string near_misses_json(const Game& game, const Position& position) {
  std::vector<std::string> objects;
  for (const auto& [move, coordinate, lack] : near_misses(game, position)) {
    objects.push_back(
        fmt::format(R"({{"move":{},"tuple":{},"label":{},"coordinate":{},"lacks":{}}})", move,
                    Json(game.tuples()[move]).text(), Json(game.labels()[move]).text(),
                    Json(game.coordinates()[coordinate]).text(), Json(lack).text()));
  }
  return fmt::format("[{}]", fmt::join(objects, ","));
}

// Throws OutOfReach if it would not fit the budget.
Unfolded unfold_line(const Game& game, const Line& line, bool tells_why, const Budget& budget) {
  const auto ignore = [](const auto&... /*values*/) {};
  const BigInt plies = walk(game, line.start, line.play, ignore, ignore).plies;
  // The text stands in a few copies on its way out, and an entry takes two letters at the least.
  constexpr std::uint64_t copies = 4;
  Reservation memory(budget);
  if (plies * copies * (2 * game.dimension() + 8) > memory.ceiling())
    throw OutOfReach(Limit::memory);
  std::vector<std::string> quoted;
  for (const std::string& label : game.labels()) quoted.push_back(Json(label).text());
  Position position = line.start;
  std::string positions = "[" + Json(position).text();
  std::string labels = "[";
  std::string misses = tells_why ? "[" + near_misses_json(game, position) : "[";
  for (const Move move : line.play.unfolded()) {
    budget.check();
    memory.require(copies * (positions.size() + labels.size() + misses.size()));
    position = after(std::move(position), game.tuples()[move]);
    positions.append(",").append(Json(position).text());
    labels.append(labels.size() > 1 ? "," : "").append(quoted[move]);
    if (tells_why) misses.append(",").append(near_misses_json(game, position));
  }
  return {Json::verbatim(std::move(positions += ']')), Json::verbatim(std::move(labels += ']')),
          Json::verbatim(std::move(misses += ']'))};
}

// A list of moves, each the number of its tuple, and of loops: {"moves": [...], "times": 5}.
Json folded_json(const Line& line) {
  const FoldedMoves& play = line.play;
  const bool has_cycle = line.end == Line::End::repeat;
  std::vector<std::uint32_t> openings(play.moves.size());
  for (const Repeat& repeat : play.repeats) ++openings[repeat.first];
  if (has_cycle) ++openings[line.cycle_first];
  std::string text = "[";
  auto repeat = play.repeats.begin();
  for (std::size_t index = 0; index < play.moves.size(); ++index) {
    if (index > 0) text += ',';
    for (std::uint32_t i = 0; i < openings[index]; ++i) text += R"({"moves":[)";
    text += std::to_string(play.moves[index]);
    for (; repeat != play.repeats.end() && repeat->end == index + 1; ++repeat)
      text += R"(],"times":)" + Json::exact(repeat->times + 1).text() + "}";
  }
  return Json::verbatim(text.append(has_cycle ? R"(],"times":null}])" : "]"));
}

}  // namespace

JsonObject line_json(const Output& output, const Game& game, const Explanation& explanation,
                     bool tells_why, const Limits& limits) {
  const Line& line = explanation.line;
  std::vector<Tuple> winning;
  std::vector<Tuple> undecided;
  for (const auto [move, outcome] : explanation.choices) {
    if (outcome == Outcome::win) winning.push_back(game.tuples()[move]);
    if (outcome == Outcome::undecided) undecided.push_back(game.tuples()[move]);
  }
  Unfolded unfolded;
  Limit limit = line.limit;
  try {
    unfolded = unfold_line(game, line, tells_why, Budget(limits).with_grace());
  } catch (const OutOfReach& reach) {
    if (limit == Limit::none) limit = reach.obstacle().limit;
  }
  JsonObject object;
  object.add("outcome", std::string(1, static_cast<char>(line.outcome)))
      .add("line", unfolded.positions);
  object.add("winning_moves", winning)
      .add("undecided_moves", undecided)
      .add("labels", unfolded.labels);
  object.add("folded", folded_json(line)).add("engine", engine_name(explanation.engine));
  if (line.end == Line::End::cut) object.add("cut", true);
  if (tells_why) object.add("why", unfolded.near_misses);
  if (limit != Limit::none) object.add("reason", output.reason(limit));
  return object;
}

}  // namespace vecgame
