#include "compiler/encode/residue/residue.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "compiler/encode/coordinates.hpp"
#include "runtime/engines/honest/honest_game.hpp"

namespace vecgame::residue {
namespace {

Position code_position(const Skeleton& skeleton, std::int64_t code) {
  Position position(skeleton.dimension());
  position[1] = code;
  return position;
}

std::vector<std::string> coordinates_of(const Skeleton& skeleton) {
  if (skeleton.registers.size() == 1) return name_coordinates(skeleton.registers, {"state"});
  std::vector<std::string> names =
      name_coordinates(skeleton.registers, {skeleton.registers[1] + "_state"});
  names[1] = names.back();
  names.pop_back();
  return names;
}

StateNames name_states(const Skeleton& skeleton, const Placement& placement) {
  StateNames names{.registers = skeleton.registers.size(), .modulus = placement.modulus};
  if (names.registers > 1) names.second_register = name_coordinates(skeleton.registers, {})[1];
  for (std::size_t i = 1; i < placement.codes.size(); ++i)
    names.by_code[code_position(skeleton, placement.codes[i])] =
        skeleton.places[std::min(i, skeleton.over())];
  for (const Arrow& arrow : skeleton.arrows)
    names.origins[placement.tuple_of(arrow)] = code_position(skeleton, placement.codes[arrow.from]);
  if (skeleton.start) names.start = code_position(skeleton, placement.codes[*skeleton.start]);
  return names;
}

}  // namespace

// The analysis of the honest game shares no code with the choice of the answers. It finds dead
// codes only if every tuple takes something, and if every cheat from them has an answer that lowers
// a weighted sum. So it remains to see that each place has no exit but its own arrows.
bool passes_conditions(const Game& game, const Skeleton& skeleton, const Placement& placement) {
  const auto honest = honest_by_remainders(game, placement.modulus, Budget());
  if (!honest) return false;
  const auto control_of = [&](std::size_t place) {
    return honest->split(code_position(skeleton, placement.codes[place])).control;
  };
  std::vector<std::vector<Tuple>> own(skeleton.places.size());
  for (const Arrow& arrow : skeleton.arrows) own[arrow.from].push_back(placement.tuple_of(arrow));
  for (std::size_t place = 0; place < own.size(); ++place) {
    for (const Exit& exit : honest->exits(control_of(place))) {
      if (std::ranges::count(own[place], game.tuples()[exit.move]) == 0) return false;
    }
  }
  return honest->is_dead(control_of(skeleton.over()));
}

std::optional<Game> game_of(const Skeleton& skeleton, const Placement& placement) {
  std::vector<Tuple> tuples;
  std::vector<std::string> labels;
  for (const Arrow& arrow : skeleton.arrows) {
    tuples.push_back(placement.tuple_of(arrow));
    labels.push_back(arrow.label);
  }
  const Answers answers = find_answers(skeleton, placement);
  tuples.insert(tuples.end(), answers.tuples.begin(), answers.tuples.end());
  labels.resize(tuples.size(), "answer a cheat");
  Game game(coordinates_of(skeleton), std::move(tuples), std::move(labels));
  if (!passes_conditions(game, skeleton, placement)) return std::nullopt;
  game.modulus = placement.modulus;
  game.state_names = std::make_shared<const StateNames>(name_states(skeleton, placement));
  return game;
}

Game encode(const Machine& machine) {
  const Skeleton skeleton = skeleton_of(machine);
  std::optional<Game> game = game_of(skeleton, place_codes(skeleton));
  if (!game)
    throw Error(
        "the residue encoding of this program does not pass its own check; use another encoding");
  return std::move(*game);
}

}  // namespace vecgame::residue
