#include "runtime/proof/finder/loops/learner.hpp"

#include <utility>

#include <vecgame/game.hpp>

namespace vecgame::loops {
namespace {

[[noreturn]] void give_up_guessing() {
  throw OutOfReach("no automaton was found within the limit", Limit::base);
}

}  // namespace

Learner::Learner(Alphabet alphabet, std::function<Result(const Point&)> truth,
                 std::size_t most_states)
    : truth_(std::move(truth)), most_states_(most_states), guess_{alphabet} {
  const Point zero(alphabet.tracks);
  nodes_.push_back({.test = zero});
  add_state({zero}, 0, truth_(zero));
  sort_transitions();
}

void Learner::correct(const Point& point) {
  while (guess_.at(point) != truth_(point)) {
    split_at(point);
    sort_transitions();
  }
}

Learner::Prefix Learner::extended(Prefix prefix, std::size_t letter) const {
  const Alphabet alphabet = guess_.alphabet;
  if (prefix.scale > max_entry / alphabet.base) give_up_guessing();
  for (std::size_t i = 0; i < alphabet.tracks; ++i)
    prefix.digits[i] += prefix.scale * alphabet.digit(letter, i);
  prefix.scale *= alphabet.base;
  return prefix;
}

Result Learner::truth_at(const Prefix& prefix, const Point& high) const {
  Point point = prefix.digits;
  for (std::size_t i = 0; i < point.size(); ++i) {
    if (high[i] > (max_entry - point[i]) / prefix.scale) give_up_guessing();
    point[i] += prefix.scale * high[i];
  }
  return truth_(point);
}

void Learner::add_state(const Prefix& prefix, std::size_t parent, Result result) {
  if (prefixes_.size() == most_states_) give_up_guessing();
  nodes_[parent].children[static_cast<std::size_t>(result)] = nodes_.size();
  nodes_.push_back({static_cast<AutomatonState>(prefixes_.size())});
  prefixes_.push_back(prefix);
  guess_.results.push_back(truth_(prefix.digits));
  guess_.next.resize(prefixes_.size() * guess_.alphabet.size());
  leaves_.resize(guess_.next.size());
}

// Moves each transition down the tree to a leaf.
void Learner::sort_transitions() {
  const std::size_t letters = guess_.alphabet.size();
  for (std::size_t i = 0; i < leaves_.size(); ++i) {
    while (!nodes_[leaves_[i]].state) {
      const std::size_t node = leaves_[i];
      const Prefix prefix = extended(prefixes_[i / letters], i % letters);
      const Result result = truth_at(prefix, nodes_[node].test);
      if (nodes_[node].children[static_cast<std::size_t>(result)] == 0)
        add_state(prefix, node, result);
      leaves_[i] = nodes_[node].children[static_cast<std::size_t>(result)];
    }
    guess_.next[i] = nodes_[leaves_[i]].state.value_or(0);
  }
}

// Replaces more and more of the point's low digits by the prefix of the state that they lead to.
// The result is true at first and the guess's at last, so some transition changes it. That
// transition needs a state of its own, and the digits after it are the test.
void Learner::split_at(Point point) {
  const Alphabet alphabet = guess_.alphabet;
  const Result truth = truth_(point);
  for (AutomatonState state = 0;;) {
    std::size_t letter = 0;
    for (std::size_t i = point.size(); i-- > 0; point[i] /= alphabet.base)
      letter = letter * alphabet.base + static_cast<std::size_t>(point[i] % alphabet.base);
    const std::size_t transition = state * alphabet.size() + letter;
    const AutomatonState target = guess_.next[transition];
    const Result guessed = truth_at(prefixes_[target], point);
    if (guessed == truth) {
      state = target;
      continue;
    }
    const std::size_t leaf = leaves_[transition];
    nodes_[leaf] = {.test = point};
    nodes_[leaf].children[static_cast<std::size_t>(guessed)] = nodes_.size();
    nodes_.push_back({target});
    return add_state(extended(prefixes_[state], letter), leaf, truth);
  }
}

}  // namespace vecgame::loops
