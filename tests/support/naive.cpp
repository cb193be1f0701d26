#include "tests/support/naive.hpp"

#include <algorithm>
#include <map>
#include <vector>

namespace vecgame::testing {

Outcome naive_outcome(const Game& game, const Position& start, std::size_t bound, bool misere) {
  std::vector<Position> positions{start};
  std::map<Position, std::size_t> numbers{{start, 0}};
  std::vector<std::vector<std::size_t>> children;
  while (children.size() < positions.size() && positions.size() < bound) {
    std::vector<std::size_t> options;
    for (Position next : game.tuples()) {
      for (std::size_t i = 0; i < next.size(); ++i) next[i] += positions[children.size()][i];
      if (std::ranges::min(next) < 0) continue;
      const auto [entry, is_new] = numbers.try_emplace(next, positions.size());
      if (is_new) positions.push_back(next);
      options.push_back(entry->second);
    }
    children.push_back(options);
  }

  std::vector<Outcome> outcomes(positions.size(), Outcome::undecided);
  const auto repeat_until_stable = [&](Outcome from, const auto& rule) {
    for (bool changed = true; changed;) {
      changed = false;
      for (std::size_t node = children.size(); node-- > 0;) {
        if (outcomes[node] != from) continue;
        outcomes[node] = rule(children[node]);
        changed = changed || outcomes[node] != from;
      }
    }
  };
  const auto is = [&](Outcome outcome) {
    return [&outcomes, outcome](std::size_t node) { return outcomes[node] == outcome; };
  };
  repeat_until_stable(Outcome::undecided, [&](const auto& options) {
    if (options.empty()) return misere ? Outcome::win : Outcome::loss;
    if (std::ranges::any_of(options, is(Outcome::loss))) return Outcome::win;
    return std::ranges::all_of(options, is(Outcome::win)) ? Outcome::loss : Outcome::undecided;
  });
  // What is left is drawn, unless it can reach a position whose moves were never listed.
  for (std::size_t node = 0; node < children.size(); ++node) {
    if (outcomes[node] == Outcome::undecided) outcomes[node] = Outcome::draw;
  }
  repeat_until_stable(Outcome::draw, [&](const auto& options) {
    return std::ranges::any_of(options, is(Outcome::undecided)) ? Outcome::undecided
                                                                : Outcome::draw;
  });
  return outcomes[0];
}

Outcome naive_outcome(const Game& game, std::int64_t n, std::size_t bound) {
  Position start(game.dimension());
  start[0] = n;
  return naive_outcome(game, start, bound);
}

int pick(std::mt19937& random, int low, int high) {
  return low + static_cast<int>(random() % (high - low + 1));
}

Game random_game(std::mt19937& random, int most_coordinates) {
  const std::size_t dimension = pick(random, 1, most_coordinates);
  std::vector<Tuple> tuples(pick(random, 1, 6), Tuple(dimension));
  for (Tuple& tuple : tuples) {
    for (auto& entry : tuple) entry = pick(random, -2, 2);
    tuple[pick(random, 0, static_cast<int>(dimension) - 1)] = pick(random, -3, -1);
  }
  for (auto& entry : tuples[0]) entry = pick(random, 0, 2);
  tuples[0][0] = pick(random, -2, -1);
  return {std::vector<std::string>(dimension), tuples};
}

}  // namespace vecgame::testing
