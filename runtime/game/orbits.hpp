// Tuples with their images under a group of symmetries.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_set.hpp>

#include "runtime/game/source_tuples.hpp"
#include "runtime/game/values.hpp"

namespace vecgame {

class Orbits {
 public:
  explicit Orbits(std::vector<Permutation> symmetries) : symmetries_(std::move(symmetries)) {}
  Orbits(const Orbits&) = delete;
  Orbits& operator=(const Orbits&) = delete;

  void reserve(std::size_t tuples) {
    tuples_.reserve(tuples);
    seen_.reserve(tuples);
  }

  // Adds the tuple and then its images, unless it is here already. Throws Error past a limit.
  void add(Tuple tuple);

  bool contains(const Tuple& tuple) const { return seen_.contains(tuple); }
  std::size_t size() const { return tuples_.size(); }
  std::vector<Tuple> tuples() && { return std::move(tuples_); }

 private:
  void keep(Tuple tuple);

  std::vector<Permutation> symmetries_;
  std::vector<Tuple> tuples_;
  Tuple image_;  // kept only for its buffer
  // A moved vector keeps its buffer, so these stay valid as `tuples_` grows.
  boost::unordered_flat_set<Values, SameValues, SameValues> seen_;
};

}  // namespace vecgame
