#include <algorithm>
#include <bit>
#include <new>

#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/format.h>
#include <vecgame/coins.hpp>

#include "runtime/base/budget.hpp"
#include "runtime/tools/coins/runs.hpp"
#include "runtime/tools/coins/shapes.hpp"

namespace vecgame::coins {
namespace {

// Work is counted in operations on words. Without a deadline there may be a few seconds of them.
constexpr std::uint64_t most_work = 2'000'000'000;
constexpr std::uint64_t work_between_checks = 1 << 16;

// The most coins in a symmetric move that has only one pair inside its ends.
constexpr int most_mirrored_coins = 5;

// Moves bit i of each word to bit i XOR shift.
template <std::size_t Count>
void shuffle(std::array<std::uint64_t, Count>& words, Value shift) {
  static constexpr std::array<std::uint64_t, 6> lower_halves{
      0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
      0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};
  std::uint64_t changes = 0;
  for (const std::uint64_t word : words) changes |= word ^ (word << 1 | word >> 63);
  for (Value bits = changes == 0 ? 0 : shift % 64; bits != 0; bits &= bits - 1) {
    const int bit = std::countr_zero(bits);
    const std::uint64_t lower = lower_halves[bit];
    for (std::uint64_t& word : words)
      word = (word & lower) << (1 << bit) | (word >> (1 << bit) & lower);
  }
}

// Inserts the XOR of `shift` with each member that `source` has in `Count` words from `first` on.
template <std::size_t Count>
void insert_shifted(Bits& target, const Bits& source, std::size_t first, Value shift) {
  std::array<std::uint64_t, Count> words;
  std::copy_n(&source[first], Count, words.begin());
  shuffle(words, shift);
  for (std::size_t i = 0; i < Count; ++i)
    target[(first + i) ^ static_cast<std::size_t>(shift / 64)] |= words[i];
}

// The set of the keys at some consecutive indices, which only slide to the right.
class SlidingSet {
 public:
  const Bits& bits() const { return bits_; }
  std::uint64_t bytes() const { return 8 * std::uint64_t{bits_.size()} + 64 * latest_.size(); }

  void slide(const std::vector<Value>& keys, Range indices, std::size_t width) {
    bits_.resize(width);
    for (; end_ <= indices.last; ++end_) {
      latest_[keys[end_]] = end_;
      insert(bits_, keys[end_]);
    }
    for (; begin_ < end_ && begin_ < indices.first; ++begin_) {
      const Value key = keys[begin_];
      if (latest_[key] != begin_) continue;
      latest_.erase(key);
      bits_[key / 64] &= ~(std::uint64_t{1} << key % 64);
    }
  }

 private:
  Bits bits_;
  boost::unordered_flat_map<Value, int> latest_;  // the last index of each key in the set
  int begin_ = 0;
  int end_ = 0;
};

// For each count of coins, the XORs that so many reach. The top count stands for any more too, if
// the clause has no most.
using Sums = std::vector<Bits>;

// A clause, with what is kept for it from coin to coin.
struct ClauseState {
  explicit ClauseState(const Clause& source) : clause(source), sliding(source.counts.size()) {
    for (const Range range : clause.counts) {
      // In a list such as 1,3+ the top count must lie above every closed range.
      const std::int64_t closed_top = range.last + (clause.most_coins() < max_coin ? 0 : 1);
      top_count = std::max(top_count, range.last < max_coin ? closed_top : range.first);
    }
  }

  const Clause& clause;
  std::int64_t top_count = 1;
  Sums running;
  std::vector<SlidingSet> sliding;  // for each range of counts, or only the first
};

class ValueFinder {
 public:
  ValueFinder(const Rule& rule, int last, const Limits& limits)
      : states_(rule.clauses.begin(), rule.clauses.end()),
        last_(last),
        has_deadline_(limits.deadline.has_value()),
        budget_(limits),
        memory_(budget_),
        search_(values_, last) {}

  FoundValues run() && try {
    const bool allows_any_set = std::ranges::any_of(states_, [&](const ClauseState& state) {
      return is_plain(state.clause) && !state.clause.turns_first &&
             state.clause.counts == std::vector<Range>{{1, max_coin}};
    });
    for (coin_ = 1; coin_ <= last_; ++coin_) {
      values_.push_back(allows_any_set ? by_span() : by_moves());
      prefixes_.push_back(prefixes_.back() ^ values_.back());
      width_ = std::max(width_, std::bit_floor(values_.back()) / 32);
    }
    return {std::move(values_)};
  } catch (const OutOfReach& reach) {
    return {std::move(values_), reach.obstacle()};
  } catch (const std::bad_alloc&) {
    return {std::move(values_), obstacle_of(Limit::memory)};
  }

 private:
  bool is_plain(const Clause& clause) const {
    return clause.spacing == Spacing::any && clause.span >= last_;
  }

  void spend(std::uint64_t work) {
    work_ += work;
    if (work_ < next_check_) return;
    next_check_ = work_ + work_between_checks;
    budget_.check();
    if (work_ > most_work && !has_deadline_)
      throw OutOfReach("the work needs more time than it gets by default", Limit::time);
  }

  // For the sets that are kept from coin to coin, and `more` beside them.
  void reserve(std::uint64_t more) {
    std::uint64_t bytes = 8 * width_ * more;
    for (const ClauseState& state : states_) {
      for (const Bits& set : state.running) bytes += set.empty() ? 0 : 8 * width_;
      for (const SlidingSet& set : state.sliding) bytes += 2 * set.bytes();
      spend(state.running.size() + state.sliding.size());
    }
    memory_.require(bytes);
  }

  // The earlier values are independent, so their XORs fill everything below the next free bit.
  Value by_span() {
    const int bits = static_cast<int>(std::bit_width(values_.back()));
    if (bits == 64) throw OutOfReach("a value has more than 64 bits", Limit::number_size);
    return Value{1} << bits;
  }

  Value by_moves() {
    reserve(3);
    spend(width_ / 16);
    reached_.assign(static_cast<std::size_t>(width_), 0);
    shifted_.clear();
    runs_.clear();
    for (ClauseState& state : states_) {
      const Clause& clause = state.clause;
      if (is_plain(clause)) {
        reach_by_running_sums(state);
      } else if (clause.spacing == Spacing::consecutive) {
        reach_by_prefixes(state);
      } else if (clause.spacing == Spacing::equal && clause.most_coins() > max_tracks + 1) {
        reach_by_progressions(clause);
      } else if (clause.spacing == Spacing::equal) {
        reach_by_steps(state, max_tracks + 1);
      } else if (clause.spacing == Spacing::symmetric &&
                 clause.most_coins() <= most_mirrored_coins) {
        reach_by_steps(state, 3);  // up to three coins are symmetric if they are equally spaced
        reach_by_mirrors(clause);
      } else {
        reach_by_shapes(state);
      }
    }
    return least_unreached();
  }

  // The shifted sets and the runs are looked at only as far as the answer.
  Value least_unreached() {
    for (std::size_t word = 0; word < reached_.size(); ++word) {
      for (const auto& [set, shift] : shifted_)
        insert_shifted<1>(reached_, *set, word ^ static_cast<std::size_t>(shift / 64), shift);
      spend(shifted_.size());
      while (~reached_[word] != 0) {
        const Value value = 64 * Value{word} + std::countr_one(reached_[word]);
        for (auto run = runs_.begin(); !contains(reached_, value); ++run) {
          if (run == runs_.end()) return value;
          spend(search_.seek(*run, value, reached_));
        }
      }
    }
    return 64 * width_;
  }

  // Every earlier coin that is not forced is optional, so the sums carry over from coin to coin.
  void reach_by_running_sums(ClauseState& state) {
    const int forced = state.clause.turns_first ? 1 : 0;
    if (coin_ <= 1 + forced) {
      state.running = sums_of(state, {coin_, coin_ - 1});
    } else {
      offer(state, state.running, {coin_ - 1, 0});
    }
    collect(state, state.running);
  }

  // The other coins of a block of c have the XOR of prefixes coin - 1 and coin - c.
  void reach_by_prefixes(ClauseState& state) {
    const Clause& clause = state.clause;
    for (std::size_t i = 0; i < clause.counts.size(); ++i) {
      const auto [least, most] = clause.counts[i];
      const Range before{coin_ - std::min<std::int64_t>(most, clause.span),
                         std::min<std::int64_t>(coin_ - least, clause.turns_first ? 0 : coin_)};
      state.sliding[i].slide(prefixes_, before, reached_.size());
      shifted_.emplace_back(&state.sliding[i].bits(), prefixes_.back());
    }
  }

  // The moves of up to `most` equally spaced coins.
  void reach_by_steps(ClauseState& state, int most) {
    const Clause& clause = state.clause;
    const int least = leftmost_coin(clause, coin_);
    if (clause.turns_first && least > 1) return;
    if (clause.allows_count(1) && (!clause.turns_first || coin_ == 1)) insert(reached_, 0);
    if (clause.allows_count(2)) {
      const int greatest = std::min(coin_ - 1, clause.turns_first ? 1 : coin_);
      state.sliding[0].slide(values_, {least, greatest}, reached_.size());
      shifted_.emplace_back(&state.sliding[0].bits(), 0);
    }
    for (int others = 2; others < most; ++others) {
      const int longest = (coin_ - least) / others;
      if (!clause.allows_count(others + 1) || longest == 0) continue;
      if (clause.turns_first && coin_ - others * longest != 1) continue;
      const int shortest = clause.turns_first ? longest : 1;
      Run& run = runs_.emplace_back(Run{0, longest - shortest + 1, others});
      for (int i = 1; i <= others; ++i) run.tracks[i - 1] = {coin_ - i * shortest, -i};
    }
  }

  // The symmetric moves of four and five coins.
  void reach_by_mirrors(const Clause& clause) {
    const int greatest = std::min(coin_ - 3, clause.turns_first ? 1 : coin_);
    for (int left = leftmost_coin(clause, coin_); left <= greatest; ++left) {
      Run run{values_[left], (coin_ - left - 1) / 2, 2, {{{left + 1, 1}, {coin_ - 1, -1}}}};
      if (clause.allows_count(4)) runs_.push_back(run);
      run.fixed ^= values_[(left + coin_) / 2];
      if (clause.allows_count(5) && (left + coin_) % 2 == 0) runs_.push_back(run);
      spend(16);
    }
  }

  void reach_by_shapes(const ClauseState& state) {
    reserve(3 + std::min<std::uint64_t>(state.top_count, coin_));
    for_each_shape(state.clause, coin_, [&](const Shape& shape) {
      Sums sums = sums_of(state, shape.forced);
      for (const Group& group : shape.optional) offer(state, sums, group);
      collect(state, sums);
      return true;
    });
  }

  void reach_by_progressions(const Clause& clause) {
    spend(for_each_progression(clause, coin_, values_, [&](int /*step*/, int /*count*/, Value sum) {
      insert(reached_, sum);
      return true;
    }));
  }

  void include(const ClauseState& state, Sums& sums, std::int64_t count, const Bits& source,
               Value value) {
    if (count > state.top_count && state.clause.most_coins() < max_coin) return;
    Bits& target = sums[std::min(count, state.top_count)];
    target.resize(reached_.size());
    spend(source.size() + 8);
    constexpr std::size_t many = 32;  // words, which the compiler takes as vectors
    std::size_t word = 0;
    for (; word + many <= source.size(); word += many)
      insert_shifted<many>(target, source, word, value);
    for (; word < source.size(); ++word) insert_shifted<1>(target, source, word, value);
  }

  Sums sums_of(const ClauseState& state, const Group& forced) {
    Sums sums(state.top_count + 1);
    include(state, sums, size_of(forced), {1}, values_[forced[1]]);
    return sums;
  }

  void offer(const ClauseState& state, Sums& sums, const Group& group) {
    const Value value = values_[group[0]] ^ values_[group[1]];
    spend(state.top_count);
    // At the top count the source is the target, which is safe: XOR twice gives nothing new.
    for (std::int64_t count = state.top_count; count > 0; --count) {
      if (!sums[count].empty()) include(state, sums, count + size_of(group), sums[count], value);
    }
  }

  void collect(const ClauseState& state, const Sums& sums) {
    for (std::int64_t count = 1; count <= state.top_count; ++count) {
      if (!state.clause.allows_count(count)) continue;
      spend(sums[count].size() / 4 + 1);
      for (std::size_t word = 0; word < sums[count].size(); ++word)
        reached_[word] |= sums[count][word];
    }
  }

  std::vector<ClauseState> states_;
  int last_;
  bool has_deadline_;
  Budget budget_;
  Reservation memory_;
  std::vector<Value> values_{0};
  std::vector<Value> prefixes_{0};  // the XOR of the values up to each coin
  RunSearch search_;
  int coin_ = 0;
  std::uint64_t width_ = 1;  // the words in a set that can hold any XOR of the values so far
  std::uint64_t work_ = 0;
  std::uint64_t next_check_ = 0;

  // The XORs of the present coin's moves are those of these three together.
  Bits reached_;
  std::vector<std::pair<const Bits*, Value>> shifted_;  // each member, XOR the value
  std::vector<Run> runs_;
};

}  // namespace

FoundValues find_values(const Rule& rule, int last, const Limits& limits) {
  if (last < 0 || last > max_coin) throw Error(fmt::format("a row has at most {} coins", max_coin));
  return ValueFinder(rule, last, limits).run();
}

std::vector<Value> coin_values(const Rule& rule, int last) {
  FoundValues found = find_values(rule, last, {.memory = 512 << 20});
  if (found.obstacle.limit == Limit::none) return std::move(found.values);
  throw Error(fmt::format("the limit for this game is {} coins, since {}", found.values.size() - 1,
                          found.obstacle.text));
}

}  // namespace vecgame::coins
