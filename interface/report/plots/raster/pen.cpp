#include "interface/report/plots/raster/pen.hpp"

#include <algorithm>
#include <new>
#include <numbers>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <cairo-ft.h>
#include <cairo.h>
#include <fontconfig/fontconfig.h>
#include <vecgame/error.hpp>

namespace vecgame {
namespace {

// Cairo sets a text in one font, and draws a box for any letter that the font lacks. So Fontconfig
// is asked for a font that has it. Pango would do that too, but loading its libraries doubles the
// time that every subcommand takes to start.

constexpr const char* usual_family = "Helvetica";

// Letters that share a font.
struct TextRun {
  FcPattern* font;  // null for the usual one
  std::string text;
};

// The installed fonts, from the usual one to the least like it. They are sorted once, and kept.
std::span<FcPattern*> fonts_by_likeness() {
  static const FcFontSet* const sorted = [] {
    FcPattern* wanted = FcNameParse(reinterpret_cast<const FcChar8*>(usual_family));
    FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result = FcResultMatch;
    const FcFontSet* set = FcFontSort(nullptr, wanted, FcTrue, nullptr, &result);
    FcPatternDestroy(wanted);
    return set;
  }();
  if (sorted == nullptr) return {};
  return {sorted->fonts, static_cast<std::size_t>(sorted->nfont)};
}

// Null if the usual font has the letter, or no font has.
FcPattern* font_with(FcChar32 letter) {
  if (letter < 0x80) return nullptr;
  const std::span<FcPattern*> fonts = fonts_by_likeness();
  const auto found = std::ranges::find_if(fonts, [&](const FcPattern* font) {
    FcCharSet* letters = nullptr;
    return FcPatternGetCharSet(font, FC_CHARSET, 0, &letters) == FcResultMatch &&
           FcCharSetHasChar(letters, letter) == FcTrue;
  });
  return found == fonts.begin() || found == fonts.end() ? nullptr : *found;
}

std::vector<TextRun> split_by_font(std::string_view text) {
  std::vector<TextRun> runs;
  while (!text.empty()) {
    FcChar32 letter = 0;
    const auto length = static_cast<std::size_t>(FcUtf8ToUcs4(
        reinterpret_cast<const FcChar8*>(text.data()), &letter, static_cast<int>(text.size())));
    FcPattern* font = font_with(letter);
    if (runs.empty() || runs.back().font != font) runs.push_back({font});
    runs.back().text += text.substr(0, length);
    text.remove_prefix(length);
  }
  return runs;
}

void select_font(cairo_t* pen, FcPattern* font) {
  if (font == nullptr) {
    cairo_select_font_face(pen, usual_family, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    return;
  }
  cairo_font_face_t* face = cairo_ft_font_face_create_for_pattern(font);
  cairo_set_font_face(pen, face);
  cairo_font_face_destroy(face);
}

// Sets printable UTF-8 along the x axis, `size` high, with the share `anchor` of it before the
// origin. It is in Helvetica, or in the installed font most like that which has the letter.
void draw_text(cairo_t* pen, const std::string& text, double size, double anchor) {
  const std::vector<TextRun> runs = split_by_font(text);
  cairo_set_font_size(pen, size);
  double width = 0;
  for (const TextRun& run : runs) {
    select_font(pen, run.font);
    cairo_text_extents_t extents;
    cairo_text_extents(pen, run.text.c_str(), &extents);
    width += extents.x_advance;
  }
  cairo_move_to(pen, -anchor * width, 0);
  for (const TextRun& run : runs) {
    select_font(pen, run.font);
    cairo_show_text(pen, run.text.c_str());
  }
  cairo_new_path(pen);
}

}  // namespace

void check_cairo(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS)
    throw Error(std::string("cannot draw the picture: ") + cairo_status_to_string(status));
}

Surface new_image(cairo_format_t format, int width, int height) {
  Surface surface(cairo_image_surface_create(format, width, height), cairo_surface_destroy);
  check_cairo(cairo_surface_status(surface.get()));
  return surface;
}

void draw_overlay(cairo_t* pen, const Figure& figure,
                  const std::function<void(std::uint32_t)>& set_colour) {
  const auto stroke = [&](const std::vector<Figure::Line>& lines, std::uint32_t colour,
                          double width) {
    set_colour(colour);
    cairo_set_line_width(pen, width);
    for (const auto [x1, y1, x2, y2] : lines) {
      cairo_move_to(pen, x1, y1);
      cairo_line_to(pen, x2, y2);
      cairo_stroke(pen);
    }
  };
  stroke(figure.rays, 0xffffff, figure.ray_band_width());
  stroke(figure.rays, Figure::ink, figure.ray_width());
  stroke(figure.lines, Figure::ink, figure.line_width());

  for (const Figure::Label& label : figure.labels) {
    cairo_save(pen);
    cairo_translate(pen, label.x, label.y);
    if (label.runs_up) cairo_rotate(pen, -std::numbers::pi / 2);
    draw_text(pen, label.text, figure.em, label.anchor);
    cairo_restore(pen);
  }
  check_cairo(cairo_status(pen));
}

}  // namespace vecgame
