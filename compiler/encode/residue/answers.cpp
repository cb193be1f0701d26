// Chooses the answers for a placement. One answer serves a remainder for each dead code, so few
// suffice, and they are chosen as a greedy cover.
#include <algorithm>
#include <map>
#include <utility>

#include "compiler/encode/residue/placement.hpp"
#include "runtime/base/rounding.hpp"

namespace vecgame::residue {
namespace {

using Remainders = std::vector<std::int64_t>;

class AnswerFinder {
 public:
  AnswerFinder(const Placement& placement, std::size_t first_dead)
      : placement_(placement),
        modulus_(placement.modulus),
        dead_(std::span(placement.codes).subspan(first_dead)),
        steps_(modulus_),
        served_(2 * modulus_),
        is_open_(modulus_) {
    for (const std::int64_t code : placement.codes) steps_.push(code);
  }

  void count_faults_of(const Arrow& arrow) {
    const std::int64_t step = placement_.codes[arrow.to] - placement_.codes[arrow.from];
    answers_.faults += steps_[step] - 1 + (arrow.takes_nothing() && step >= 0 ? 1 : 0);
    if (weighted_sum(placement_.weights, placement_.tuple_of(arrow)) >= 0) ++answers_.rising_arrows;
  }

  // An answer goes down to a dead code if it can, which is legal whatever the registers hold. A
  // remainder from which it cannot is *low*. There an answer goes up and pays 1 from any register,
  // or goes to the origin if all are empty.
  void answer_remainders(std::int64_t end) {
    Remainders open;
    for (const std::int64_t code : placement_.codes)
      answers_.faults += std::exchange(is_open_[code], 1);
    for (std::int64_t remainder = 0; remainder < modulus_; ++remainder) {
      if (std::exchange(is_open_[remainder], 0) == 0 && remainder < end) open.push_back(remainder);
    }
    const Tuple nothing(placement_.weights.size());
    for (const std::int64_t step : cover(open, {1 - modulus_, -1})) add(nothing, step);

    for (const std::int64_t low : open) {
      answers_.faults += steps_[-low] == 0 ? 0 : 1;
      add(nothing, -low);
    }
    Weights prices = placement_.weights;
    prices[1] = modulus_;
    for (const std::int64_t step : cover(open, {1, std::ranges::min(prices) - 1})) {
      for (std::size_t i = 0; i < nothing.size(); ++i) {
        Tuple payment = nothing;
        payment[i] = -1;
        add(std::move(payment), step);
      }
    }
    answers_.faults += open.size();
  }

  // After a cheat from a dead code, what it has added can surely be taken back. If it has also
  // taken something, the two moves together lower every weighted sum of the registers.
  void take_back_gains(const std::vector<Arrow>& arrows) {
    if (answers_.rising_arrows == 0) return;
    std::map<Tuple, Remainders> landings;  // by what is taken back
    for (const Arrow& arrow : arrows) {
      const Tuple tuple = placement_.tuple_of(arrow);
      for (const std::int64_t code : dead_) {
        Tuple change = tuple;
        change[1] = floor_divide(code + tuple[1], modulus_);
        if (std::ranges::max(change) <= 0) continue;
        if (std::ranges::min(change) >= 0) ++answers_.faults;
        const std::int64_t landing = code + tuple[1] - change[1] * modulus_;
        for (std::int64_t& entry : change) entry = std::min<std::int64_t>(-entry, 0);
        landings[change].push_back(landing);
      }
    }
    for (auto& [taken, open] : landings) {
      for (const std::int64_t step : cover(open, {1 - modulus_, modulus_ - 1})) add(taken, step);
      answers_.faults += open.size();
    }
  }

  Answers finish() && { return std::move(answers_); }

 private:
  void add(Tuple delta, std::int64_t step) {
    delta[1] = delta[1] * modulus_ + step;
    answers_.tuples.push_back(std::move(delta));
  }

  // Steps within the range, such that from each remainder one leads to a dead code. The remainders
  // that no step can serve are left in `open`.
  std::vector<std::int64_t> cover(Remainders& open, Range allowed) {
    const auto for_each_step = [&](std::int64_t remainder, const auto& visit) {
      for (const std::int64_t code : dead_) {
        const std::int64_t step = code - remainder;
        if (allowed.first <= step && step <= allowed.last && steps_[step] == 0)
          visit(step, served_[step + modulus_]);
      }
    };
    std::vector<std::int64_t> chosen;
    const auto choose = [&](std::int64_t step) {
      chosen.push_back(step);
      for (const std::int64_t code : dead_) {
        const std::int64_t remainder = code - step;
        if (0 <= remainder && remainder < modulus_ && std::exchange(is_open_[remainder], 0) != 0)
          for_each_step(remainder, [](std::int64_t /*step*/, std::uint32_t& served) { --served; });
      }
    };
    std::vector<std::int64_t> useful;
    std::vector<std::int64_t> forced;  // the only step for some remainder
    for (const std::int64_t remainder : open) {
      if (std::exchange(is_open_[remainder], 1) != 0) continue;
      std::size_t options = 0;
      for_each_step(remainder, [&](std::int64_t step, std::uint32_t& served) {
        if (served++ == 0) useful.push_back(step);
        if (options++ == 0) forced.push_back(step);
      });
      if (options > 1) forced.pop_back();
    }
    for (const std::int64_t step : forced) {
      if (served_[step + modulus_] > 0) choose(step);
    }
    for (std::size_t wanted = dead_.size(); wanted > 0; --wanted) {
      for (const std::int64_t step : useful) {
        if (served_[step + modulus_] >= wanted) choose(step);
      }
    }
    std::erase_if(
        open, [&](std::int64_t remainder) { return std::exchange(is_open_[remainder], 0) == 0; });
    std::ranges::sort(chosen, std::greater{});
    return chosen;
  }

  const Placement& placement_;
  std::int64_t modulus_;
  std::span<const std::int64_t> dead_;
  StepCounts steps_;
  // These two are all 0 between covers.
  std::vector<std::uint32_t> served_;  // how many open remainders, by step plus the modulus
  std::vector<std::uint8_t> is_open_;  // by remainder
  Answers answers_;
};

}  // namespace

Answers find_answers(const Skeleton& skeleton, const Placement& placement) {
  AnswerFinder finder(placement, skeleton.over());
  for (const Arrow& arrow : skeleton.arrows) finder.count_faults_of(arrow);
  finder.answer_remainders(placement.modulus);
  finder.take_back_gains(skeleton.arrows);
  return std::move(finder).finish();
}

Answers find_low_answers(std::span<const std::int64_t> dead, std::int64_t end) {
  // With this modulus no step wraps round.
  Placement placement{.modulus = 2 * end + 2, .codes = {0}, .weights = {2 * end + 2, 1}};
  placement.codes.insert(placement.codes.end(), dead.begin(), dead.end());
  AnswerFinder finder(placement, 1);
  finder.answer_remainders(end);
  return std::move(finder).finish();
}

}  // namespace vecgame::residue
