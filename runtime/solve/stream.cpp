#include "runtime/solve/stream.hpp"

#include <algorithm>
#include <numeric>

namespace vecgame {
namespace {

// A stretch is short enough to be counted in a byte, so a vector counts a letter in each lane.
void count_letters(std::string_view letters, std::vector<std::uint64_t>& counts) {
  constexpr std::size_t stretch = 240;
  counts.resize(3);
  for (std::size_t first = 0; first < letters.size(); first += stretch) {
    const std::string_view some = letters.substr(first, stretch);
    std::uint8_t losses = 0;
    std::uint8_t wins = 0;
    for (const char letter : some) {
      losses = static_cast<std::uint8_t>(losses + (letter == 'L' ? 1 : 0));
      wins = static_cast<std::uint8_t>(wins + (letter == 'W' ? 1 : 0));
    }
    counts[0] += losses;
    counts[1] += wins;
    counts[2] += some.size() - losses - wins;
  }
}

std::uint64_t sum_of(const std::vector<std::uint64_t>& counts) {
  return std::reduce(counts.begin(), counts.end());
}

}  // namespace

std::size_t Stream::block_length(std::uint64_t end) const {
  constexpr std::uint64_t longest = 1 << 16;
  return static_cast<std::size_t>(std::min({longest, end - index_, box().run_from(position_)}));
}

// The sink's limit is no fault of the engine, and no other engine could do better.
void Stream::deliver(Engine engine, std::uint64_t count, const auto& send) {
  try {
    if (!sink_.only_counts() && !send()) is_stopped_ = true;
  } catch (const OutOfReach& reach) {
    if (first_obstacle_.limit == Limit::none) first_obstacle_ = reach.obstacle();
    is_stopped_ = true;
  }
  pass(engine, count);
}

void Stream::put(Engine engine, std::string_view letters) {
  count_letters(letters, counts_);
  deliver(engine, letters.size(), [&] { return sink_.letters(letters); });
}

void Stream::put(Engine engine, Outcome outcome) {
  const auto letter = static_cast<char>(outcome);
  put(engine, std::string_view(&letter, 1));
}

void Stream::put(Engine engine, std::span<const NimValue> values) {
  counts_.resize(std::max(counts_.size(), std::size_t{std::ranges::max(values)} + 1));
  for (const NimValue value : values) ++counts_[value];
  deliver(engine, values.size(), [&] { return sink_.values(values); });
}

void Stream::put_proved(const Certificate& certificate) {
  if (const std::uint64_t count = sink_.proved ? sink_.proved(certificate) : 0; count > 0)
    pass(Engine::proof, count);
}

void Stream::count_all(Engine engine, const std::function<void(const PutCounts&)>& count) {
  counted_apart_ = {.effort = {engine}};
  std::vector<std::uint64_t>& counts = counted_apart_.counts;
  count([&](const std::vector<std::uint64_t>& more) {
    counts.resize(std::max(counts.size(), more.size()));
    std::transform(more.begin(), more.end(), counts.begin(), counts.begin(), std::plus{});
    if (question_.progress) question_.progress(std::max(index_, sum_of(counts)), box().size());
  });
  first_obstacle_ = {};
  index_ = box().size();
}

void Stream::put_undecided(Engine engine, const Obstacle& obstacle, bool is_final) {
  if (first_obstacle_.limit == Limit::none) first_obstacle_ = obstacle;
  if (sink_.obstacle) sink_.obstacle(obstacle);
  deliver(engine, 1, [&] { return !sink_.letters || sink_.letters("?"); });
  is_stopped_ = is_stopped_ || is_final || question_.wants_values;
}

void Stream::pass(Engine engine, std::uint64_t count) {
  answered_[engine] += count;
  index_ += count;
  if (count == 1) {
    box().advance(position_);
  } else {
    position_ = box().at(index_);
  }
  if (question_.progress) question_.progress(index_, box().size());
}

Totals Stream::totals() const {
  const auto most =
      std::ranges::max_element(answered_, {}, [](const auto& entry) { return entry.second; });
  Totals totals =
      sum_of(counted_apart_.counts) > sum_of(counts_)
          ? counted_apart_
          : Totals{counts_, 0, {most != answered_.end() ? most->first : Engine::search}};
  while (!totals.counts.empty() && totals.counts.back() == 0) totals.counts.pop_back();
  totals.undecided = box().size() - sum_of(totals.counts);
  totals.effort.limit = first_obstacle_.limit;
  totals.effort.reason = first_obstacle_.text;
  return totals;
}

}  // namespace vecgame
