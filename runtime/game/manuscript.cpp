#include "runtime/game/manuscript.hpp"

#include <utility>

#include <boost/unordered/unordered_flat_set.hpp>

#include "runtime/game/size.hpp"

namespace vecgame {

Manuscript Manuscript::of(const Game& game) {
  Manuscript manuscript;
  for (std::size_t move = 0; move < game.tuples().size(); ++move)
    manuscript.terms.push_back({{game.tuples()[move]}, game.labels()[move]});
  return manuscript;
}

Game Manuscript::game(const Game& like) const {
  std::vector<Tuple> tuples;
  std::vector<std::string> labels;
  boost::unordered_flat_set<Tuple> seen;
  const auto is_new = [&](const Tuple& tuple) {
    check_game_size(like.dimension(), tuples.size());
    return symmetries.empty() || seen.insert(tuple).second;
  };
  for (const Term& term : terms) {
    for (const Tuple& tuple : term.tuples) {
      if (!is_new(tuple)) continue;
      tuples.push_back(tuple);
      add_images(tuples, tuples.size() - 1, symmetries, is_new);
    }
    labels.resize(tuples.size(), term.label);
  }
  Game game(like.coordinates(), std::move(tuples), std::move(labels));
  game.expect = like.expect;
  game.range = like.range;
  return game;
}

}  // namespace vecgame
