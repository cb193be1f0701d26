#include "runtime/engines/search/strategy.hpp"

#include <algorithm>

namespace vecgame {
namespace {

// A move that may be quicker than a known win is worth a search of only this many positions.
constexpr std::uint64_t side_search = 20'000;
// Searching this many positions counts as one of the `thorough_positions`.
constexpr std::uint64_t work_per_position = 16;

constexpr double work_per_move = 350;

}  // namespace

Strategy::Strategy(Search& search, std::uint64_t thorough_positions, std::optional<Move> shunned)
    : search_(search),
      thorough_positions_(thorough_positions),
      shunned_(shunned),
      graph_(search.game(), search.is_misere()),
      memory_(search.budget()) {}

Limit Strategy::cover(const std::vector<Position>& starts) {
  for (const Position& start : starts) {
    const Outcome outcome = search_.solve(start);
    if (outcome == Outcome::undecided) return search_.limit();
    if (outcome == Outcome::draw) continue;
    graph_.add(start);
    is_won_.resize(graph_.nodes().size(), outcome == Outcome::win);
  }

  const Budget& budget = search_.budget();
  for (; expanded_ < graph_.nodes().size(); ++expanded_) {
    if (!memory_.resize(graph_.bytes())) return Limit::memory;
    const Position& position = graph_.nodes()[expanded_].position;
    std::vector<Move> moves = search_.index().legal_moves(position);
    const std::size_t legal_count = moves.size();
    const bool is_won = is_won_[expanded_];
    const bool lists_all = !is_won || moves.empty();
    if (!lists_all) moves = winning_moves(position, moves);
    budget.charge(work_per_move * static_cast<double>(legal_count + 1));
    // A list that a limit has cut short would leave a gap for good.
    if (const Limit limit = budget.expired(); limit != Limit::none) return limit;
    if (!is_won && shunned_ && moves.size() > 1) std::erase(moves, *shunned_);
    graph_.expand(expanded_, moves, lists_all);
    is_won_.resize(graph_.nodes().size(), !is_won);
  }
  if (const Limit limit = budget.expired(); limit != Limit::none) return limit;
  graph_.settle();
  // Only a table that was emptied for lack of memory can leave a gap.
  const bool is_whole = std::ranges::none_of(
      graph_.nodes(), [](const auto& node) { return node.outcome == Outcome::undecided; });
  return is_whole ? Limit::none : Limit::memory;
}

std::vector<Move> Strategy::winning_moves(const Position& position,
                                          const std::vector<Move>& legal) {
  const auto child = [&](Move move) { return after(position, search_.game().tuples()[move]); };
  search_.solve(position);
  std::vector<Move> winning;
  for (const Move move : legal) {
    if (search_.budget().expired() != Limit::none) break;
    Outcome outcome = search_.known(child(move));
    if (outcome == Outcome::undecided && thorough_positions_ > 0) {
      const std::uint64_t before = search_.work().positions;
      outcome = search_.solve(child(move), side_search);
      thorough_positions_ -=
          std::min(thorough_positions_, (search_.work().positions - before) / work_per_position);
    }
    // The search does not look up a position that has no move, nor widen its fields for one.
    if (outcome == Outcome::undecided && !search_.is_misere() &&
        search_.index().legal_moves(child(move)).empty()) {
      outcome = Outcome::loss;
    }
    if (outcome == Outcome::loss) winning.push_back(move);
  }
  if (thorough_positions_ > 0) --thorough_positions_;
  return winning;
}

std::vector<PositionGraph::Edge> Strategy::best_edges(PositionGraph::NodeNumber number) const {
  const PositionGraph::Node& node = graph_.nodes()[number];
  std::vector<PositionGraph::Edge> best = node.edges;
  std::erase_if(
      best, [&](const auto& edge) { return graph_.nodes()[edge.target].plies + 1 != node.plies; });
  return best;
}

}  // namespace vecgame
