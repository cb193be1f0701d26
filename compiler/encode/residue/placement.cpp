// The dead codes are placed first, and low. The others follow one at a time, at random, each where
// it spoils no step that is already needed.
#include "compiler/encode/residue/placement.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <optional>
#include <random>

#include <fmt/format.h>

namespace vecgame::residue {
namespace {

constexpr int most_tries_per_code = 5000;
// A small modulus gets several attempts, of which the best is kept.
constexpr std::int64_t remainders_per_modulus = 1 << 14;

// The generator gives the same numbers with every standard library, and so must what is made of
// them.
using Dice = std::mt19937_64;

std::int64_t pick(Dice& dice, Range range) {
  return range.first + static_cast<std::int64_t>(dice() % (range.last - range.first + 1));
}

// Ascending from 1. Few remainders lie below the first ones, since those have few answers to choose
// from.
std::vector<std::int64_t> place_dead_codes(std::size_t count, Dice& dice) {
  std::vector<std::int64_t> dead{1};
  for (std::int64_t misses = 0; dead.size() < count;) {
    dead.push_back(dead.back() + pick(dice, {1, std::ssize(dead) + 4 + misses}));
    const std::int64_t end = dead.size() == count ? 2 * dead.back() : dead.back();
    if (find_low_answers(dead, end).faults == 0) {
      misses = 0;
      continue;
    }
    dead.pop_back();
    // The codes so far may allow no further one.
    if (++misses == 4 * std::ssize(dead) + 16) {
      dead.resize(dead.size() / 2 + 1);
      misses = 0;
    }
  }
  return dead;
}

class Placer {
 public:
  Placer(const Skeleton& skeleton, std::int64_t modulus, std::vector<std::int64_t> dead)
      : skeleton_(skeleton),
        modulus_(modulus),
        dead_(std::move(dead)),
        steps_(modulus),
        is_needed_(modulus),
        codes_(skeleton.places.size()),
        arrows_at_(codes_.size()),
        heights_(codes_.size()) {
    codes_.front() = 0;
    codes_.back() = dead_.front();
    steps_.push(0);
    for (const std::int64_t code : dead_) steps_.push(code);
    const std::int64_t end = 2 * dead_.back();
    for (const Tuple& answer : find_low_answers(dead_, end).tuples) {
      if (answer[1] >= -end) need(answer[1]);
    }
    need(0);
    for (const Arrow& arrow : skeleton.arrows) {
      arrows_at_[arrow.from].push_back(&arrow);
      arrows_at_[arrow.to].push_back(&arrow);
    }
  }

  std::optional<Placement> run(Dice& dice) && {
    std::vector<std::size_t> order(codes_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{},
                             [&](std::size_t place) { return height_of(place); });
    for (const std::size_t place : order) {
      if (!codes_[place] && !place_one(place, dice)) return std::nullopt;
    }
    Placement placement{.modulus = modulus_, .weights = Weights(skeleton_.dimension(), modulus_)};
    placement.weights[1] = 1;
    for (const std::optional<std::int64_t> code : codes_) placement.codes.push_back(*code);
    placement.codes.insert(placement.codes.end(), dead_.begin() + 1, dead_.end());
    return placement;
  }

 private:
  void need(std::int64_t step) {
    is_needed_[steps_.index(step)] = is_needed_[steps_.index(-step)] = true;
  }

  // The length of the longest chain of codes that must lie above the place's, itself included.
  std::int64_t height_of(std::size_t place) {
    if (heights_[place] != 0) return heights_[place];
    std::int64_t above = 0;
    for (const Arrow* arrow : arrows_at_[place]) {
      if (arrow->to == place && arrow->takes_nothing())
        above = std::max(above, height_of(arrow->from));
    }
    return heights_[place] = above + 1;
  }

  // An arrow that adds and takes nothing must fall past all the dead codes; see take_back_gains().
  bool place_one(std::size_t place, Dice& dice) {
    std::int64_t floor = dead_.back();
    for (const Arrow* arrow : arrows_at_[place]) {
      if (arrow->from == place && arrow->takes_nothing())
        floor = std::max(
            floor, *codes_[arrow->to] + (std::ranges::max(arrow->delta) > 0 ? dead_.back() : 0));
    }
    const std::int64_t room = (modulus_ - 1 - floor) / height_of(place);
    for (int tries = 0; tries < std::min<std::int64_t>(4 * room, most_tries_per_code); ++tries) {
      if (try_code(place, floor + pick(dice, {1, room}))) return true;
    }
    return false;
  }

  bool try_code(std::size_t place, std::int64_t code) {
    std::vector<std::int64_t> own;  // the steps of its arrows to and from earlier places
    for (const Arrow* arrow : arrows_at_[place]) {
      if (const auto other = codes_[arrow->from + arrow->to - place]) own.push_back(code - *other);
    }
    const auto all_lead_between = [&](std::uint32_t pairs) {
      return std::ranges::all_of(own, [&](std::int64_t step) { return steps_[step] == pairs; });
    };
    const auto spoils = [&](std::int64_t other) -> bool {
      return is_needed_[steps_.index(code - other)];
    };
    if (!all_lead_between(0) || std::ranges::any_of(steps_.codes(), spoils)) return false;
    steps_.push(code);
    if (!all_lead_between(1)) {
      steps_.pop();
      return false;
    }
    for (const std::int64_t step : own) need(step);
    codes_[place] = code;
    return true;
  }

  const Skeleton& skeleton_;
  std::int64_t modulus_;
  std::vector<std::int64_t> dead_;
  StepCounts steps_;
  std::vector<bool> is_needed_;                     // no further pair of codes may have this step
  std::vector<std::optional<std::int64_t>> codes_;  // by place
  std::vector<std::vector<const Arrow*>> arrows_at_;
  std::vector<std::int64_t> heights_;  // 0 until known
};

}  // namespace

Tuple Placement::tuple_of(const Arrow& arrow) const {
  Tuple tuple = arrow.delta;
  tuple[1] = tuple[1] * modulus + codes[arrow.to] - codes[arrow.from];
  return tuple;
}

void StepCounts::push(std::int64_t code) {
  for (const std::int64_t other : codes_) {
    ++counts_[index(code - other)];
    ++counts_[index(other - code)];
  }
  codes_.push_back(code);
  ++counts_[0];
}

void StepCounts::pop() {
  const std::int64_t code = codes_.back();
  codes_.pop_back();
  --counts_[0];
  for (const std::int64_t other : codes_) {
    --counts_[index(code - other)];
    --counts_[index(other - code)];
  }
}

// More dead codes let each answer serve more remainders, but each needs its own answers that take
// back. The total is least with a few times the square root of the number of places.
Placement place_codes(const Skeleton& skeleton) {
  Dice dice;  // NOLINT(cert-msc51-cpp)
  const std::size_t places = skeleton.places.size();
  const auto dead_count = static_cast<std::size_t>(std::sqrt(6 * places)) + 1;
  const std::size_t codes = places + dead_count;
  for (auto modulus = static_cast<std::int64_t>(std::bit_floor(codes * codes));
       modulus <= max_modulus; modulus *= 2) {
    std::optional<std::pair<std::size_t, Placement>> best;
    const std::int64_t attempts = std::max<std::int64_t>(remainders_per_modulus / modulus, 3);
    for (std::int64_t attempt = 0; attempt < attempts; ++attempt) {
      std::vector<std::int64_t> dead = place_dead_codes(dead_count, dice);
      if (4 * dead.back() >= modulus) continue;
      std::optional<Placement> placement = Placer(skeleton, modulus, std::move(dead)).run(dice);
      if (!placement) continue;
      const Answers answers = find_answers(skeleton, *placement);
      if (answers.faults == 0 && (!best || answers.tuples.size() < best->first))
        best = {answers.tuples.size(), std::move(*placement)};
      if (best && modulus > remainders_per_modulus) break;
    }
    if (best) return best->second;
  }
  throw Error(fmt::format(
      "the program needs a modulus above {}, which is the limit of the residue encoding",
      max_modulus));
}

}  // namespace vecgame::residue
