#include <vecgame/line.hpp>

namespace vecgame {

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
