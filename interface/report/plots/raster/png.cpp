// A row of pixels is white paper, then cells and patches, then an overlay that Cairo draws. Only a
// strip of the overlay exists at a time, and no more of the picture than a row.
#include <algorithm>
#include <cstdint>
#include <exception>
#include <new>
#include <optional>
#include <span>
#include <vector>

#include <png.h>

#include "interface/report/plots/figure.hpp"
#include "interface/report/plots/raster/pen.hpp"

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

// Writes a PNG with a palette through libpng, row by row, with as few bits a pixel as it can.
// The methods throw whatever the Writer throws, and std::bad_alloc.
class PngWriter {
 public:
  explicit PngWriter(const Writer& write) : write_(write) {}
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

  // The palette has at most 256 colours, each 0xRRGGBB.
  void begin(int width, int height, const std::vector<std::uint32_t>& palette) {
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

  // The next row from the top, as indices into the palette, padded to a multiple of 8 pixels.
  void add_row(std::span<const std::uint8_t> pixels) {
    const auto packer = depth_ == 1   ? pack<1>
                        : depth_ == 2 ? pack<2>
                        : depth_ == 4 ? pack<4>
                                      : pack<8>;
    packer(pixels.data(), row_);
    call_libpng([&] { png_write_row(png_, row_.data()); });
  }

  void finish() {
    call_libpng([&] { png_write_end(png_, nullptr); });
  }

 private:
  // No exception may pass through libpng's frames, so one is kept until libpng has returned.
  static void send(png_structp png, png_bytep bytes, std::size_t count) {
    auto& self = *static_cast<PngWriter*>(png_get_io_ptr(png));
    try {
      if (!self.failure_) self.write_({reinterpret_cast<const char*>(bytes), count});
    } catch (...) {
      self.failure_ = std::current_exception();
    }
  }

  // libpng reports an error by a longjmp, so `calls` must make no object that has a destructor. The
  // arguments are valid, so the only error that libpng can meet is a lack of memory.
  void call_libpng(const auto& calls) {
    if (setjmp(png_jmpbuf(png_)) != 0) throw std::bad_alloc();
    calls();
    if (failure_) std::rethrow_exception(failure_);
  }

  const Writer& write_;
  std::exception_ptr failure_;  // what the Writer threw
  png_structp png_ = nullptr;
  png_infop info_ = nullptr;
  int depth_ = 1;  // bits a pixel
  std::vector<std::uint8_t> row_;
};

// Rays, lines and type, as a byte a pixel: 0 where there is none, and from 1 for white to 255 for
// ink.
class Overlay {
 public:
  // Appends its greys to the palette. Large type needs no smoothing, and without the greys for that
  // a pixel takes half the bits.
  Overlay(const Figure& figure, std::vector<std::uint32_t>& palette)
      : figure_(figure),
        strip_(new_image(CAIRO_FORMAT_A8, figure.width, strip_height)),
        white_(static_cast<std::uint8_t>(palette.size())),
        greys_(figure.em < 64 ? 12 : 2) {
    for (std::uint32_t grey = 0; grey < greys_; ++grey)
      palette.push_back(0x010101 * (0xff - (0xff - (Figure::ink & 0xff)) * grey / (greys_ - 1)));
  }

  std::uint8_t white() const { return white_; }

  // Must be called for each row in turn, from the top.
  void draw_over(std::uint8_t* pixels, int y) {
    if (y % strip_height == 0) draw_strip(y);
    const std::uint8_t* overlay =
        cairo_image_surface_get_data(strip_.get()) +
        std::ptrdiff_t{y % strip_height} * cairo_image_surface_get_stride(strip_.get());
    const auto over = [white = white_, greys = greys_](std::uint8_t mark, std::uint8_t pixel) {
      const auto grey = static_cast<std::uint8_t>(white + (mark * greys >> 8));
      return mark == 0 ? pixel : grey;
    };
    std::transform(overlay, overlay + figure_.width, pixels, pixels, over);
  }

 private:
  static constexpr int strip_height = 64;

  void draw_strip(int top) {
    const Pen pen(cairo_create(strip_.get()), cairo_destroy);
    cairo_set_operator(pen.get(), CAIRO_OPERATOR_CLEAR);
    cairo_paint(pen.get());
    cairo_translate(pen.get(), 0, -top);
    cairo_set_operator(pen.get(), CAIRO_OPERATOR_OVER);
    draw_overlay(pen.get(), figure_, [&](std::uint32_t colour) {
      cairo_set_source_rgba(pen.get(), 0, 0, 0, colour == Figure::ink ? 1 : 1 / 255.0);
    });
    cairo_surface_flush(strip_.get());
  }

  const Figure& figure_;
  Surface strip_;
  std::uint8_t white_;
  std::uint8_t greys_;
};

bool spans(Figure::Area area, int y) {
  return area.top <= y && y < area.top + area.height;
}

void magnify(std::span<const std::uint8_t> shades, int side, std::uint8_t* pixels) {
  if (side == 1) {
    std::ranges::copy(shades, pixels);
    return;
  }
  for (const std::uint8_t shade : shades) pixels = std::fill_n(pixels, side, shade);
}

}  // namespace

void write_png(const Grid& grid, const Figure& figure, const Budget& budget, const Writer& write) {
  std::vector<std::uint32_t> palette = grid.colours();
  std::optional<Overlay> overlay;
  if (!figure.lines.empty()) overlay.emplace(figure, palette);
  PngWriter file(write);
  file.begin(figure.width, figure.height, palette);
  Cells::Reader reader = grid.reader();
  std::vector<std::uint8_t> pixels(static_cast<std::size_t>(figure.width) + 8);
  for (int y = 0; y < figure.height; ++y) {
    budget.check();
    if (overlay) std::ranges::fill(pixels, overlay->white());
    if (spans(figure.cells, y))
      magnify(reader.row(grid.up.count - 1 - (y - figure.cells.top) / figure.cell), figure.cell,
              &pixels[figure.cells.left]);
    for (const auto [area, shade] : figure.patches) {
      if (spans(area, y))
        std::fill_n(&pixels[area.left], area.width, static_cast<std::uint8_t>(shade));
    }
    if (overlay) overlay->draw_over(pixels.data(), y);
    file.add_row(pixels);
  }
  file.finish();
}

}  // namespace vecgame
