#include "runtime/play/line.hpp"

#include <algorithm>

#include <boost/unordered/unordered_flat_set.hpp>

namespace vecgame {
namespace {

constexpr std::size_t max_endless_plies = 1000;

constexpr std::size_t max_period = 64;
constexpr std::size_t least_folded_plies = 6;

}  // namespace

Line best_line(Advisor& advisor, const Position& start) {
  Line line{advisor.outcome(start), {start}};
  boost::unordered_flat_set<Position> seen;
  Reservation memory(advisor.search().budget());
  while (line.outcome != Outcome::undecided) {
    const Position& position = line.positions.back();
    // Each position may stand in the line and in `seen`, while either doubles.
    if (!memory.resize(std::uint64_t{line.positions.size()} * (128 + 16 * start.size()))) {
      line.limit = Limit::memory;
      break;
    }
    if (line.outcome == Outcome::draw && !seen.insert(position).second) {
      line.end = Line::End::repeat;
      return line;
    }
    if (advisor.search().is_endless() &&
        (line.moves.size() == max_endless_plies || is_too_large(position))) {
      line.end = Line::End::endless;
      return line;
    }
    if (advisor.index().legal_moves(position).empty()) return line;
    const std::optional<Move> move = advisor.best_move(position);
    if (!move) break;
    line.moves.push_back(*move);
    line.positions.push_back(after(position, advisor.index().game().tuples()[*move]));
  }
  line.end = Line::End::undecided;
  if (line.limit == Limit::none) line.limit = advisor.limit();
  return line;
}

std::vector<Loop> find_loops(const std::vector<Move>& moves) {
  std::vector<Loop> loops;
  for (std::size_t first = 0; first < moves.size();) {
    Loop best{first, 1, 1};
    const auto folded = [](const Loop& loop) { return loop.period * (loop.times - 1); };
    // Even periods keep each move with its player.
    for (std::size_t period = 2; period <= max_period && first + period <= moves.size();
         period += 2) {
      const auto begin = moves.begin() + static_cast<std::ptrdiff_t>(first);
      const auto again = begin + static_cast<std::ptrdiff_t>(period);
      const std::size_t repeated = std::mismatch(again, moves.end(), begin).first - again;
      const Loop loop{first, period, repeated / period + 1};
      if (folded(loop) > folded(best)) best = loop;
    }
    if (folded(best) < least_folded_plies) {
      ++first;
    } else {
      loops.push_back(best);
      first += best.period * best.times;
    }
  }
  return loops;
}

}  // namespace vecgame
