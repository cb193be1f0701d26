#include "interface/report/plots/raster/picture.hpp"

namespace vecgame {
namespace {

constexpr const char* cannot_draw = "this vecgame was built without Cairo, so it cannot plot";

}  // namespace

std::uint64_t drawing_memory(PictureFormat /*format*/, int /*width*/, int /*height*/) {
  throw Error(cannot_draw);
}

void draw_picture(PictureFormat /*format*/, const Grid& /*grid*/, bool /*bare*/,
                  const Budget& /*budget*/, const Writer& /*write*/) {
  throw Error(cannot_draw);
}

}  // namespace vecgame
