#include "compiler/encode/table.hpp"

#include <utility>

#include <fmt/format.h>

#include "runtime/game/size.hpp"

namespace vecgame {

Game table_game(const Statement& statement, std::int64_t last, const Budget& budget) {
  check_game_size(2, static_cast<std::uint64_t>(last));
  std::vector<Tuple> tuples;
  std::vector<std::string> labels;
  for (std::int64_t n = 1; n <= last; ++n) {
    budget.check();
    if (statement.at({n}, budget) != true) continue;
    tuples.push_back({-n, 1});
    labels.push_back(fmt::format("claim that n = {}", n));
  }
  for (std::int64_t rest = 1; rest <= last; ++rest) {
    tuples.push_back({-rest, -1});
    labels.push_back(fmt::format("take the remaining {}", rest));
  }
  Game game({"n", "claims"}, std::move(tuples), std::move(labels));
  if (statement.claim) statement.claim->state_in(game);
  game.range = {1, last};
  return game;
}

}  // namespace vecgame
