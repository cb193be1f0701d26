#include "interface/report/graphs/position_picture.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "interface/report/graphs/diagram.hpp"
#include "interface/report/graphs/symbols.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {
namespace {

// The shape tells whose turn it is, and the fill whether that player wins. Words tell both again.
DotWriter::Attributes position_attributes(const std::string& text, Outcome outcome,
                                          ByPlayer<bool> turn, bool is_start, bool is_cut) {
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

class PositionPicture {
 public:
  PositionPicture(const Game& game, const SolvedPositions& positions)
      : game_(game),
        nodes_(positions.nodes),
        outcomes_(positions.outcomes),
        start_count_(positions.start_count) {
    for (const std::string& label : game.labels()) ++label_uses_[label];
  }

  std::string to_dot(const GraphLimits& limits) const {
    const bool is_cut = !std::ranges::all_of(nodes_, &PositionGraph::Node::has_all_moves);
    const std::vector<ByPlayer<bool>> turns = find_turns();
    Diagram diagram{.name = "positions", .legend = legend(turns, is_cut)};
    Reservation memory(limits.budget);
    std::uint64_t label_bytes = 0;
    for (std::size_t number = 0; number < nodes_.size(); ++number) {
      const PositionGraph::Node& node = nodes_[number];
      diagram.add(std::to_string(number),
                  position_attributes(position_text(game_, node.position), outcomes_[number],
                                      turns[number], number < start_count_, !node.has_all_moves));
      for (const auto [move, target] : node.edges) {
        limits.budget.check();
        const bool wins = outcomes_[target] == Outcome::loss;
        diagram.arrows.push_back({number, target, caption(node.position, move),
                                  wins ? "black" : palette::grey, wins ? "bold" : "solid"});
        memory.require(label_bytes += diagram.arrows.back().label.capacity());
      }
    }
    return diagram.to_dot(limits);
  }

 private:
  bool has(Outcome outcome) const { return std::ranges::count(outcomes_, outcome) > 0; }

  // Who may come to move at each position, along the moves that are drawn.
  std::vector<ByPlayer<bool>> find_turns() const {
    std::vector<ByPlayer<bool>> turns(nodes_.size());
    std::vector<std::pair<std::size_t, Player>> waiting;
    for (std::size_t number = 0; number < start_count_; ++number) {
      const StateNames::Entry* entry = states_of(game_).find(nodes_[number].position);
      const bool is_second = entry != nullptr && entry->mover == name_of(Player::second);
      waiting.emplace_back(number, is_second ? Player::second : Player::first);
    }
    while (!waiting.empty()) {
      const auto [number, player] = waiting.back();
      waiting.pop_back();
      if (std::exchange(turns[number][player], true)) continue;
      for (const auto edge : nodes_[number].edges)
        waiting.emplace_back(edge.target, opponent(player));
    }
    return turns;
  }

  // The label of a move, without the name of the state that it leaves. If several moves have that
  // label, the tuple is added to tell them apart.
  std::string caption(const Position& position, Move move) const {
    constexpr std::size_t width = 30;
    const std::string text = move_text(game_, move);
    if (const StateNames::Entry* entry = states_of(game_).find(position)) {
      const std::string prefix = entry->state + ": ";
      return wrapped(text.substr(text.starts_with(prefix) ? prefix.size() : 0), width);
    }
    const std::string tuple = tuple_text(game_.tuples()[move]);
    const bool is_shared =
        states_of(game_).by_code.empty() && label_uses_.at(game_.labels()[move]) > 1;
    if (!is_shared || text.find(tuple) != std::string::npos) return wrapped(text, width);
    return wrapped(text, width) + "\n" + wrapped(tuple, 2 * width);
  }

  std::vector<std::string> legend(const std::vector<ByPlayer<bool>>& turns, bool is_cut) const {
    std::vector<std::string> lines{
        turn_legend(turns),
        fmt::format("W, shaded: the player to move wins.   L: loses.{}{}",
                    has(Outcome::draw) ? "   D: a draw." : "",
                    has(Outcome::undecided) ? "   ?: undecided." : ""),
        "A double outline is a start.   A thick arrow is a winning move."};
    if (is_cut) lines.emplace_back("A dashed position has more moves than are shown.");
    return lines;
  }

  const Game& game_;
  const std::vector<PositionGraph::Node>& nodes_;
  const std::vector<Outcome>& outcomes_;
  std::size_t start_count_;
  std::map<std::string_view, std::size_t> label_uses_;
};

}  // namespace

std::string draw_positions(const Game& game, const SolvedPositions& positions,
                           const GraphLimits& limits) {
  return PositionPicture(game, positions).to_dot(limits);
}

}  // namespace vecgame
