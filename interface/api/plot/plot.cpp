#include <fmt/format.h>
#include <vecgame/requests/plot.hpp>
#include <vecgame/requests/solve.hpp>

#include "interface/api/starts.hpp"
#include "interface/report/plots/raster/picture.hpp"
#include "runtime/proof/finder/period_finder.hpp"
#include "runtime/solve/solve.hpp"

namespace vecgame {
namespace {

Starts window_of(const PlotRequest& request) {
  const Game& game = request.game;
  if (game.dimension() < 2) throw Error("plot needs a game with at least two coordinates");
  if (std::min(request.width, request.height) < 1 ||
      std::max(request.width, request.height) > max_plot_side)
    throw Error(fmt::format("each side of a plot is from 1 to {}", max_plot_side));
  std::vector<Range> ranges(game.dimension());
  if (request.corner) ranges = Box(game, request.corner->box.ranges()).ranges();
  if (Box(ranges).size() > 1) throw Error("this takes one position, not a range");
  ranges[0].last += request.width - 1;
  ranges[1].last += request.height - 1;
  return Starts::positions(std::move(ranges));
}

}  // namespace

PlotResult plot(const PlotRequest& request) {
  const PeriodMode mode = mode_of({request.game, request.values, request.options});
  const bool has_rays = request.rays && !request.bare;
  if (has_rays) request.game.require_finite();
  const Question question = ask(request.game, window_of(request), request.options);
  const Game& game = question.game;
  if (has_rays && game.dimension() != 2) throw Error("rays are for games with two coordinates");
  Reservation drawing(question.budget);
  drawing.require(drawing_memory(request.format, request.width, request.height));

  PlotResult result;
  std::optional<ValuePainter> values;
  std::optional<OutcomePainter> outcomes;
  if (request.values) {
    values.emplace(game, question.box, question.budget);
    result.totals = nim_values(question, std::bind_front(&ValuePainter::take, &*values));
  } else {
    outcomes.emplace(game, question.box, question.budget);
    result.totals = solve(question, std::bind_front(&OutcomePainter::take, &*outcomes));
  }
  Grid& grid = values ? values->finish() : outcomes->finish(result.totals, request.bare);
  if (has_rays) {
    const Period found = prove_period(game, mode, question.budget);
    if (!found.table) result.no_rays = found.obstacle();
    for (const Tuple& ray : found.rays) grid.rays.push_back({ray[0], ray[1]});
  }
  draw_picture(request.format, grid, request.bare, question.budget.with_grace(), request.write);
  return result;
}

}  // namespace vecgame
