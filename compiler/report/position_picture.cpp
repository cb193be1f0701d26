#include "compiler/report/position_picture.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "compiler/report/dot.hpp"

namespace vecgame {
namespace {

// Longer labels would bury the picture, so they become tooltips only.
constexpr std::size_t max_edge_label = 18;

// Shape and letter tell the outcomes apart without colour.
DotWriter::Attributes node_style(Outcome outcome, const std::string& text, bool is_start,
                                 bool is_cut) {
  struct Look {
    const char* shape;
    const char* line;
    const char* fill;
  };
  Look look{"note", palette::grey, "white"};
  if (outcome == Outcome::win) look = {"box", palette::blue, palette::pale_blue};
  if (outcome == Outcome::loss) look = {"ellipse", palette::orange, palette::pale_orange};
  if (outcome == Outcome::draw) look = {"octagon", palette::grey, palette::pale_grey};
  return {{"label", fmt::format("{}\n{}", text, static_cast<char>(outcome))},
          {"shape", look.shape},
          {"color", look.line},
          {"fillcolor", look.fill},
          {"style", is_cut ? "filled,dashed" : "filled"},
          {"margin", outcome == Outcome::win ? "0.08,0.04" : "0.02,0.01"},
          {"peripheries", is_start ? "2" : "1"}};
}

class Picture {
 public:
  Picture(const NamedGame& named, Advisor& advisor, const std::vector<Position>& starts)
      : named_(named), advisor_(advisor), graph_(named.game, false), start_count_(starts.size()) {
    for (const Position& start : starts) {
      graph_.add(start);
      outcomes_.push_back(advisor.outcome(start));
    }
  }

  void grow(Moves which, std::size_t max_nodes) {
    for (PositionGraph::NodeNumber number = 0; number < graph_.nodes().size(); ++number) {
      const Position position = graph_.nodes()[number].position;
      std::vector<Move> moves = moves_to_draw(position, outcomes_[number], which);
      std::size_t room = max_nodes - graph_.nodes().size();
      const std::size_t left_out = std::erase_if(moves, [&](Move move) {
        if (graph_.find(after(position, named_.game.tuples()[move]))) return false;
        if (room == 0) return true;
        --room;
        return false;
      });
      graph_.expand(number, moves, left_out == 0);
      while (outcomes_.size() < graph_.nodes().size()) {
        outcomes_.push_back(advisor_.side_outcome(graph_.nodes()[outcomes_.size()].position));
      }
    }
  }

  PositionPicture finish() const {
    const auto& nodes = graph_.nodes();
    const bool is_cut = !std::ranges::all_of(nodes, &PositionGraph::Node::has_all_moves);
    const bool has_labels = std::ranges::all_of(nodes, [&](const auto& node) {
      return std::ranges::all_of(node.edges, [&](const auto& edge) {
        return named_.move_text(edge.move).size() <= max_edge_label;
      });
    });
    DotWriter dot("positions", {{"label", legend(is_cut)},
                                {"fontcolor", palette::grey},
                                {"nodesep", "0.25"},
                                {"ranksep", "0.3"}});
    for (std::size_t number = 0; number < nodes.size(); ++number) {
      const std::string name = std::to_string(number);
      dot.node(name, node_style(outcomes_[number], named_.position_text(nodes[number].position),
                                number < start_count_, !nodes[number].has_all_moves));
      for (const auto [move, target] : nodes[number].edges) {
        const bool wins = outcomes_[target] == Outcome::loss;
        dot.edge(name, std::to_string(target),
                 {{has_labels ? "label" : "tooltip", " " + named_.move_text(move)},
                  {"color", wins ? palette::blue : palette::grey},
                  {"penwidth", wins ? "2.2" : "0.8"}});
      }
    }
    return {dot.finish(), is_cut, lacks_a_move_ || has(Outcome::undecided)};
  }

 private:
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

  std::string legend(bool is_cut) const {
    return fmt::format(
        "\nW: the player to move wins.  L: loses.{}{}\nA thick arrow is a winning move.{}",
        has(Outcome::draw) ? "  D: a draw." : "", has(Outcome::undecided) ? "  ?: undecided." : "",
        is_cut ? "\nA dashed position has more moves than are shown." : "");
  }

  const NamedGame& named_;
  Advisor& advisor_;
  PositionGraph graph_;
  std::size_t start_count_;
  std::vector<Outcome> outcomes_;
  bool lacks_a_move_ = false;
};

}  // namespace

PositionPicture draw_positions(const NamedGame& named, Advisor& advisor,
                               const std::vector<Position>& starts, Moves moves,
                               std::size_t max_nodes) {
  Picture picture(named, advisor, starts);
  picture.grow(moves, max_nodes);
  return picture.finish();
}

}  // namespace vecgame
