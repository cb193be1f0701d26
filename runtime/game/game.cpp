#include <algorithm>
#include <utility>

#include <boost/unordered/unordered_flat_set.hpp>
#include <fmt/format.h>
#include <vecgame/game.hpp>

#include "runtime/game/size.hpp"
#include "runtime/game/values.hpp"

namespace vecgame {

void check_game_size(std::uint64_t coordinates, std::uint64_t tuples) {
  if (coordinates > max_coordinates) {
    throw Error(
        fmt::format("the game has {} coordinates; the limit is {}", coordinates, max_coordinates));
  }
  if (tuples > max_tuples) {
    throw Error(fmt::format("the game has more than {} tuples, which is the limit", max_tuples));
  }
  if (coordinates * tuples > max_entries) {
    throw Error(
        fmt::format("the game has more than {} entries (k times the number of tuples), "
                    "which is the limit",
                    max_entries));
  }
}

Game::Game(std::vector<std::string> coordinates, std::vector<Tuple> tuples,
           std::vector<std::string> labels)
    : coordinates_(std::move(coordinates)) {
  if (coordinates_.empty()) throw Error("a game needs at least one coordinate");
  check_game_size(dimension(), tuples.size());
  if (!labels.empty() && labels.size() != tuples.size()) {
    throw Error(fmt::format("there are {} labels for {} tuples", labels.size(), tuples.size()));
  }
  labels.resize(tuples.size());

  boost::unordered_flat_set<std::string> names;
  for (std::size_t column = 0; column < dimension(); ++column) {
    std::string& name = coordinates_[column];
    if (name.empty()) name = fmt::format("x{}", column + 1);
    if (!names.insert(name).second)
      throw Error(fmt::format("two coordinates are named '{}'", name));
  }

  // A moved vector keeps its buffer, so the spans stay valid.
  boost::unordered_flat_set<Values, SameValues, SameValues> seen;
  for (std::size_t row = 0; row < tuples.size(); ++row) {
    Tuple& tuple = tuples[row];
    if (tuple.size() != dimension()) {
      throw Error(fmt::format("tuple {} has {} entries, but the game has {} coordinates", row + 1,
                              tuple.size(), dimension()));
    }
    if (std::ranges::any_of(tuple, [](auto x) { return x < -max_entry || x > max_entry; })) {
      throw Error(fmt::format("tuple {} has an entry beyond the limit of 10^18", row + 1));
    }
    if (!seen.insert(tuple).second) continue;
    tuples_.push_back(std::move(tuple));
    labels_.push_back(std::move(labels[row]));
  }
}

void Game::refuse_as_open() const {
  throw Error("this needs a finite game");
}

}  // namespace vecgame
