#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "interface/report/graphs/pictures.hpp"
#include "interface/report/graphs/symbols.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {
namespace {

// The shape tells whose turn it is, and the fill whether that player wins. Words tell both again.
DotAttributes position_attributes(const std::string& text, Outcome outcome, ByPlayer<bool> turn,
                                  bool is_start, bool is_cut) {
  const TurnSymbol symbol = symbol_of(turn);
  return {{"label", fmt::format("{}\n{}, {} to move", wrapped(text, 28), static_cast<char>(outcome),
                                symbol.mover)},
          {"shape", symbol.shape},
          {"color", symbol.colour},
          {"fillcolor", outcome == Outcome::win ? symbol.fill : "white"},
          {"style", is_cut ? "filled,dashed" : "filled"},
          {"fontsize", "11"},
          {"height", "0.4"},
          {"margin", turn.second ? "0.01,0.01" : "0.08,0.04"},
          {"peripheries", is_start ? "2" : "1"}};
}

// Who may come to move at each position, along the moves that are drawn.
std::vector<ByPlayer<bool>> turns_along(const Game& game,
                                        const std::vector<PositionGraph::Node>& nodes,
                                        std::size_t start_count) {
  std::vector<ByPlayer<bool>> turns(nodes.size());
  std::vector<std::pair<std::size_t, Player>> waiting;
  for (std::size_t number = 0; number < start_count; ++number) {
    const StateNames::Entry* entry = states_of(game).find(nodes[number].position);
    const bool is_second = entry != nullptr && entry->mover == name_of(Player::second);
    waiting.emplace_back(number, is_second ? Player::second : Player::first);
  }
  while (!waiting.empty()) {
    const auto [number, player] = waiting.back();
    waiting.pop_back();
    if (std::exchange(turns[number][player], true)) continue;
    for (const auto edge : nodes[number].edges) waiting.emplace_back(edge.target, opponent(player));
  }
  return turns;
}

// The node says who is to move. After a cheat that need not be the player whose bank holds the
// code.
std::string node_text(const Game& game, const Position& position) {
  const std::string text = position_text(game, position);
  const StateNames::Entry* entry = states_of(game).find(position);
  return entry != nullptr ? entry->state + text.substr(entry->text().size()) : text;
}

// The label of a move, without the name of the state that it leaves. If several moves have that
// label, the tuple is added to tell them apart.
std::string move_caption(const Game& game, const Position& position, Move move,
                         bool is_label_shared) {
  constexpr std::size_t width = 30;
  const std::string text = move_text(game, move);
  if (const StateNames::Entry* entry = states_of(game).find(position)) {
    const std::string prefix = entry->state + ": ";
    return wrapped(text.substr(text.starts_with(prefix) ? prefix.size() : 0), width);
  }
  const std::string tuple = tuple_text(game.tuples()[move]);
  const bool is_shared = states_of(game).by_code.empty() && is_label_shared;
  if (!is_shared || text.find(tuple) != std::string::npos) return wrapped(text, width);
  return wrapped(text, width) + "\n" + wrapped(tuple, 2 * width);
}

std::vector<std::string> positions_legend(const std::vector<ByPlayer<bool>>& turns,
                                          const std::vector<Outcome>& outcomes, bool is_cut) {
  const auto has = [&](Outcome outcome) { return std::ranges::count(outcomes, outcome) > 0; };
  std::vector<std::string> lines{turn_legend(turns),
                                 fmt::format("W, shaded: the player to move wins.   L: loses.{}{}",
                                             has(Outcome::draw) ? "   D: a draw." : "",
                                             has(Outcome::undecided) ? "   ?: undecided." : ""),
                                 "A double outline is a start.   A thick arrow is a winning move."};
  if (is_cut) lines.emplace_back("A dashed position has more moves than are shown.");
  return lines;
}

}  // namespace

std::string draw_positions(const Game& game, const std::vector<PositionGraph::Node>& nodes,
                           const std::vector<Outcome>& outcomes, std::size_t start_count,
                           bool hides_cheats, const GraphLimits& limits) {
  std::map<std::string_view, std::size_t> label_uses;
  for (const std::string& label : game.labels()) ++label_uses[label];
  const bool is_cut = !std::ranges::all_of(nodes, &PositionGraph::Node::has_all_moves);
  const std::vector<ByPlayer<bool>> turns = turns_along(game, nodes, start_count);
  Diagram diagram{.name = "positions", .legend = positions_legend(turns, outcomes, is_cut)};
  if (hides_cheats) diagram.legend.emplace_back("Cheats, which lose at once, are left out.");
  Reservation memory(limits.budget);
  std::uint64_t label_bytes = 0;
  for (std::size_t number = 0; number < nodes.size(); ++number) {
    const PositionGraph::Node& node = nodes[number];
    diagram.add(std::to_string(number),
                position_attributes(node_text(game, node.position), outcomes[number], turns[number],
                                    number < start_count, !node.has_all_moves));
    for (const auto [move, target] : node.edges) {
      limits.budget.check();
      const bool wins = outcomes[target] == Outcome::loss;
      diagram.arrows.push_back(
          {number, target,
           move_caption(game, node.position, move, label_uses.at(game.labels()[move]) > 1),
           wins ? "black" : palette::grey, wins ? "bold" : "solid"});
      memory.require(label_bytes += diagram.arrows.back().label.capacity());
    }
  }
  return diagram.to_dot(limits);
}

}  // namespace vecgame
