#include "runtime/tools/shrink/annealer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vecgame {
namespace {

constexpr int most_steps = 16'000;
constexpr int steps_between_far_looks = 100;
constexpr int most_far_looks = 40;
constexpr std::size_t most_coordinates_added_to = 6;
constexpr int no_limit = 1'000'000;

void erase_column(Tuples& tuples, std::size_t column) {
  for (Tuple& tuple : tuples) tuple.erase(tuple.begin() + static_cast<std::ptrdiff_t>(column));
}

}  // namespace

Tuples tidied(Tuples tuples) {
  for (std::size_t column = tuples[0].size(); column-- > 1;) {
    if (std::ranges::all_of(tuples, [&](const Tuple& tuple) { return tuple[column] >= 0; }))
      erase_column(tuples, column);
  }
  std::ranges::sort(tuples);
  tuples.erase(std::unique(tuples.begin(), tuples.end()), tuples.end());
  return tuples;
}

std::int64_t Annealer::pick(std::int64_t low, std::int64_t high) {
  return low + static_cast<std::int64_t>(pick_index(high - low + 1));
}

double Annealer::pick_real(double low, double high) {
  return low + (high - low) * std::ldexp(static_cast<double>(random_() >> 11) + 1, -53);
}

void Annealer::mutate(Tuples& tuples) {
  const std::size_t dimension = tuples[0].size();
  Tuple& tuple = tuples[pick_index(tuples.size())];
  Tuple& other = tuples[pick_index(tuples.size())];
  const std::size_t column = pick_index(dimension);
  const std::int64_t nudge = pick(0, 1) == 0 ? -1 : 1;
  const std::int64_t kind = pick(0, 99);
  if (kind < 40) {
    tuple[column] += nudge;
  } else if (kind < 50) {
    tuple[column] = pick(-3, 3);
  } else if (kind < 65) {
    tuple[column] += nudge;
    tuple[pick_index(dimension)] += pick(-2, 2);
  } else if (kind < 82) {  // one move leaves more, and another takes it
    tuple[column] += nudge;
    other[column] += pick(0, 3) == 0 ? nudge : -nudge;
  } else if (kind < 88) {  // all that give or take one amount change together
    const std::int64_t amount = std::abs(tuple[column]);
    for (Tuple& each : tuples) {
      if (amount != 0 && std::abs(each[column]) == amount)
        each[column] += nudge * each[column] / amount;
    }
  } else if (kind < 91) {  // a change of basis
    const std::size_t source = pick_index(dimension);
    for (Tuple& each : tuples) each[column] += nudge * each[source];
  } else if (kind < 95) {  // two moves in one
    for (std::size_t i = 0; i < dimension; ++i) tuple[i] += nudge * other[i];
  } else {
    for (std::size_t i = 0; i < dimension; ++i) tuple[i] = (kind < 98 ? other[i] : 0) + pick(-1, 1);
  }
  for (Tuple& each : tuples) {
    for (std::int64_t& entry : each) entry = std::clamp(entry, -largest_entry_, largest_entry_);
  }
}

Annealer::Walk Annealer::start_walk(Tuples tuples) {
  const int errors = scorer_.errors(tuples, no_limit, Look::quick);
  return {std::move(tuples), errors, scorer_.usage()};
}

// Metropolis's rule, with the random number drawn first so that the scorer can stop early. Usages
// compare only between games that are right.
bool Annealer::step(Walk& walk, double temperature) {
  trial_ = walk.tuples;
  mutate(trial_);
  if (trial_ == walk.tuples) return false;
  const double slack = -temperature * std::log(pick_real(0, 1));
  const int allowed = walk.errors + static_cast<int>(slack);
  const int found = scorer_.errors(trial_, allowed, Look::quick);
  if (found > allowed) return false;
  if (found == 0 && walk.errors == 0 && scorer_.usage() > walk.usage + slack) return false;
  std::swap(walk.tuples, trial_);
  walk.errors = found;
  walk.usage = scorer_.usage();
  return true;
}

// A few spare tuples may find work that frees others.
Tuples Annealer::wander(Tuples tuples) {
  for (auto spare = pick(0, 4); spare > 0; --spare)
    tuples.push_back(Tuple(tuples[pick_index(tuples.size())]));
  Walk walk = start_walk(std::move(tuples));
  Walk right = walk;
  const double temperature = pick_real(0.1, 0.6);
  const std::int64_t steps = most_steps >> pick(0, 2);
  for (int i = 0, next_look = 0; i < steps && budget_.expired() == Limit::none; ++i) {
    const bool is_due = step(walk, temperature) && walk.errors == 0 && i >= next_look;
    if (is_due && scorer_.errors(walk.tuples, 0, Look::far) == 0) right = walk;
    if (is_due || walk.errors > 3) {
      walk = right;
      next_look = i + steps_between_far_looks;
    }
  }
  return right.tuples;
}

std::optional<Tuples> Annealer::mend_best_of(int samples, const auto& reduce) {
  Walk walk = start_walk(reduce());
  for (int i = 1; i < samples && walk.errors > 0; ++i) {
    if (Walk other = start_walk(reduce()); other.errors < walk.errors) walk = std::move(other);
  }
  const double temperature = pick_real(0.2, 1.0);
  const std::int64_t steps = most_steps >> pick(0, 4);
  int far_looks = 0;
  for (int i = 0; i < steps && far_looks < most_far_looks && budget_.expired() == Limit::none;
       ++i) {
    if ((i > 0 && !step(walk, temperature)) || walk.errors > 0) continue;
    if (scorer_.errors(walk.tuples, 0, Look::far) == 0) return tidied(std::move(walk.tuples));
    ++far_looks;
  }
  return std::nullopt;
}

Tuples Annealer::prune(Tuples tuples) {
  tuples = tidied(std::move(tuples));
  std::ranges::shuffle(tuples, random_);
  for (std::size_t row = tuples.size();
       row-- > 0 && tuples.size() > 1 && budget_.expired() == Limit::none;) {
    trial_ = tuples;
    trial_.erase(trial_.begin() + static_cast<std::ptrdiff_t>(row));
    if (scorer_.errors(trial_, 0, Look::far) == 0) tuples = trial_;
  }
  return tidied(std::move(tuples));
}

std::optional<Tuples> Annealer::drop_tuple(const Tuples& tuples, bool may_widen) {
  if (tuples.size() == 1) return std::nullopt;
  Tuples kept = tuples;
  if (may_widen && tuples[0].size() < most_coordinates_added_to && pick(0, 3) == 0) {
    for (Tuple& tuple : kept) tuple.push_back(0);
  }
  return mend_best_of(static_cast<int>(pick(1, std::ssize(tuples))), [&] {
    Tuples smaller = kept;
    smaller.erase(smaller.begin() + pick(0, std::ssize(smaller) - 1));
    return smaller;
  });
}

// A coordinate is dropped, or first folded into others.
std::optional<Tuples> Annealer::drop_coordinate(const Tuples& tuples, bool may_lengthen) {
  const std::int64_t last = std::ssize(tuples[0]) - 1;
  if (last == 0) return std::nullopt;
  const std::int64_t extra = may_lengthen ? pick(0, 3) : 0;
  return mend_best_of(static_cast<int>(pick(1, 200)), [&] {
    Tuples smaller = tuples;
    const std::int64_t column = pick(1, last);
    for (std::int64_t fold = pick(0, 2); fold > 0; --fold) {
      const std::int64_t target = pick(0, last);
      const std::int64_t times = pick(1, 3);
      for (Tuple& tuple : smaller)
        tuple[target] =
            std::clamp(tuple[target] + times * tuple[column], -largest_entry_, largest_entry_);
    }
    erase_column(smaller, column);
    for (std::int64_t i = 0; i < extra; ++i)
      smaller.push_back(Tuple(smaller[pick_index(smaller.size())]));
    return smaller;
  });
}

}  // namespace vecgame
