#include "runtime/engines/search/value_search.hpp"

#include <algorithm>
#include <iterator>
#include <memory>
#include <numeric>
#include <utility>

#include <boost/unordered/unordered_flat_set.hpp>
#include <fmt/format.h>

#include "runtime/game/honest_turns.hpp"
#include "runtime/game/moves.hpp"
#include "runtime/game/values.hpp"

namespace vecgame {
namespace {

// Depth first, with its own stack. The positions lie end to end, so that giving up frees few
// blocks.
class ValueSearch {
 public:
  ValueSearch(const Game& game, const Budget& budget, bool by_rules)
      : index_(game),
        by_rules_(by_rules),
        budget_(budget),
        memory_(budget),
        known_(0, SameNode{this}, SameNode{this}) {}

  NimValue value(const Position& start) {
    if (path_.empty()) {
      known_before_ = values_.size();
      visit(start);
    }
    while (!path_.empty()) {
      budget_.check();
      const Frame frame = path_.back();
      if (untried_.size() > frame.first_untried) {
        if (values_.size() - known_before_ > budget_.max_positions())
          throw OutOfReach(Limit::positions);
        const Move move = untried_.back();
        untried_.pop_back();
        const Position position(row(frame.node).begin(), row(frame.node).end());
        visit(by_rules_ ? honest_turns(index_.game(), position)[move].result
                        : after(position, index_.game().tuples()[move]));
        continue;
      }
      const auto first_seen = seen_.begin() + static_cast<std::ptrdiff_t>(frame.first_seen);
      std::vector<NimValue> options(first_seen, seen_.end());
      seen_.erase(first_seen, seen_.end());
      seen_.push_back(values_[frame.node] = least_missing(options));
      path_.pop_back();
    }
    return std::exchange(seen_, {}).back();
  }

 private:
  static constexpr NimValue on_path = ~NimValue{0};

  struct Frame {
    std::size_t node;
    std::size_t first_untried;
    std::size_t first_seen;
  };

  struct SameNode {
    const ValueSearch* owner;
    std::size_t operator()(std::size_t node) const { return SameValues{}(owner->row(node)); }
    bool operator()(std::size_t one, std::size_t other) const {
      return SameValues{}(owner->row(one), owner->row(other));
    }
  };

  Values row(std::size_t node) const {
    return Values(rows_).subspan(node * index_.game().dimension(), index_.game().dimension());
  }

  // The move of a turn is its place in the list of turns.
  std::vector<Move> moves_at(const Position& position) const {
    if (!by_rules_) return index_.legal_moves(position);
    std::vector<Move> turns(honest_turns(index_.game(), position).size());
    std::iota(turns.begin(), turns.end(), 0);
    return turns;
  }

  // Either notes the position's value as seen, or pushes a frame for it.
  void visit(const Position& position) {
    if (is_too_large(position)) throw OutOfReach(Limit::number_size);
    rows_.insert(rows_.end(), position.begin(), position.end());
    const auto [entry, is_new] = known_.insert(values_.size());
    if (!is_new) {
      rows_.resize(rows_.size() - position.size());
      if (values_[*entry] == on_path)
        throw Error(fmt::format("there are no nim-values, since play can cycle back to {}",
                                tuple_text(position)));
      return seen_.push_back(values_[*entry]);
    }
    path_.push_back({values_.size(), untried_.size(), seen_.size()});
    values_.push_back(on_path);
    std::ranges::copy(moves_at(position), std::back_inserter(untried_));
    // Thrice, for the moment when a container doubles.
    memory_.require(3 * (std::uint64_t{values_.size()} * (8 * position.size() + 16) +
                         path_.size() * sizeof(Frame) + 4 * (untried_.size() + seen_.size())));
  }

  MoveIndex index_;
  bool by_rules_;
  Budget budget_;
  Reservation memory_;
  std::vector<std::int64_t> rows_;
  std::vector<NimValue> values_;
  boost::unordered_flat_set<std::size_t, SameNode, SameNode> known_;
  std::size_t known_before_ = 0;  // the positions that earlier starts reached
  std::vector<Frame> path_;
  std::vector<Move> untried_;   // of all frames
  std::vector<NimValue> seen_;  // likewise: the values after the moves that were tried
};

}  // namespace

void refuse_endless_tuples(const Game& game) {
  for (const Tuple& tuple : game.tuples()) {
    if (std::ranges::min(tuple) < 0) continue;
    throw Error(
        fmt::format("there are no nim-values, since {} can be played for ever, as on a cycle",
                    tuple_text(tuple)));
  }
}

NimValue least_missing(std::vector<NimValue>& values) {
  std::ranges::sort(values);
  NimValue missing = 0;
  for (const NimValue value : values) missing += value == missing ? 1 : 0;
  return missing;
}

std::function<NimValue(const Position&)> value_search(const Game& game, const Budget& budget,
                                                      bool by_rules) {
  return std::bind_front(&ValueSearch::value,
                         std::make_shared<ValueSearch>(game, budget, by_rules));
}

}  // namespace vecgame
