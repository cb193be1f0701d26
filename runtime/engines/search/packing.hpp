// Positions packed into a few machine words.
//
//   word 0:  | spare | ... | coordinate 1 | coordinate 0 | 4 bits for the table |
//   word 1:  | spare | ...                       | the next coordinate that fits |
//
// No field crosses a word or uses its top bit, so a carry out of any field can be seen.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include <vecgame/game.hpp>

namespace vecgame {

template <std::size_t Words>
using Key = std::array<std::uint64_t, Words>;

// The top bits of the hash are the best mixed.
template <std::size_t Words>
std::uint64_t hash_of(const Key<Words>& key) {
  std::uint64_t hash = 0;
  for (const std::uint64_t word : key) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 32;
  }
  return hash * 0xD6E8FEB86659FD93;
}

// Both the hash and the equality of a library table. std::array's own comparison calls memcmp,
// which costs more than the rest of a look-up.
template <std::size_t Words>
struct SameKey {
  std::size_t operator()(const Key<Words>& key) const {
    return static_cast<std::size_t>(hash_of(key) >> 32);
  }
  bool operator()(const Key<Words>& left, const Key<Words>& right) const {
    return std::ranges::mismatch(left, right).in1 == left.end();
  }
};

inline constexpr int table_bits = 4;

struct Field {
  std::size_t word;
  int shift;
  int width;

  std::int64_t greatest() const { return (std::int64_t{1} << width) - 1; }
  std::uint64_t place(std::int64_t value) const {
    assert(0 <= value && value <= greatest() + 1);  // one more is the carry out of the field
    return static_cast<std::uint64_t>(value) << shift;
  }
};

class Packing {
 public:
  explicit Packing(const std::vector<int>& widths) {
    Field next{0, table_bits, 0};
    for (const int width : widths) {
      assert(0 < width && width < 63);
      if (next.shift + width > 63) next = {next.word + 1, 0, 0};
      fields_.push_back({next.word, next.shift, width});
      next.shift += width;
    }
  }

  const std::vector<Field>& fields() const { return fields_; }
  std::size_t words() const { return fields_.back().word + 1; }

  bool fits(const Position& position) const {
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      if (position[i] > fields_[i].greatest()) return false;
    }
    return true;
  }

  template <std::size_t Words>
  Key<Words> pack(const Position& position) const {
    assert(words() <= Words && position.size() == fields_.size() && fits(position));
    Key<Words> key{};
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      key[fields_[i].word] |= fields_[i].place(position[i]);
    }
    return key;
  }

  template <std::size_t Words>
  Position unpack(const Key<Words>& key) const {
    Position position;
    position.reserve(fields_.size());
    for (const Field& field : fields_) {
      position.push_back(static_cast<std::int64_t>(key[field.word] >> field.shift) &
                         field.greatest());
    }
    return position;
  }

 private:
  std::vector<Field> fields_;
};

}  // namespace vecgame
