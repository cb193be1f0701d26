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

  // The tuples that are kept move to the front, and the table holds their numbers.
  const auto hash = [&](Move move) { return SameValues()(tuples[move]); };
  const auto is_same = [&](Move one, Move other) { return tuples[one] == tuples[other]; };
  boost::unordered_flat_set<Move, decltype(hash), decltype(is_same)> kept(tuples.size(), hash,
                                                                          is_same);
  for (std::size_t row = 0; row < tuples.size(); ++row) {
    Tuple& tuple = tuples[row];
    if (tuple.size() != dimension()) {
      throw Error(fmt::format("tuple {} has {} entries, but the game has {} coordinates", row + 1,
                              tuple.size(), dimension()));
    }
    if (std::ranges::any_of(tuple, [](auto x) { return x < -max_entry || x > max_entry; })) {
      throw Error(fmt::format("tuple {} has an entry beyond the limit of 10^18", row + 1));
    }
    const std::size_t place = kept.size();
    if (place != row) {
      tuples[place] = std::move(tuple);
      labels[place] = std::move(labels[row]);
    }
    kept.insert(static_cast<Move>(place));
  }
  tuples.resize(kept.size());
  labels.resize(kept.size());
  tuples_ = std::move(tuples);
  labels_ = std::move(labels);
}

}  // namespace vecgame
