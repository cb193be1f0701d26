#include "interface/report/plots/raster/png_file.hpp"

#include <new>
#include <string>
#include <utility>

namespace vecgame {
namespace {

// A larger picture is compressed for speed, and a smaller one for size.
constexpr std::int64_t most_pixels_at_leisure = 1 << 22;

int depth_for(std::size_t colours) {
  int depth = 1;
  while (colours > std::size_t{1} << depth) depth *= 2;
  return depth;
}

std::string big_endian(std::uint64_t number, int bytes = 4) {
  std::string text;
  while (bytes-- > 0) text += static_cast<char>(number >> 8 * bytes);
  return text;
}

// The leftmost pixel takes the highest bits.
template <std::size_t depth>
void pack(const std::uint8_t* pixels, std::span<std::uint8_t> bytes) {
  constexpr std::size_t pixels_per_byte = 8 / depth;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    std::uint8_t byte = 0;
    for (std::size_t j = 0; j < pixels_per_byte; ++j)
      byte = static_cast<std::uint8_t>(byte << depth | pixels[i * pixels_per_byte + j]);
    bytes[i] = byte;
  }
}

}  // namespace

PngFile::PngFile(int width, int height, const std::vector<std::uint32_t>& palette, Writer write)
    : write_(std::move(write)),
      depth_(depth_for(palette.size())),
      row_(1 + (width * depth_ + 7) / 8),
      compressed_(1 << 16) {
  write_("\x89PNG\r\n\x1a\n");
  constexpr int has_palette = 3;
  write_chunk("IHDR", big_endian(width) + big_endian(height) + big_endian(depth_, 1) +
                          big_endian(has_palette, 1) + big_endian(0, 3));
  std::string colours;
  for (const std::uint32_t colour : palette) colours += big_endian(colour, 3);
  write_chunk("PLTE", colours);
  const bool is_large = std::int64_t{width} * height > most_pixels_at_leisure;
  if (deflateInit(&stream_, is_large ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION) != Z_OK)
    throw std::bad_alloc();
}

void PngFile::add_row(std::span<const std::uint8_t> pixels) {
  const auto packer = depth_ == 1   ? pack<1>
                      : depth_ == 2 ? pack<2>
                      : depth_ == 4 ? pack<4>
                                    : pack<8>;
  packer(pixels.data(), std::span(row_).subspan(1));
  compress(row_, Z_NO_FLUSH);
}

void PngFile::finish() {
  compress({}, Z_FINISH);
  write_chunk("IEND", "");
}

void PngFile::compress(std::span<std::uint8_t> bytes, int flush) {
  stream_.next_in = bytes.data();
  stream_.avail_in = static_cast<uInt>(bytes.size());
  do {
    stream_.next_out = reinterpret_cast<Bytef*>(compressed_.data());
    stream_.avail_out = static_cast<uInt>(compressed_.size());
    deflate(&stream_, flush);
    if (const std::size_t count = compressed_.size() - stream_.avail_out; count > 0)
      write_chunk("IDAT", {compressed_.data(), count});
  } while (stream_.avail_out == 0);
}

void PngFile::write_chunk(std::string_view type, std::string_view contents) const {
  const std::string body = std::string(type).append(contents);
  const uLong sum =
      crc32(0, reinterpret_cast<const Bytef*>(body.data()), static_cast<uInt>(body.size()));
  write_(big_endian(contents.size()) + body + big_endian(sum));
}

}  // namespace vecgame
