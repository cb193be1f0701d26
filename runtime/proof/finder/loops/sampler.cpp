#include "runtime/proof/finder/loops/sampler.hpp"

#include <algorithm>
#include <utility>

namespace vecgame::loops {
namespace {

// Together these keep a vain search to a few seconds.
constexpr std::uint64_t max_sampled_steps = 60'000'000;
constexpr std::size_t max_samples = 1'500'000;
// Of choices within choices, which are on the stack.
constexpr int max_choice_depth = 1200;

// A play that ends is expected to pass a head this often for each unit of the counters, and a few
// times more.
constexpr std::int64_t heads_per_unit = 16;
constexpr std::int64_t spare_units = 64;

constexpr std::uint64_t steps_between_checks = 256;
constexpr double work_per_sampled_step = 60;
constexpr std::uint64_t bytes_per_sample = 128;

bool has_at_least(const Counters& counters, const Counters& least) {
  return std::ranges::equal(counters, least, std::greater_equal{});
}

bool is_in(const Counters& counters, const std::vector<Range>& box) {
  return std::ranges::equal(counters, box, [](std::int64_t value, Range range) {
    return range.first <= value && value <= range.last;
  });
}

// Returns false if a counter would pass max_entry.
bool add(Counters& counters, const Counters& change, std::int64_t times) {
  for (std::size_t i = 0; i < counters.size(); ++i) {
    if (change[i] > 0 && times > (max_entry - counters[i]) / change[i]) return false;
    counters[i] += times * change[i];
  }
  return true;
}

// Returns false if play never leaves the loop, or a counter grows too large.
bool run_through(const Loop& loop, Counters& counters) {
  if (!has_at_least(counters, loop.least)) return true;
  std::int64_t rounds = unbounded;
  for (std::size_t i = 0; i < counters.size(); ++i) {
    if (loop.change[i] < 0)
      rounds = std::min(rounds, (counters[i] - loop.least[i]) / -loop.change[i] + 1);
  }
  return rounds != unbounded && add(counters, loop.change, rounds);
}

std::int64_t most_heads(const Counters& counters) {
  const std::int64_t units = std::min<std::int64_t>(std::ranges::max(counters), max_samples);
  return heads_per_unit * (units + spare_units);
}

}  // namespace

Sampler::Sampler(const std::vector<Place>& places, const Nodes& heads, const Budget& budget)
    : places_(places),
      is_head_(places.size()),
      budget_(budget),
      memory_(budget),
      samples_(places.size()) {
  for (const std::size_t head : heads) is_head_[head] = true;
}

Result Sampler::result_at(std::size_t head, const std::vector<std::int64_t>& tracks) {
  Counters counters = places_[head].values;
  for (std::size_t i = 0; i < tracks.size(); ++i) counters[places_[head].tracks[i]] = tracks[i];
  return play(head, std::move(counters), 0);
}

void Sampler::count_step() {
  if (++steps_ % steps_between_checks != 0) return;
  budget_.charge(work_per_sampled_step * steps_between_checks);
  budget_.check();
  memory_.require(known_.size() * bytes_per_sample);
  if (steps_ > max_sampled_steps || known_.size() > max_samples)
    throw OutOfReach("the plays that a proof is guessed from are too long");
}

// Follows the play until it ends, or somebody has a choice. A position that is being played counts
// as open, so play that comes back to it is a draw.
Result Sampler::play(std::size_t number, Counters counters, int depth) {
  std::vector<std::pair<Result*, bool>> passed;  // each with whether the turn had changed
  const std::int64_t longest = most_heads(counters);
  bool has_turned = false;
  Result result = Result::open;
  for (; std::ssize(passed) < longest; has_turned = !has_turned) {
    count_step();
    const Place& place = places_[number];
    if (is_head_[number]) {
      std::vector<std::int64_t> key(place.tracks.size() + 1, static_cast<std::int64_t>(number));
      for (std::size_t i = 0; i < place.tracks.size(); ++i) key[i] = counters[place.tracks[i]];
      const auto [entry, is_new] = known_.try_emplace(std::move(key), Result::open);
      result = entry->second;
      if (!is_new) break;
      samples_[number].push_back(&*entry);
      passed.emplace_back(&entry->second, has_turned);
    }
    if (place.loop && !run_through(*place.loop, counters)) break;
    const auto is_legal = [&](const Win& win) { return has_at_least(counters, win.least); };
    if (std::ranges::any_of(place.wins, is_legal)) {
      result = Result::won;
      break;
    }
    const auto is_played = [&](const Arc& arc) { return is_in(counters, arc.box); };
    const auto arc = std::ranges::find_if(place.arcs, is_played);
    if (arc == place.arcs.end() || std::any_of(arc + 1, place.arcs.end(), is_played)) {
      result = choose(place, counters, depth);
      break;
    }
    if (!add(counters, arc->change, 1)) break;
    number = arc->target;
  }
  for (const auto& [kept, had_turned] : passed)
    *kept = had_turned == has_turned ? result : opposite(result);
  return has_turned ? opposite(result) : result;
}

Result Sampler::choose(const Place& place, const Counters& counters, int depth) {
  if (depth == max_choice_depth)
    throw OutOfReach("the plays that a proof is guessed from have too many choices");
  Result best = Result::lost;
  for (const Arc& arc : place.arcs) {
    if (best == Result::won || !is_in(counters, arc.box)) continue;
    Counters next = counters;
    Result result = Result::open;
    if (add(next, arc.change, 1)) result = play(arc.target, std::move(next), depth + 1);
    best = std::max(best, opposite(result));
  }
  return best;
}

}  // namespace vecgame::loops
