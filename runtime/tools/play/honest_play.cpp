#include "runtime/tools/play/honest_play.hpp"

#include <algorithm>
#include <utility>

namespace vecgame {
namespace {

using Role = StateNames::Role;

// Loops that are played here are not leapt, and could last as long as the input is large.
constexpr std::size_t max_honest_plies = 1'000'000;

// Keeps the whole turns with which the line starts, and returns the position after them.
Position cut_at_first_cheat(const Game& game, Line& line, const Budget& budget) {
  std::vector<Move>& moves = line.play.moves;
  std::optional<std::pair<std::size_t, Position>> cut;
  const Moment end = walk(
      game, line.start, line.play,
      [&](std::size_t index, const Moment& moment) {
        budget.check();
        if (cut || has_role(game, moment.position, Role::referee)) return;
        const std::vector<Turn> turns = honest_turns(game, moment.position);
        if (std::ranges::none_of(turns,
                                 [&](const Turn& turn) { return turn.plies[0] == moves[index]; }))
          cut.emplace(index, moment.position);
      },
      [](const auto&... /*repeat*/) {});
  if (!cut) return end.position;
  moves.resize(cut->first);
  std::erase_if(line.play.repeats, [&](const Repeat& repeat) { return repeat.end > moves.size(); });
  return cut->second;
}

}  // namespace

std::optional<Line> honest_line(const Game& game, Guide& guide, const Position& start,
                                const Budget& budget) try {
  Line line{guide.outcome(start), start};
  if (line.outcome == Outcome::undecided) return std::nullopt;
  Position position = start;
  // A cheat loses, so a draw has none. Leaps cheat only when all else is refuted, outside any loop.
  if (line.outcome == Outcome::draw || guide.engine() != Engine::search) {
    line = guide.best_line(start);
    if (line.end == Line::End::repeat) return line;
    if (line.end != Line::End::no_move) return std::nullopt;
    position = cut_at_first_cheat(game, line, budget);
  }
  std::vector<Move> moves;
  for (std::vector<Turn> turns; !(turns = honest_turns(game, position)).empty();) {
    budget.check();
    const std::optional<Move> best = guide.best_move(position);
    if (!best || moves.size() > max_honest_plies) return std::nullopt;
    const Turn& turn = turn_of(turns, *best);
    if (turn.plies[0] != *best && guide.outcome(position) != Outcome::loss) return std::nullopt;
    moves.insert(moves.end(), turn.plies.begin(), turn.plies.end());
    position = turn.result;
  }
  if (is_too_large(position)) return std::nullopt;
  line.play.append_folding(moves);
  return line;
} catch (const OutOfReach&) {
  return std::nullopt;
}

}  // namespace vecgame
