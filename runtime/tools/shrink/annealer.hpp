// Random changes to a set of tuples, kept or undone by what the scorer says of them.
#pragma once

#include <cstdint>
#include <optional>
#include <random>

#include "runtime/base/budget.hpp"
#include "runtime/tools/shrink/scorer.hpp"

namespace vecgame {

class Annealer {
 public:
  Annealer(Scorer scorer, std::uint64_t seed, std::int64_t largest_entry, const Budget& budget)
      : scorer_(std::move(scorer)), random_(seed), largest_entry_(largest_entry), budget_(budget) {}

  // From `low` to `high`, both included.
  std::int64_t pick(std::int64_t low, std::int64_t high);

  // Walks towards games that lean on fewer tuples, and returns the last that looked right.
  Tuples wander(Tuples tuples);

  // Leaves out the tuples that the game looks right without.
  Tuples prune(Tuples tuples);

  // Both make the game smaller and try to mend it. Null unless it then looks right.
  std::optional<Tuples> drop_tuple(const Tuples& tuples, bool may_widen);
  std::optional<Tuples> drop_coordinate(const Tuples& tuples, bool may_lengthen);

 private:
  struct Walk {
    Tuples tuples;
    int errors;
    double usage;
  };

  std::size_t pick_index(std::size_t count) { return random_() % count; }
  double pick_real(double low, double high);
  void mutate(Tuples& tuples);
  Walk start_walk(Tuples tuples);
  bool step(Walk& walk, double temperature);
  std::optional<Tuples> mend_best_of(int samples, const auto& reduce);

  Scorer scorer_;
  std::mt19937_64 random_;
  std::int64_t largest_entry_;
  Budget budget_;
  Tuples trial_;
};

// Without repeated tuples, nor the coordinates after the first that no tuple takes from.
Tuples tidied(Tuples tuples);

}  // namespace vecgame
