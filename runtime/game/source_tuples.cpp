#include "runtime/game/source_tuples.hpp"

#include <utility>

#include "runtime/game/orbits.hpp"

namespace vecgame {

SourceTuples SourceTuples::of(const Game& game) {
  SourceTuples source_tuples;
  for (std::size_t move = 0; move < game.tuples().size(); ++move)
    source_tuples.terms.push_back({{game.tuples()[move]}, game.labels()[move]});
  return source_tuples;
}

Game SourceTuples::game(const Game& like) const {
  Orbits orbits(symmetries);
  std::vector<std::string> labels;
  for (const Term& term : terms) {
    for (const Tuple& tuple : term.tuples) orbits.add(tuple);
    labels.resize(orbits.size(), term.label);
  }
  Game game(like.coordinates(), std::move(orbits).tuples(), std::move(labels));
  game.expect = like.expect;
  game.definitions = like.definitions;
  game.range = like.range;
  game.modulus = like.modulus;
  return game;
}

}  // namespace vecgame
