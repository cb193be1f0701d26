#include "interface/report/graphs/position_picture.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "interface/report/graphs/diagram.hpp"
#include "interface/report/graphs/symbols.hpp"
#include "runtime/tools/play/advisor.hpp"

namespace vecgame {
namespace {

// The shape tells whose turn it is, and the fill whether that player wins. Words tell both again.
DotWriter::Attributes position_look(const std::string& text, Outcome outcome, ByPlayer<bool> turn,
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

// The search may fill all the memory that it is given, so a share is kept back for the picture.
Budget search_share(const Budget& budget) {
  return budget.with_at_most_memory(budget.free_memory() / 8 * 7);
}

class Picture {
 public:
  Picture(const NamedGame& named, const Starts& starts, bool misere, const GraphLimits& limits)
      : named_(named),
        limits_(limits),
        memory_(limits.budget),
        advisor_(named.game, search_share(limits.budget), misere),
        graph_(named.game, false),
        start_count_(starts.box.size()) {
    for (const std::string& label : named.game.labels()) ++label_uses_[label];
    for (std::size_t number = 0; number < start_count_; ++number) {
      const Position start = starts.played(starts.box.at(number));
      graph_.add(start);
      outcomes_.push_back(advisor_.outcome(start));
      check_budget();
    }
  }

  void grow(Moves which, std::size_t max_nodes) {
    for (PositionGraph::NodeNumber number = 0; number < graph_.nodes().size(); ++number) {
      const Position position = graph_.nodes()[number].position;
      std::vector<Move> moves = moves_to_draw(position, outcomes_[number], which);
      const std::size_t room = max_nodes - graph_.nodes().size();
      std::size_t arrivals = 0;
      const std::size_t left_out = std::erase_if(moves, [&](Move move) {
        check_budget(std::uint64_t{arrivals} * position.size() * sizeof(std::int64_t));
        if (graph_.find(after(position, named_.game.tuples()[move]))) return false;
        if (arrivals == room) return true;
        ++arrivals;
        return false;
      });
      arrow_count_ += moves.size();
      limits_.check_arrows(arrow_count_);
      graph_.expand(number, moves, left_out == 0);
      while (outcomes_.size() < graph_.nodes().size()) {
        outcomes_.push_back(advisor_.side_outcome(graph_.nodes()[outcomes_.size()].position));
      }
    }
  }

  PositionPicture finish() {
    const auto& nodes = graph_.nodes();
    const bool is_cut = !std::ranges::all_of(nodes, &PositionGraph::Node::has_all_moves);
    const std::vector<ByPlayer<bool>> turns = find_turns();
    Diagram diagram{.name = "positions", .legend = legend(turns, is_cut)};
    check_budget();
    diagram.arrows.reserve(arrow_count_);
    std::uint64_t label_bytes = 0;
    for (std::size_t number = 0; number < nodes.size(); ++number) {
      check_budget(label_bytes);
      const PositionGraph::Node& node = nodes[number];
      diagram.add(std::to_string(number),
                  position_look(named_.position_text(node.position), outcomes_[number],
                                turns[number], number < start_count_, !node.has_all_moves));
      for (const auto [move, target] : node.edges) {
        const bool wins = outcomes_[target] == Outcome::loss;
        diagram.arrows.push_back({number, target, caption(node.position, move),
                                  wins ? "black" : palette::grey, wins ? "bold" : "solid"});
        label_bytes += diagram.arrows.back().label.capacity();
        check_budget(label_bytes);
      }
    }
    return {diagram.to_dot(limits_), is_cut, lacks_a_move_ || has(Outcome::undecided)};
  }

 private:
  // Reserves the graph, its arrows and `more` bytes. The search stops when the time is up, but the
  // picture of what it found then gets the budget's grace, once.
  void check_budget(std::uint64_t more = 0) {
    memory_.require(graph_.bytes() + std::uint64_t{arrow_count_} * sizeof(Diagram::Arrow) + more);
    if (limits_.budget.expired() == Limit::none) return;
    if (std::exchange(has_had_grace_, true)) limits_.budget.check();
    limits_.budget = limits_.budget.with_grace();
  }

  std::vector<Move> moves_to_draw(const Position& position, Outcome outcome, Moves which) {
    if (which == Moves::all || outcome == Outcome::loss) {
      return advisor_.index().legal_moves(position);
    }
    std::vector<Move> moves;
    if (outcome == Outcome::draw) {
      for (const Choice choice : advisor_.choices(position)) {
        if (choice.outcome == Outcome::draw) moves.push_back(choice.move);
      }
    } else if (outcome == Outcome::win && !advisor_.index().legal_moves(position).empty()) {
      if (const auto move = advisor_.best_move(position)) moves.push_back(*move);
      lacks_a_move_ = lacks_a_move_ || moves.empty();
    }
    return moves;
  }

  bool has(Outcome outcome) const { return std::ranges::count(outcomes_, outcome) > 0; }

  // Who may come to move at each position, along the moves that are drawn.
  std::vector<ByPlayer<bool>> find_turns() const {
    const auto& nodes = graph_.nodes();
    std::vector<ByPlayer<bool>> turns(nodes.size());
    std::vector<std::pair<std::size_t, Player>> waiting;
    for (std::size_t number = 0; number < start_count_; ++number) {
      const StateNames::Entry* entry = named_.states.find(nodes[number].position);
      const bool is_second = entry != nullptr && entry->mover == name_of(Player::second);
      waiting.emplace_back(number, is_second ? Player::second : Player::first);
    }
    while (!waiting.empty()) {
      const auto [number, player] = waiting.back();
      waiting.pop_back();
      if (std::exchange(turns[number][player], true)) continue;
      for (const auto edge : nodes[number].edges)
        waiting.emplace_back(edge.target, opponent(player));
    }
    return turns;
  }

  // A rule needs no state's name in its own state. A label that moves share needs the tuple.
  std::string caption(const Position& position, Move move) const {
    constexpr std::size_t width = 30;
    const std::string text = named_.move_text(move);
    if (const StateNames::Entry* entry = named_.states.find(position)) {
      const std::string prefix = entry->state + ": ";
      return wrapped(text.substr(text.starts_with(prefix) ? prefix.size() : 0), width);
    }
    const std::string tuple = tuple_text(named_.game.tuples()[move]);
    const bool is_shared =
        named_.states.by_code.empty() && label_uses_.at(named_.game.labels()[move]) > 1;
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

  const NamedGame& named_;
  GraphLimits limits_;
  Reservation memory_;
  Advisor advisor_;
  std::map<std::string_view, std::size_t> label_uses_;
  PositionGraph graph_;
  std::size_t start_count_;
  std::vector<Outcome> outcomes_;
  std::size_t arrow_count_ = 0;
  bool lacks_a_move_ = false;
  bool has_had_grace_ = false;
};

}  // namespace

PositionPicture draw_positions(const NamedGame& named, const Starts& starts, bool misere,
                               Moves moves, std::size_t nodes, const GraphLimits& limits) try {
  Picture picture(named, starts, misere, limits);
  picture.grow(moves, nodes);
  return picture.finish();
} catch (const OutOfReach&) {
  // If a grace ran out, the reason is whatever ended the time before it.
  limits.budget.check();
  throw;
}

}  // namespace vecgame
