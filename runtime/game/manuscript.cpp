#include "runtime/game/manuscript.hpp"

#include <utility>

#include "runtime/game/orbits.hpp"

namespace vecgame {

Manuscript Manuscript::of(const Game& game) {
  Manuscript manuscript;
  for (std::size_t move = 0; move < game.tuples().size(); ++move)
    manuscript.terms.push_back({{game.tuples()[move]}, game.labels()[move]});
  return manuscript;
}

Game Manuscript::game(const Game& like) const {
  Orbits orbits(symmetries);
  std::vector<std::string> labels;
  for (const Term& term : terms) {
    for (const Tuple& tuple : term.tuples) orbits.add(tuple);
    labels.resize(orbits.size(), term.label);
  }
  Game game(like.coordinates(), std::move(orbits).tuples(), std::move(labels));
  game.expect = like.expect;
  game.range = like.range;
  return game;
}

}  // namespace vecgame
