#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <fmt/format.h>

#include "interface/report/plots/figure.hpp"
#include "runtime/base/ascii.hpp"

namespace vecgame {
namespace {

std::string base64(std::string_view bytes) {
  namespace iterators = boost::archive::iterators;
  using Sextets = iterators::transform_width<std::string_view::const_iterator, 6, 8>;
  using Digits = iterators::base64_from_binary<Sextets>;
  std::string text(Digits(bytes.begin()), Digits(bytes.end()));
  return text.append((3 - bytes.size() % 3) % 3, '=');
}

std::string svg_area(Figure::Area area) {
  return fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", area.left, area.top, area.width,
                     area.height);
}

std::string svg_path(std::string_view role, const std::vector<Figure::Line>& lines,
                     std::uint32_t colour, double width) {
  if (lines.empty()) return "";
  std::string steps;
  for (const auto [x1, y1, x2, y2] : lines)
    steps += fmt::format("M{:.2f} {:.2f}L{:.2f} {:.2f}", x1, y1, x2, y2);
  return fmt::format("<path id=\"{}\" stroke=\"#{:06x}\" stroke-width=\"{:.2f}\" d=\"{}\"/>\n",
                     role, colour, width, steps);
}

std::string svg_text(const Figure::Label& label) {
  const char* anchor = label.anchor == 0 ? "start" : label.anchor == 1 ? "end" : "middle";
  return fmt::format(
      "<text x=\"{:.2f}\" y=\"{:.2f}\" text-anchor=\"{}\"{}>{}</text>\n", label.x, label.y, anchor,
      label.runs_up ? fmt::format(" transform=\"rotate(-90 {:.2f} {:.2f})\"", label.x, label.y)
                    : "",
      ascii::replaced(label.text, {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}}));
}

}  // namespace

void write_svg(const Grid& grid, const Figure& figure, std::string_view image,
               const Writer& write) {
  write(fmt::format(
      R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{:.2f}pt" height="{:.2f}pt" viewBox="0 0 {} {}">
<rect width="100%" height="100%" fill="#ffffff"/>
<image {} image-rendering="optimizeSpeed" style="image-rendering:pixelated"
 xlink:href="data:image/png;base64,)",
      figure.width * figure.points_per_pixel(), figure.height * figure.points_per_pixel(),
      figure.width, figure.height, svg_area(figure.cells)));
  write(base64(image));
  std::string text = "\"/>\n";
  for (const auto [area, shade] : figure.patches)
    text += fmt::format("<rect {} fill=\"#{:06x}\"/>\n", svg_area(area), grid.shades[shade].colour);
  text += svg_path("ray-bands", figure.rays, 0xffffff, figure.ray_band_width());
  text += svg_path("rays", figure.rays, Figure::ink, figure.ray_width());
  text += svg_path("axes", figure.lines, Figure::ink, figure.line_width());
  text += fmt::format(
      "<g font-family=\"Helvetica, Arial, sans-serif\" font-size=\"{}\" fill=\"#{:06x}\">\n",
      figure.em, Figure::ink);
  for (const Figure::Label& label : figure.labels) text += svg_text(label);
  write(text + "</g>\n</svg>\n");
}

}  // namespace vecgame
