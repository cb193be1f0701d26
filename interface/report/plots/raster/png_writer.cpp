#include "interface/report/plots/raster/png_writer.hpp"

#include <new>

namespace vecgame {
namespace {

// A picture with more pixels is compressed for speed, and any other for size.
constexpr std::int64_t max_well_compressed_pixels = 1 << 22;

// The leftmost pixel takes the highest bits. libpng can pack too, but this loop is vectorised.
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

// No exception may pass through libpng's frames, so one is kept until libpng has returned.
void PngWriter::send(png_structp png, png_bytep bytes, std::size_t count) {
  auto& self = *static_cast<PngWriter*>(png_get_io_ptr(png));
  try {
    if (!self.failure_) self.write_({reinterpret_cast<const char*>(bytes), count});
  } catch (...) {
    self.failure_ = std::current_exception();
  }
}

// libpng reports an error by a longjmp, so `calls` must make no object that has a destructor. The
// arguments are valid, so the only error that libpng can meet is a lack of memory.
void PngWriter::call_libpng(const auto& calls) {
  if (setjmp(png_jmpbuf(png_)) != 0) throw std::bad_alloc();
  calls();
  if (failure_) std::rethrow_exception(failure_);
}

void PngWriter::begin(int width, int height, const std::vector<std::uint32_t>& palette) {
  while (palette.size() > std::size_t{1} << depth_) depth_ *= 2;
  row_.resize((width * depth_ + 7) / 8);
  std::vector<png_color> colours;
  colours.reserve(palette.size());
  for (const std::uint32_t colour : palette)
    colours.push_back({png_byte(colour >> 16), png_byte(colour >> 8), png_byte(colour)});

  // The default handlers would print to standard error.
  const auto on_error = [](png_structp png, png_const_charp) { png_longjmp(png, 1); };
  const auto on_warning = [](png_structp, png_const_charp) {};
  png_ = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, on_error, on_warning);
  info_ = png_create_info_struct(png_);
  if (info_ == nullptr) throw std::bad_alloc();
  call_libpng([&] {
    png_set_write_fn(png_, this, send, [](png_structp) {});
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_check_for_invalid_index(png_, 0);
    if (std::int64_t{width} * height > max_well_compressed_pixels)
      png_set_compression_level(png_, 1);
    png_set_IHDR(png_, info_, width, height, depth_, PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png_, info_, colours.data(), static_cast<int>(colours.size()));
    png_write_info(png_, info_);
  });
}

void PngWriter::add_row(std::span<const std::uint8_t> pixels) {
  const auto packer = depth_ == 1   ? pack<1>
                      : depth_ == 2 ? pack<2>
                      : depth_ == 4 ? pack<4>
                                    : pack<8>;
  packer(pixels.data(), row_);
  call_libpng([&] { png_write_row(png_, row_.data()); });
}

void PngWriter::finish() {
  call_libpng([&] { png_write_end(png_, nullptr); });
}

}  // namespace vecgame
