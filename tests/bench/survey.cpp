// The survey of docs/periods.md in C++, to time its Python against. Both print the same.
#include <algorithm>
#include <iostream>
#include <set>

#include <vecgame/period.hpp>

using namespace vecgame;

namespace {

// One of each pair of mirror images.
std::set<std::vector<Tuple>> three_move_games(int most) {
  std::vector<Tuple> moves;
  for (int x = -most; x <= 0; ++x) {
    for (int y = -most; y <= 0 && x + y < 0; ++y) moves.push_back({x, y});
  }
  std::set<std::vector<Tuple>> games;
  for (auto a = moves.begin(); a != moves.end(); ++a) {
    for (auto b = a + 1; b != moves.end(); ++b) {
      for (auto c = b + 1; c != moves.end(); ++c) {
        std::vector game{*a, *b, *c}, mirror = game;
        for (Tuple& move : mirror) std::swap(move[0], move[1]);
        std::sort(mirror.begin(), mirror.end());
        games.insert(std::min(game, mirror));
      }
    }
  }
  return games;
}

}  // namespace

int main() {
  const auto games = three_move_games(5);
  for (const auto& [mode, name] : {std::pair{PeriodMode::normal, "normal"},
                                   {PeriodMode::misere, "misere"},
                                   {PeriodMode::values, "values"}}) {
    std::size_t proved = 0, rays = 0;
    std::uint64_t positions = 0;
    for (const auto& moves : games) {
      const Period found = period(Game({"x", "y"}, moves), {mode});
      if (found.verdict == Proof::Verdict::proved) ++proved;
      rays = std::max(rays, found.rays.size());
      positions = std::max(positions, found.positions);
    }
    std::cout << name << ": " << proved << " of " << games.size() << " proved, with at most "
              << rays << " rays and " << positions << " positions\n";
  }
}
