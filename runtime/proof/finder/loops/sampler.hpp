// Finds who wins at single positions of a flowchart, by playing them out. A loop takes one step.
#pragma once

#include <vector>

#include <boost/unordered/unordered_map.hpp>

#include "runtime/proof/finder/loops/outcome_map.hpp"
#include "runtime/proof/finder/loops/places.hpp"

namespace vecgame::loops {

// Its results are only evidence for a guess: play that goes on very long is taken for a draw.
class Sampler {
 public:
  // The free counters, followed by the number of the place; and the result there.
  using Sample = std::pair<const std::vector<std::int64_t>, Result>;

  // Every cycle that is not a loop must pass one of the heads, where results are remembered.
  Sampler(const std::vector<Place>& places, const Nodes& heads, const Budget& budget);

  // Throws OutOfReach.
  Result result_at(std::size_t head, const std::vector<std::int64_t>& tracks);

  // Each position at this head that play has ever passed.
  const std::vector<const Sample*>& samples(std::size_t head) const { return samples_[head]; }

 private:
  Result play(std::size_t number, Counters counters, int depth);
  Result choose(const Place& place, const Counters& counters, int depth);
  void count_step();

  const std::vector<Place>& places_;
  std::vector<bool> is_head_;
  const Budget& budget_;
  Reservation memory_;
  std::uint64_t steps_ = 0;
  boost::unordered_map<std::vector<std::int64_t>, Result> known_;
  std::vector<std::vector<const Sample*>> samples_;  // by place
};

}  // namespace vecgame::loops
