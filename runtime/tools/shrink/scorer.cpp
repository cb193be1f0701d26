#include "runtime/tools/shrink/scorer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace vecgame {
namespace {

// The table has room for the budget of the last input.
constexpr int scored_table_bits = 18;
constexpr int first_look_bits = 15;
constexpr std::size_t first_look = 22;
constexpr int most_positions = 120'000;
constexpr int least_positions = 40'000;
constexpr int least_budget = 200;
constexpr int most_depth = 2'000;
constexpr int hopeless = 1000;

// A slot is the top of a hash, the stamp of the count that wrote it, and a value.
constexpr int stamp_bits = 22;
constexpr std::uint64_t stamp_mask = ((std::uint64_t{1} << stamp_bits) - 1) << 2;
enum Value : std::uint64_t { unseen, won, lost, unknown };

// Set in every field of a position. A field that goes negative borrows it.
constexpr std::uint64_t sign_bits = 0x8000'8000'8000'8000;
// Clear in a field below 128. Larger values count as out of bounds.
constexpr std::uint64_t large_bits = 0x7f80'7f80'7f80'7f80;

}  // namespace

template <std::size_t Words>
class SmallSearch {
 public:
  SmallSearch(Scorer& scorer, const Tuples& tuples, Look look)
      : scorer_(scorer),
        look_(look),
        bits_(look == Look::quick ? first_look_bits : scored_table_bits) {
    std::vector<std::pair<std::int64_t, Packed>> sorted(tuples.size());
    for (std::size_t row = 0; row < tuples.size(); ++row) {
      for (std::size_t i = 0; i < tuples[row].size(); ++i) {
        sorted[row].first += tuples[row][i];
        sorted[row].second[i / 4] += static_cast<std::uint64_t>(tuples[row][i]) << (i % 4 * 16);
      }
    }
    std::ranges::sort(sorted);
    for (const auto& [sum, move] : sorted) moves_.push_back(move);
  }

  int errors(int enough) {
    Packed start;
    start.fill(sign_bits);
    int count = 0;
    for (const bool wins : scorer_.wins_) {
      ++start[0];
      // The work grows with the square of n, so a game that is out of hand shows it early.
      const auto n = static_cast<int>(scorer_.reached_) + 3;
      const auto last = static_cast<int>(scorer_.wins_.size()) + 2;
      budget_ =
          std::min(scorer_.max_positions_ / (last * last) * n * n + least_budget, 3 << (bits_ - 2));
      if (solve(start, 0) != (wins ? won : lost)) count += wins == scorer_.wins_are_rare_ ? 2 : 1;
      if (scorer_.positions_ >= budget_) return hopeless;
      if (count > enough) break;
      if (++scorer_.reached_ == first_look && (count > 0 || look_ == Look::quick)) break;
      if (scorer_.reached_ > first_look && count > 0) break;
    }
    return count;
  }

 private:
  using Packed = std::array<std::uint64_t, Words>;

  struct Child {
    Packed position;
    std::size_t move;
    int replies = 0;
  };

  static bool play(const Packed& position, const Packed& move, Packed& child) {
    std::uint64_t signs = sign_bits;
    for (std::size_t word = 0; word < Words; ++word)
      signs &= child[word] = position[word] + move[word];
    return signs == sign_bits;
  }

  // The slot for a position, and what it holds above the value when it is that position's.
  std::pair<std::uint64_t*, std::uint64_t> find(const Packed& position) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : position) {
      hash = (hash ^ word) * 0x9E3779B97F4A7C15;
      hash ^= hash >> 29;
    }
    hash *= 0xD6E8FEB86659FD93;
    const std::uint64_t tag = (hash & ~(stamp_mask | 3)) | scorer_.stamp_;
    for (std::size_t index = hash >> (64 - bits_);; index = (index + 1) & ((1U << bits_) - 1)) {
      std::uint64_t& slot = scorer_.table_[index];
      if ((slot & ~std::uint64_t{3}) == tag || (slot & stamp_mask) != scorer_.stamp_)
        return {&slot, tag};
    }
  }

  // An insertion sort, which keeps the smaller sum first among equals.
  void put_fewest_replies_first(std::size_t first) {
    for (std::size_t i = first; i < pending_.size(); ++i) {
      Packed reply;
      int replies = 0;
      for (const Packed& move : moves_) replies += play(pending_[i].position, move, reply) ? 1 : 0;
      pending_[i].replies = replies;
      for (std::size_t j = i; j > first && pending_[j - 1].replies > replies; --j)
        std::swap(pending_[j - 1], pending_[j]);
    }
  }

  Value solve(const Packed& position, int depth) {
    const auto [slot, tag] = find(position);
    if ((*slot ^ tag) <= 3) return static_cast<Value>(*slot & 3);
    const bool is_large =
        std::ranges::any_of(position, [](auto word) { return (word & large_bits) != 0; });
    if (is_large || depth > scorer_.max_depth_ || scorer_.positions_ >= budget_) return unknown;
    ++scorer_.positions_;
    scorer_.depth_ = std::max(scorer_.depth_, depth);
    *slot = tag | unknown;

    const std::size_t first = pending_.size();
    Value value = lost;
    const auto learn = [&](Value child, std::size_t move) {
      value = child == lost ? won : child == won ? value : unknown;
      scorer_.uses_[move] += child == lost ? 1 : 0;
    };
    for (std::size_t move = 0; move < moves_.size() && value != won; ++move) {
      Packed child;
      if (!play(position, moves_[move], child)) continue;
      const auto [child_slot, child_tag] = find(child);
      if ((*child_slot ^ child_tag) <= 3) {
        learn(static_cast<Value>(*child_slot & 3), move);
      } else {
        pending_.push_back({child, move});
      }
    }
    if (value != won && pending_.size() > first + 1) put_fewest_replies_first(first);
    for (std::size_t i = first; i < pending_.size() && value != won; ++i) {
      const Child child = pending_[i];
      learn(solve(child.position, depth + 1), child.move);
    }
    pending_.resize(first);
    *slot = tag | value;
    return value;
  }

  Scorer& scorer_;
  Look look_;
  int bits_;
  std::vector<Packed> moves_;
  std::vector<Child> pending_;
  int budget_ = 0;
};

Scorer::Scorer(std::vector<bool> wins)
    : wins_(std::move(wins)),
      wins_are_rare_(2 * std::ranges::count(wins_, true) < std::ssize(wins_)),
      max_positions_(most_positions),
      max_depth_(most_depth),
      table_(1 << scored_table_bits) {}

int Scorer::errors(const Tuples& tuples, int enough, Look look) {
  stamp_ = (stamp_ + 4) & stamp_mask;
  if (stamp_ == 0) {
    std::ranges::fill(table_, 0);
    stamp_ = 4;
  }
  positions_ = depth_ = 0;
  reached_ = 0;
  uses_.assign(tuples.size(), 0);
  const std::size_t dimension = tuples[0].size();
  if (dimension <= 4) return SmallSearch<1>(*this, tuples, look).errors(enough);
  if (dimension <= 8) return SmallSearch<2>(*this, tuples, look).errors(enough);
  if (dimension <= 16) return SmallSearch<4>(*this, tuples, look).errors(enough);
  return SmallSearch<max_scored_coordinates / 4>(*this, tuples, look).errors(enough);
}

double Scorer::usage() const {
  double usage = 0;
  for (const int uses : uses_) usage += uses == 0 ? 0 : 1 + std::log2(uses) / 6;
  return usage;
}

bool Scorer::calibrate(const Tuples& tuples) {
  if (errors(tuples, 0, Look::far) > 0 && reached_ > 0) wins_.resize(reached_);
  max_positions_ = std::clamp(2 * positions_, least_positions, most_positions);
  max_depth_ = std::min(2 * depth_ + 100, most_depth);
  return reached_ >= first_look;
}

}  // namespace vecgame
