#include "interface/report/plots/cells.hpp"

#include <algorithm>
#include <cstring>

namespace vecgame {

Cells::Cells(int width, int height, std::size_t keys, const Budget& budget)
    : width_(width),
      height_(height),
      bits_(keys <= 4    ? 2
            : keys <= 16 ? 4
                         : 8),
      bytes_per_row_((width_ * bits_ + 7) / 8 | 1),
      memory_(budget) {
  const std::size_t size = index_of(0, (height_ + band - 1) / band * band);
  memory_.require(size);
  bytes_.resize(size);
}

void Cells::add(std::span<const Key> keys) {
  while (!keys.empty()) {
    const std::size_t count = std::min({keys.size(), band - y_ % band, height_ - y_});
    const auto place = static_cast<std::uint8_t>(1U << x_ * bits_ % 8);
    std::uint8_t* bytes = &bytes_[index_of(x_ * bits_ / 8, y_)];
    for (std::size_t i = 0; i < count; ++i) bytes[i] |= static_cast<std::uint8_t>(keys[i] * place);
    keys = keys.subspan(count);
    y_ += count;
    if (y_ < height_) continue;
    y_ = 0;
    ++x_;
  }
}

void Cells::halve_keys(Key first) {
  for (std::uint8_t& key : bytes_) key = key < first ? key : static_cast<Key>((key + first) / 2);
}

Cells::Reader::Reader(const Cells& cells, std::span<const Key> keys)
    : cells_(cells), row_(cells.bytes_per_row_ * 8 / cells.bits_ + 4) {
  for (std::size_t byte = 0; byte < unpacked_.size(); ++byte) {
    for (std::size_t i = 0; i < 8 / cells.bits_; ++i) {
      const auto key = static_cast<Key>(byte >> i * cells.bits_ & ((1U << cells.bits_) - 1));
      unpacked_[byte][i] = static_cast<std::uint8_t>(std::ranges::find(keys, key) - keys.begin());
    }
  }
}

std::span<const std::uint8_t> Cells::Reader::row(std::size_t y) {
  const std::uint8_t* bytes = &cells_.bytes_[cells_.index_of(0, y)];
  const std::size_t count = cells_.bytes_per_row_;
  const std::size_t cells_per_byte = 8 / cells_.bits_;
  std::uint8_t* row = row_.data();
  for (std::size_t i = 0; i < count; ++i)
    std::memcpy(row + i * cells_per_byte, unpacked_[bytes[i * band]].data(), 4);
  return {row, cells_.width_};
}

}  // namespace vecgame
