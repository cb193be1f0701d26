#include "runtime/game/orbits.hpp"

#include "runtime/game/size.hpp"

namespace vecgame {

void Orbits::add(Tuple tuple) {
  if (contains(tuple)) return;
  keep(std::move(tuple));
  Tuple image;
  for (std::size_t next = size() - 1; next < size(); ++next) {
    for (const Permutation& permutation : symmetries_) {
      image.resize(permutation.size());
      for (std::size_t i = 0; i < image.size(); ++i) image[permutation[i]] = tuples_[next][i];
      if (!contains(image)) keep(image);
    }
  }
}

void Orbits::keep(Tuple tuple) {
  check_game_size(tuple.size(), size() + 1);
  seen_.insert(tuples_.emplace_back(std::move(tuple)));
}

}  // namespace vecgame
