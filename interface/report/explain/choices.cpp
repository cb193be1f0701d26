#include <map>

#include <fmt/ranges.h>

#include "interface/report/explain/explanation.hpp"
#include "interface/report/output/json.hpp"
#include "interface/report/output/starts.hpp"
#include "interface/report/output/words.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

Status report_choices(const Output& output, const ExplainRequest& request,
                      const Explanation& explanation) {
  constexpr std::size_t most_shown = 12;
  const Game& game = explanation.finite ? *explanation.finite : request.game;
  const Outcome outcome = explanation.line.outcome;
  std::map<Outcome, std::vector<Tuple>> moves;
  for (const auto [move, worth] : explanation.choices) moves[worth].push_back(game.tuples()[move]);

  JsonObject object;
  object.add("outcome", std::string(1, static_cast<char>(outcome)));
  std::string text = fmt::format("{}: {}\n", starts_text(request.start), letter_and_words(outcome));
  for (const auto& [worth, kind] : {std::pair(Outcome::win, "winning"),
                                    {Outcome::draw, "drawing"},
                                    {Outcome::undecided, "undecided"}}) {
    const std::vector<Tuple>& tuples = moves[worth];
    object.add(fmt::format("{}_moves", kind), tuples);
    std::vector<std::string> shown(std::min(tuples.size(), most_shown));
    for (std::size_t i = 0; i < shown.size(); ++i) shown[i] = tuple_text(tuples[i]);
    if (!shown.empty())
      text += fmt::format("{} moves: {}{}\n", kind, fmt::join(shown, ", "),
                          shown.size() < tuples.size() ? ", ..." : "");
  }
  object.add("engine", engine_name(explanation.engine));
  const bool is_undecided = outcome == Outcome::undecided || !moves[Outcome::undecided].empty();
  if (is_undecided) {
    object.add("reason", output.reason(explanation.line.limit));
    text += fmt::format("undecided: {}\n", output.reason(explanation.line.limit));
  }
  output.write(output.wants_json ? object.text() : text);
  return is_undecided ? Status::undecided : Status::done;
}

}  // namespace vecgame
