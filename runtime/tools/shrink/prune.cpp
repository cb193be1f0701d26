#include "runtime/tools/shrink/prune.hpp"

#include <iterator>

namespace vecgame {
namespace {

template <class Item>
std::vector<Item> without(std::vector<Item> items, std::size_t index) {
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
  return items;
}

Game without_tuple(const Game& game, std::size_t row) {
  return {game.coordinates(), without(game.tuples(), row), without(game.labels(), row)};
}

Game without_coordinate(const Game& game, std::size_t column) {
  std::vector<Tuple> tuples = game.tuples();
  for (Tuple& tuple : tuples) tuple = without(std::move(tuple), column);
  return {without(game.coordinates(), column), std::move(tuples), game.labels()};
}

}  // namespace

// From the last, since a compiled game ends with its punishments, of which many are never needed.
void prune(const Game& game, const std::function<bool(const Game&)>& is_right,
           const Budget& budget) {
  Game best = game;
  for (bool has_shrunk = true; has_shrunk;) {
    has_shrunk = false;
    const auto offer = [&](Game smaller) {
      if (!is_right(smaller)) return;
      best = std::move(smaller);
      has_shrunk = true;
    };
    for (std::size_t row = best.tuples().size();
         row-- > 0 && best.tuples().size() > 1 && budget.expired() == Limit::none;)
      offer(without_tuple(best, row));
    for (std::size_t column = best.dimension(); column-- > 1 && budget.expired() == Limit::none;)
      offer(without_coordinate(best, column));
  }
}

}  // namespace vecgame
