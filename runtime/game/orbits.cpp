#include "runtime/game/orbits.hpp"

#include "runtime/game/size.hpp"

namespace vecgame {

void Orbits::add(Tuple tuple) {
  if (contains(tuple)) return;
  keep(std::move(tuple));
  for (std::size_t next = size() - 1; next < size(); ++next) {
    for (const Permutation& permutation : symmetries_) {
      image_.resize(permutation.size());
      for (std::size_t i = 0; i < image_.size(); ++i) image_[permutation[i]] = tuples_[next][i];
      if (!contains(image_)) keep(image_);
    }
  }
}

void Orbits::keep(Tuple tuple) {
  check_game_size(tuple.size(), size() + 1);
  seen_.insert(tuples_.emplace_back(std::move(tuple)));
}

}  // namespace vecgame
