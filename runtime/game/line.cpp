#include <algorithm>
#include <utility>

#include <vecgame/line.hpp>

#include "runtime/game/moves.hpp"

namespace vecgame {
namespace {

constexpr std::size_t max_folded_period = 64;
constexpr std::size_t least_folded_plies = 6;

}  // namespace

void FoldedMoves::append_folding(const std::vector<Move>& plain) {
  for (auto first = plain.begin(); first != plain.end();) {
    std::ptrdiff_t best_period = 1;
    std::ptrdiff_t best_saving = 0;
    // Even periods keep each move with its player.
    for (std::ptrdiff_t period = 2;
         period <= std::min<std::ptrdiff_t>(max_folded_period, plain.end() - first); period += 2) {
      const std::ptrdiff_t again =
          std::mismatch(first + period, plain.end(), first).first - first - period;
      const std::ptrdiff_t saving = again / period * period;
      if (saving <= best_saving || std::cmp_less(saving, least_folded_plies)) continue;
      best_period = period;
      best_saving = saving;
    }
    const std::size_t start = moves.size();
    moves.insert(moves.end(), first, first + best_period);
    if (best_saving > 0)
      repeats.push_back(
          {start, moves.size(), static_cast<std::uint64_t>(best_saving / best_period)});
    first += best_period + best_saving;
  }
}

std::vector<Move> FoldedMoves::unfolded() const {
  std::vector<Move> plain;
  std::vector<std::size_t> places;  // of each written move
  auto repeat = repeats.begin();
  for (const Move move : moves) {
    places.push_back(plain.size());
    plain.push_back(move);
    for (; repeat != repeats.end() && repeat->end == places.size(); ++repeat) {
      const std::size_t length = plain.size() - places[repeat->first];
      for (std::uint64_t i = 0; i < repeat->times * length; ++i)
        plain.push_back(Move(plain[plain.size() - length]));
    }
  }
  return plain;
}

Moment walk(
    const Game& game, Position start, const FoldedMoves& play,
    const std::function<void(std::size_t index, const Moment&)>& on_move,
    const std::function<void(const Repeat&, const BigInt& first, const Moment&)>& on_repeat) {
  std::vector<std::uint32_t> openings(play.moves.size());
  for (const Repeat& repeat : play.repeats) ++openings[repeat.first];
  std::vector<Moment> open;
  Moment now{0, std::move(start)};
  auto repeat = play.repeats.begin();
  for (std::size_t index = 0; index < play.moves.size(); ++index) {
    open.insert(open.end(), openings[index], now);
    on_move(index, now);
    now.position = after(std::move(now.position), game.tuples()[play.moves[index]]);
    ++now.plies;
    for (; repeat != play.repeats.end() && repeat->end == index + 1; ++repeat, open.pop_back()) {
      const Moment& then = open.back();
      on_repeat(*repeat, then.plies, now);
      now.plies += (now.plies - then.plies) * repeat->times;
      for (std::size_t i = 0; i < now.position.size(); ++i)
        now.position[i] +=
            (now.position[i] - then.position[i]) * static_cast<std::int64_t>(repeat->times);
    }
  }
  return now;
}

std::vector<NearMiss> near_misses(const Game& game, const Position& position) {
  std::vector<NearMiss> misses;
  for (Move move = 0; move < game.tuples().size(); ++move) {
    const Tuple& tuple = game.tuples()[move];
    NearMiss miss{};
    int faults = 0;
    for (std::size_t i = 0; i < tuple.size() && faults < 2; ++i) {
      if (position[i] >= -tuple[i]) continue;
      miss = {move, i, -tuple[i] - position[i]};
      ++faults;
    }
    if (faults == 1) misses.push_back(miss);
  }
  return misses;
}

}  // namespace vecgame
