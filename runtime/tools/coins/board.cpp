#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

#include <fmt/ranges.h>
#include <vecgame/coins.hpp>

#include "runtime/game/size.hpp"
#include "runtime/tools/coins/shapes.hpp"

namespace vecgame::coins {
namespace {

constexpr std::uint64_t max_work = 1'000'000'000;
// A binary search among max_coin values takes about this many steps.
constexpr std::uint64_t lookup_work = 16;
// This keeps a list of long moves within 200 MB.
constexpr std::uint64_t work_per_kept_coin = 20;

// Lists the moves from a coin whose other coins have a given XOR.
class MoveLister {
 public:
  MoveLister(const Rule& rule, const std::vector<Value>& values, std::size_t most)
      : rule_(rule), values_(values), most_(most) {
    for (int coin = 1; coin < std::ssize(values); ++coin)
      by_value_.emplace_back(values[coin], coin);
    std::ranges::sort(by_value_);
  }

  // The moves from these heads that change the XOR of the board by `change`.
  MoveList run(const Coins& heads, Value change) && {
    for (const int coin : heads) {
      const Value wanted = change ^ values_[coin];
      const auto first = std::ssize(list_.moves);
      for (clause_ = rule_.clauses.begin(); clause_ != rule_.clauses.end() && list_.is_complete;
           ++clause_) {
        most_coins_ = clause_->most_coins();
        has_progressions(*clause_) ? add_progressions(coin, wanted) : add_shapes(coin, wanted);
      }
      std::sort(list_.moves.begin() + first, list_.moves.end());
    }
    return std::move(list_);
  }

 private:
  Value value_of(const Group& group) const { return values_[group[0]] ^ values_[group[1]]; }

  // The list is cut short at the limit on work, though not before its first move.
  bool is_spent() {
    if (work_ > max_work && !list_.moves.empty()) list_.is_complete = false;
    return !list_.is_complete;
  }

  void add_progressions(int coin, Value wanted) {
    if (is_spent()) return;
    work_ += for_each_progression(*clause_, coin, values_, [&](int step, int count, Value others) {
      if (others != wanted) return true;
      Coins turned(count);
      for (int i = 0; i < count; ++i) turned[i] = coin - i * step;
      return keep(turned);
    });
  }

  void add_shapes(int coin, Value wanted) {
    for_each_shape(*clause_, coin, [&](const Shape& shape) {
      usable_bits_.assign(1, 0);
      for (const Group& group : shape.optional)
        usable_bits_.push_back(usable_bits_.back() | value_of(group));
      work_ += shape.optional.size();
      Coins turned(shape.forced.begin(), shape.forced.begin() + size_of(shape.forced));
      return choose(shape, shape.optional.size(), wanted ^ values_[shape.forced[1]], turned);
    });
  }

  // A set that several clauses allow is listed under the first.
  bool keep(Coins turned) {
    std::ranges::sort(turned);
    const auto allows = [&](const Clause& clause) { return clause.allows(turned); };
    if (std::any_of(rule_.clauses.begin(), clause_, allows)) return true;
    if (list_.moves.size() == most_ || is_spent()) return list_.is_complete = false;
    work_ += work_per_kept_coin * turned.size();
    list_.moves.push_back(std::move(turned));
    return true;
  }

  // Adds groups from among the first `groups`. Returns whether to go on.
  bool choose(const Shape& shape, std::size_t groups, Value wanted, Coins& turned) {
    if (++work_ > max_work) return list_.is_complete = false;
    if (wanted == 0 && clause_->allows_count(std::ssize(turned)) && !keep(turned)) return false;
    if (std::ssize(turned) >= most_coins_) return true;
    if (std::ssize(turned) + 1 == most_coins_ && groups > 0 && clause_->spacing == Spacing::any) {
      return choose_last(shape.optional[0][0], shape.optional[groups - 1][0], wanted, turned);
    }
    for (; groups > 0 && (wanted & ~usable_bits_[groups]) == 0; --groups) {
      const Group& group = shape.optional[groups - 1];
      const Value rest = wanted ^ value_of(group);
      ++work_;
      if (rest != 0 && std::ssize(turned) + 1 == most_coins_) continue;
      turned.insert(turned.end(), group.begin(), group.begin() + size_of(group));
      if (!choose(shape, groups - 1, rest, turned)) return false;
      turned.resize(turned.size() - size_of(group));
    }
    return true;
  }

  // The last coin must have the wanted value, so it is looked up: three coins take linear time.
  bool choose_last(int least, int greatest, Value wanted, Coins& turned) {
    work_ += lookup_work;
    auto entry = std::ranges::upper_bound(by_value_, std::pair(wanted, greatest));
    while (entry != by_value_.begin() && *--entry >= std::pair(wanted, least)) {
      turned.push_back(entry->second);
      if (!keep(turned)) return false;
      turned.pop_back();
    }
    return true;
  }

  const Rule& rule_;
  std::vector<Clause>::const_iterator clause_;
  const std::vector<Value>& values_;
  std::vector<std::pair<Value, int>> by_value_;  // each coin after its value, sorted
  std::int64_t most_coins_ = 0;
  std::size_t most_;
  std::vector<Value> usable_bits_;  // the OR of the first so many groups
  std::uint64_t work_ = 0;
  MoveList list_;
};

}  // namespace

Value xor_of(const Coins& heads, const std::vector<Value>& values) {
  return std::accumulate(heads.begin(), heads.end(), Value{0},
                         [&](Value sum, int coin) { return sum ^ values[coin]; });
}

Coins after(const Coins& heads, const Coins& turned) {
  Coins result;
  std::ranges::set_symmetric_difference(heads, turned, std::back_inserter(result));
  return result;
}

// If every value is 0, every move has the wanted XOR.
MoveList legal_moves(const Rule& rule, const Coins& heads, std::size_t most) {
  const std::vector<Value> zeros(heads.empty() ? 1 : heads.back() + 1);
  return MoveLister(rule, zeros, most).run(heads, 0);
}

MoveList winning_moves(const Rule& rule, const Coins& heads, const std::vector<Value>& values,
                       std::size_t most) {
  const Value sum = xor_of(heads, values);
  return sum == 0 ? MoveList{} : MoveLister(rule, values, most).run(heads, sum);
}

// A move has a tuple for each way that its other coins may lie.
Game as_tuples(const Rule& rule, int width, int origin) {
  const std::size_t dimension = 2 * static_cast<std::size_t>(width);
  check_game_size(dimension, 0);
  std::vector<std::string> names(dimension);
  Coins all(width);
  for (int i = 0; i < width; ++i) {
    all[i] = i + 1;
    names[i] = fmt::format("H{}", i + origin);
    names[width + i] = fmt::format("T{}", i + origin);
  }
  const auto [moves, is_complete] = legal_moves(rule, all, max_tuples / 4);
  std::uint64_t count = is_complete ? 0 : max_tuples + 1;
  for (const Coins& turned : moves)
    count += std::uint64_t{1} << std::min<std::size_t>(turned.size() - 1, 32);
  check_game_size(dimension, count);

  std::vector<Tuple> tuples;
  std::vector<std::string> labels;
  for (const Coins& turned : moves) {
    Coins shown = turned;
    for (int& coin : shown) coin += origin - 1;
    for (std::size_t tails = 0; tails < std::size_t{1} << (turned.size() - 1); ++tails) {
      Tuple& tuple = tuples.emplace_back(dimension);
      for (std::size_t i = 0; i < turned.size(); ++i) {
        tuple[turned[i] - 1] = (tails >> i & 1) != 0 ? +1 : -1;
        tuple[width + turned[i] - 1] = -tuple[turned[i] - 1];
      }
      labels.push_back(fmt::format("turn {}", fmt::join(shown, " ")));
    }
  }
  return {std::move(names), std::move(tuples), std::move(labels)};
}

}  // namespace vecgame::coins
