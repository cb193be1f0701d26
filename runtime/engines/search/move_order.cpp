#include "runtime/engines/search/move_order.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <tuple>

namespace vecgame {
namespace {

// Counting replies costs a pass over the index for each move, which a huge game does not repay.
constexpr std::size_t max_counting_cost = std::size_t{1} << 22;

}  // namespace

OrderedMoves order_moves(const MoveIndex& index, const Position& position, bool misere) {
  const std::vector<Tuple>& tuples = index.game().tuples();
  OrderedMoves options{.moves = index.legal_moves(position)};
  if (options.moves.empty()) return {misere ? Outcome::win : Outcome::loss};

  const bool count_replies = options.moves.size() * tuples.size() <= max_counting_cost;
  // Ties go by the tuple itself, so that the order of the rows in a file changes nothing.
  std::vector<std::tuple<std::size_t, double, Move>> ranked;
  for (const Move move : options.moves) {
    const Tuple& tuple = tuples[move];
    const std::size_t replies = count_replies ? index.estimate_moves(after(position, tuple)) : 1;
    if (replies == 0 && !misere) return {.at_once = Outcome::win, .ranked = ranked.size() + 1};
    ranked.emplace_back(replies, std::accumulate(tuple.begin(), tuple.end(), 0.0), move);
  }
  std::ranges::sort(ranked, std::greater{}, [&](const auto& entry) {
    return std::tie(std::get<0>(entry), std::get<1>(entry), tuples[std::get<2>(entry)]);
  });
  std::ranges::transform(ranked, options.moves.begin(),
                         [](const auto& entry) { return std::get<2>(entry); });
  options.ranked = ranked.size();
  return options;
}

}  // namespace vecgame
