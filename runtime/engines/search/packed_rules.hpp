// The rules of a game, applied to packed positions.
#pragma once

#include <algorithm>
#include <cassert>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "runtime/engines/search/move_order.hpp"
#include "runtime/engines/search/packing.hpp"

namespace vecgame {

template <std::size_t Words>
class PackedRules {
 public:
  // Every entry of every tuple must fit its field.
  PackedRules(const MoveIndex& index, const Packing& packing, bool misere)
      : index_(index), packing_(packing), misere_(misere) {
    for (std::size_t i = 0; i < packing.fields().size(); ++i) {
      const Field& field = packing.fields()[i];
      carry_bits_[field.word] |= field.place(field.greatest() + 1);
      const std::int64_t horizon = 2 * index.greatest_need(i);
      if (horizon < field.greatest()) {
        clamps_.push_back({field.word, field.place(field.greatest()), field.place(horizon)});
      }
    }
    for (const Tuple& tuple : index.game().tuples()) {
      Change& change = changes_.emplace_back();
      for (std::size_t i = 0; i < tuple.size(); ++i) {
        const Field& field = packing.fields()[i];
        assert(std::abs(tuple[i]) <= field.greatest());
        (tuple[i] < 0 ? change.take : change.give)[field.word] |= field.place(std::abs(tuple[i]));
      }
    }
  }

  // Plays a legal move. Returns false, and leaves `child` meaningless, if a field overflows.
  bool play(const Key<Words>& key, Move move, Key<Words>& child) const {
    const auto& [take, give] = changes_[move];
    std::uint64_t carries = 0;
    for (std::size_t word = 0; word < Words; ++word) {
      const std::uint64_t rest = key[word] - take[word];
      assert(((rest ^ take[word] ^ key[word]) & carry_bits_[word]) == 0);  // no field borrows
      child[word] = rest + give[word];
      carries |= (rest ^ give[word] ^ child[word]) & carry_bits_[word];
    }
    return carries == 0;
  }

  // Positions that differ only beyond the horizon of order_moves share one answer, and most games
  // have few such classes. The reference lasts until the next call.
  const OrderedMoves& options(const Key<Words>& key) {
    Key<Words> clamped = key;
    for (const auto& [word, mask, horizon] : clamps_) {
      const std::uint64_t value = key[word] & mask;
      clamped[word] -= value - std::min(value, horizon);
    }
    const auto found = cache_.find(clamped);
    return found != cache_.end() ? found->second : remember(clamped);
  }

  // How many moves have been put in order since the last call.
  std::uint64_t take_ordered() { return std::exchange(ordered_, 0); }

  std::size_t bytes() const { return cache_bytes_; }

 private:
  static constexpr std::size_t max_cache_bytes = std::size_t{32} << 20;

  struct Change {
    Key<Words> take{};
    Key<Words> give{};
  };

  struct Clamp {
    std::size_t word;
    std::uint64_t mask;
    std::uint64_t horizon;
  };

  const OrderedMoves& remember(const Key<Words>& clamped) {
    if (cache_bytes_ > max_cache_bytes) {
      cache_.clear();
      cache_bytes_ = 0;
    }
    OrderedMoves options = order_moves(index_, packing_.unpack(clamped), misere_);
    ordered_ += options.ranked + 2;
    cache_bytes_ += 2 * (sizeof clamped + sizeof options) + options.moves.size() * sizeof(Move);
    return cache_.emplace(clamped, std::move(options)).first->second;
  }

  const MoveIndex& index_;
  const Packing& packing_;
  bool misere_;
  Key<Words> carry_bits_{};
  std::vector<Clamp> clamps_;
  std::vector<Change> changes_;
  boost::unordered_flat_map<Key<Words>, OrderedMoves, SameKey<Words>, SameKey<Words>> cache_;
  std::size_t cache_bytes_ = 0;
  std::uint64_t ordered_ = 0;
};

}  // namespace vecgame
