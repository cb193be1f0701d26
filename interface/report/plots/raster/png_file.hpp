// A PNG with a palette, written row by row, with as few bits a pixel as the palette allows.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <zlib.h>

#include "interface/report/output/spool.hpp"

namespace vecgame {

class PngFile {
 public:
  // At most 256 colours, each 0xRRGGBB.
  PngFile(int width, int height, const std::vector<std::uint32_t>& palette, Writer write);
  PngFile(const PngFile&) = delete;
  PngFile& operator=(const PngFile&) = delete;
  ~PngFile() { deflateEnd(&stream_); }

  // The next row from the top, as indices into the palette, padded to a multiple of 8 pixels.
  void add_row(std::span<const std::uint8_t> pixels);
  void finish();

 private:
  void compress(std::span<std::uint8_t> bytes, int flush);
  void write_chunk(std::string_view type, std::string_view contents) const;

  Writer write_;
  int depth_;
  std::vector<std::uint8_t> row_;  // after a 0, which says that it is not filtered
  std::vector<char> compressed_;
  z_stream stream_{};
};

}  // namespace vecgame
