// Finds who wins at every place of a flowchart.
//
// A place's outcomes follow from those of the places that its arcs lead to, and a loop's from those
// at its exits, by substitution. So only a few *heads* need a guess, one on each other cycle. The
// guesses are right once each follows from all of them.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "runtime/proof/finder/loops/outcome_map.hpp"
#include "runtime/proof/finder/loops/places.hpp"

namespace vecgame::loops {

// The order in which the outcomes are derived.
struct Schedule {
  struct Step {
    std::size_t place;
    std::optional<Loop> loop;  // if the step is for all the places of one, which starts at `place`
    // The player to move at `place` may leave the loop in any round. The other has no choice.
    bool is_choice = false;
  };

  Nodes heads;
  std::vector<Step> steps;  // for all the other places, each after those that it needs
};

// Heads have as few free counters as possible, and then are `is_preferred` if possible.
Schedule schedule_of(const std::vector<Place>& places,
                     const std::function<bool(const Place&)>& is_preferred, const Budget& budget);

struct PlaceOutcomes {
  OutcomeMap map;
  // By arc: whether it ever leads to a lost position, and whether ever to a won one.
  std::vector<bool> leads_to_loss;
  std::vector<bool> leads_to_win;
};

// Sets of a head's free counters, each of which may be where one of the players wins.
using Suggestions = std::function<std::vector<Automaton>(const Place&)>;

// By place. A head's guess is a suggestion while that fits all samples, and else is learnt with at
// most `most_states`. The outcomes follow from each other, but only a potential can show that they
// are true. Throws OutOfReach.
std::vector<PlaceOutcomes> find_outcomes(const std::vector<Place>& places, const Schedule& schedule,
                                         const Suggestions& suggestions, int base,
                                         std::size_t most_states, const Budget& budget);

}  // namespace vecgame::loops
