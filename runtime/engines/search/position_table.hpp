// An exact map from packed positions to what is known of them.
//
// Open addressing, with the value in the key's four spare bits: most games need 8 bytes a slot and
// one cache line a probe. The benchmark measures it against boost::unordered_flat_map.
#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

#include "runtime/engines/search/huge_pages.hpp"
#include "runtime/engines/search/packing.hpp"

namespace vecgame {

enum class Status : std::uint8_t {
  unseen = 1,
  open,     // being searched, or waiting for a position that is
  watched,  // open, and another position waits for it
  win,
  loss,
  draw,
};

inline bool is_settled(Status status) {
  return status >= Status::win;
}

template <std::size_t Words>
class PositionTable {
 public:
  std::size_t size() const { return size_; }
  std::size_t capacity() const { return slots_.size(); }
  std::size_t bytes() const { return capacity() * sizeof(Key<Words>); }

  void prefetch(const Key<Words>& key) const { __builtin_prefetch(&slots_[home(key)]); }

  // Marks the position as recently used.
  Status find(const Key<Words>& key) {
    std::uint64_t& word = slot(key)[0];
    if (word == 0) return Status::unseen;
    word |= recent;
    return static_cast<Status>(word & status_mask);
  }

  // Returns the status before. The caller keeps size() below capacity().
  Status set(const Key<Words>& key, Status status) {
    Key<Words>& entry = slot(key);
    const std::uint64_t before = entry[0] & status_mask;
    size_ += before == 0 ? 1 : 0;
    entry = key;
    entry[0] |= recent | static_cast<std::uint64_t>(status);
    return before == 0 ? Status::unseen : static_cast<Status>(before);
  }

  template <class Visit>
  void for_each_settled(const Visit& visit) const {
    for (const Key<Words>& entry : slots_) {
      const auto status = static_cast<Status>(entry[0] & status_mask);
      if (is_settled(status)) visit(key_of(entry), status);
    }
  }

  void grow() {
    for (const Key<Words>& entry : reset(2 * capacity())) {
      if (entry[0] != 0) keep(entry);
    }
  }

  // Drops the positions that were not used since the last call.
  void drop_stale() {
    const std::size_t room = std::bit_ceil(std::max(least_capacity, 3 * size_));
    for (Key<Words>& entry : reset(std::min(room, capacity()))) {
      if ((entry[0] & recent) == 0) continue;
      entry[0] ^= recent;
      keep(entry);
    }
  }

 private:
  using Slots = std::vector<Key<Words>, HugePages<Key<Words>>>;

  static constexpr std::size_t least_capacity = 1 << 10;
  static constexpr std::uint64_t status_mask = 7;
  static constexpr std::uint64_t recent = 8;
  static_assert((status_mask | recent) == (1U << table_bits) - 1);

  static Key<Words> key_of(Key<Words> entry) {
    entry[0] &= ~(status_mask | recent);
    return entry;
  }

  std::size_t home(const Key<Words>& key) const {
    return static_cast<std::size_t>(hash_of(key) >> shift_);
  }

  // The slot that holds the key, or the empty one where it belongs.
  Key<Words>& slot(const Key<Words>& key) {
    assert(key[0] == key_of(key)[0]);
    assert(size_ < capacity());  // or the probe might never end
    for (std::size_t index = home(key);; index = (index + 1) & (capacity() - 1)) {
      Key<Words>& entry = slots_[index];
      std::uint64_t difference = (entry[0] ^ key[0]) >> table_bits;
      for (std::size_t word = 1; word < Words; ++word) difference |= entry[word] ^ key[word];
      if (difference == 0 || entry[0] == 0) return entry;
    }
  }

  void keep(const Key<Words>& entry) {
    slot(key_of(entry)) = entry;
    ++size_;
  }

  Slots reset(std::size_t capacity) {
    assert(std::has_single_bit(capacity));
    size_ = 0;
    shift_ = 64 - std::countr_zero(capacity);
    return std::exchange(slots_, Slots(capacity));
  }

  Slots slots_ = Slots(least_capacity);
  std::size_t size_ = 0;
  int shift_ = 64 - std::countr_zero(least_capacity);
};

}  // namespace vecgame
