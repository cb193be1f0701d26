// Pictures of the first two coordinates: `plot`. Link to vecgame::plot, which needs Cairo.
#pragma once

#include <optional>

#include <vecgame/requests/common.hpp>

namespace vecgame {

/// The most values of either coordinate in a plot.
inline constexpr int max_plot_side = 8192;

enum class PictureFormat { png, svg, pdf };

struct PlotRequest {
  const Game& game;
  int width = 1;
  int height = 1;
  /// The bottom left position; all 0 if it is left out.
  std::optional<Starts> corner;
  /// Whether to colour the nim-values, and not the outcomes.
  bool values = false;
  /// Whether to prove a period of two heaps, and draw the borders of its sectors.
  bool rays = false;
  /// One pixel a position, without axes or rays.
  bool bare = false;
  PictureFormat format = PictureFormat::png;
  SolveOptions options;
  /// Takes the bytes of the picture.
  Writer write;
};

struct PlotResult {
  Totals totals;
  std::optional<Obstacle> no_rays;  ///< why the rays that were asked for are not drawn
};

/// Throws Error if this build has no Cairo, and OutOfReach if the picture cannot be finished.
PlotResult plot(const PlotRequest& request);

}  // namespace vecgame
