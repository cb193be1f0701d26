#include "compiler/raster/png.hpp"

namespace vecgame {

std::uint64_t png_memory(int /*width*/, int /*height*/) {
  throw Error("this vecgame was built without Cairo, so it cannot draw a PNG");
}

std::string draw_png(const Grid& /*grid*/, bool /*bare*/, const Budget& /*budget*/) {
  throw Error("this vecgame was built without Cairo, so it cannot draw a PNG");
}

}  // namespace vecgame
