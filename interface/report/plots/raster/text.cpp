#include "interface/report/plots/raster/text.hpp"

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include <cairo-ft.h>
#include <fontconfig/fontconfig.h>

namespace vecgame {
namespace {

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

}  // namespace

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

}  // namespace vecgame
