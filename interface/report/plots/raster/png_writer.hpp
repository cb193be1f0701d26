// Writes a PNG with a palette through libpng, row by row, with as few bits a pixel as it can.
#pragma once

#include <cstdint>
#include <exception>
#include <span>
#include <vector>

#include <png.h>

#include "interface/report/output/spool.hpp"

namespace vecgame {

// The methods throw whatever the Writer throws, and std::bad_alloc.
class PngWriter {
 public:
  explicit PngWriter(const Writer& write) : write_(write) {}
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

  // The palette has at most 256 colours, each 0xRRGGBB.
  void begin(int width, int height, const std::vector<std::uint32_t>& palette);
  // The next row from the top, as indices into the palette, padded to a multiple of 8 pixels.
  void add_row(std::span<const std::uint8_t> pixels);
  void finish();

 private:
  static void send(png_structp png, png_bytep bytes, std::size_t count);
  void call_libpng(const auto& calls);

  const Writer& write_;
  std::exception_ptr failure_;  // what the Writer threw
  png_structp png_ = nullptr;
  png_infop info_ = nullptr;
  int depth_ = 1;  // bits a pixel
  std::vector<std::uint8_t> row_;
};

}  // namespace vecgame
