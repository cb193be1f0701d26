#include <algorithm>
#include <bit>

#include <fmt/format.h>
#include <vecgame/coins.hpp>

#include "runtime/tools/coins/shapes.hpp"

namespace vecgame::coins {
namespace {

// These limits come to a few seconds and 512 MB.
constexpr std::uint64_t max_word_operations = 1'500'000'000;
constexpr std::uint64_t max_words = std::uint64_t{1} << 26;

// A set of values, a bit each. Its length is a power of two, so XOR maps it to itself.
using Bits = std::vector<std::uint64_t>;

// Moves bit i to bit i XOR shift.
std::uint64_t shuffle(std::uint64_t word, Value shift) {
  constexpr std::array<std::uint64_t, 6> lower_halves{0x5555555555555555, 0x3333333333333333,
                                                      0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
                                                      0x0000ffff0000ffff, 0x00000000ffffffff};
  for (int bit = 0; bit < 6 && word != 0 && ~word != 0; ++bit) {
    if ((shift >> bit & 1) == 0) continue;
    word = (word & lower_halves[bit]) << (1 << bit) | (word >> (1 << bit) & lower_halves[bit]);
  }
  return word;
}

Value least_missing(const Bits& set) {
  const auto gap = std::ranges::find_if(set, [](std::uint64_t word) { return ~word != 0; });
  return 64 * static_cast<Value>(gap - set.begin()) +
         (gap == set.end() ? 0 : std::countr_one(*gap));
}

// For each count of coins, the XORs that so many reach. The top count stands for any more too, if
// the clause has no most.
using Sums = std::vector<Bits>;

// A clause, with what is kept for it from coin to coin.
struct ClauseState {
  explicit ClauseState(const Clause& source) : clause(source) {
    for (const Range range : clause.counts) {
      // In a list such as 1,3+ the top count must lie above every closed range.
      const std::int64_t closed_top = range.last + (clause.most_coins() < max_coin ? 0 : 1);
      top_count = std::max(top_count, range.last < max_coin ? closed_top : range.first);
    }
  }

  const Clause& clause;
  std::int64_t top_count = 1;
  Sums running;
};

class ValueFinder {
 public:
  ValueFinder(const Rule& rule, int last)
      : states_(rule.clauses.begin(), rule.clauses.end()), last_(last) {}

  std::vector<Value> run() && {
    const bool allows_any_set = std::ranges::any_of(states_, [&](const ClauseState& state) {
      return is_plain(state.clause) && state.clause.counts == std::vector<Range>{{1, max_coin}};
    });
    for (coin_ = 1; coin_ <= last_; ++coin_) {
      values_.push_back(allows_any_set ? by_span() : by_moves());
      width_ = std::max(width_, std::bit_floor(values_.back()) / 32);
    }
    return std::move(values_);
  }

 private:
  bool is_plain(const Clause& clause) const {
    return clause.spacing == Spacing::any && !clause.turns_first && clause.span >= last_;
  }

  [[noreturn]] void refuse(std::string_view what) const {
    throw Error(fmt::format("the value of coin {} is too {}; the limit for this game is {} coins",
                            coin_, what, coin_ - 1));
  }

  void spend(std::uint64_t work) {
    work_ += work;
    if (work_ > max_word_operations) refuse("costly to find");
  }

  // The earlier values are independent, so their XORs fill everything below the next free bit.
  Value by_span() {
    const int bits = static_cast<int>(std::bit_width(values_.back()));
    if (bits == 64) refuse("large to hold");
    return Value{1} << bits;
  }

  Value by_moves() {
    Bits reached(width_);
    for (ClauseState& state : states_) {
      if (is_plain(state.clause)) {
        reach_by_running_sums(state, reached);
      } else if (has_progressions(state.clause)) {
        reach_by_progressions(state.clause, reached);
      } else {
        reach_by_shapes(state, reached);
      }
    }
    return least_missing(reached);
  }

  // Every earlier coin is optional, so the sums carry over from coin to coin.
  void reach_by_running_sums(ClauseState& state, Bits& reached) {
    if (coin_ == 1) state.running = sums_of(state, {coin_, 0});
    if (coin_ > 1) offer(state, state.running, {coin_ - 1, 0});
    collect(state, state.running, reached);
  }

  void reach_by_shapes(const ClauseState& state, Bits& reached) {
    for_each_shape(state.clause, coin_, [&](const Shape& shape) {
      Sums sums = sums_of(state, shape.forced);
      for (const Group& group : shape.optional) offer(state, sums, group);
      collect(state, sums, reached);
      return true;
    });
  }

  void reach_by_progressions(const Clause& clause, Bits& reached) {
    spend(for_each_progression(clause, coin_, values_, [&](int /*step*/, int /*count*/, Value sum) {
      reached[sum / 64] |= std::uint64_t{1} << sum % 64;
      return true;
    }));
  }

  void include(const ClauseState& state, Sums& sums, std::int64_t count, const Bits& source,
               Value value) {
    if (count > state.top_count && state.clause.most_coins() < max_coin) return;
    Bits& target = sums[std::min(count, state.top_count)];
    target.resize(width_);
    spend(source.size() + 8);
    for (std::size_t word = 0; word < source.size(); ++word)
      target[word ^ value / 64] |= shuffle(source[word], value);
  }

  Sums sums_of(const ClauseState& state, const Group& forced) {
    Sums sums(state.top_count + 1);
    include(state, sums, size_of(forced), {1}, values_[forced[1]]);
    return sums;
  }

  void offer(const ClauseState& state, Sums& sums, const Group& group) {
    if (width_ > max_words / (state.top_count + 2)) refuse("large to hold");
    const Value value = values_[group[0]] ^ values_[group[1]];
    spend(state.top_count);
    // At the top count the source is the target, which is safe: XOR twice gives nothing new.
    for (std::int64_t count = state.top_count; count > 0; --count) {
      if (!sums[count].empty()) include(state, sums, count + size_of(group), sums[count], value);
    }
  }

  void collect(const ClauseState& state, const Sums& sums, Bits& reached) {
    for (std::int64_t count = 1; count <= state.top_count; ++count) {
      if (!state.clause.allows_count(count)) continue;
      spend(sums[count].size() / 4 + 1);
      for (std::size_t word = 0; word < sums[count].size(); ++word)
        reached[word] |= sums[count][word];
    }
  }

  std::vector<ClauseState> states_;
  int last_;
  std::vector<Value> values_{0};
  int coin_ = 0;
  std::uint64_t width_ = 1;  // the words in a set that can hold any XOR of the values so far
  std::uint64_t work_ = 0;
};

}  // namespace

std::vector<Value> coin_values(const Rule& rule, int last) {
  return ValueFinder(rule, last).run();
}

}  // namespace vecgame::coins
