#include <optional>
#include <utility>

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/numbers.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/cli/progress.hpp"
#include "interface/cli/results.hpp"
#include "interface/report/plots/raster/picture.hpp"
#include "interface/report/output/words.hpp"
#include "runtime/proof/finder/period_finder.hpp"

namespace vecgame {
namespace {

constexpr std::int64_t max_side = 8192;

PictureFormat picture_format(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == ".svg") return PictureFormat::svg;
  if (extension == ".pdf") return PictureFormat::pdf;
  if (extension == ".png" || path == "-") return PictureFormat::png;
  throw Error("plot writes PNG, SVG or PDF, so OUT must end in .png, .svg or .pdf");
}

std::pair<int, int> read_size(const Arguments& arguments) {
  const std::string& size = arguments.text("--size");
  const std::size_t comma = size.find(',');
  if (comma == std::string::npos) throw Error("--size takes a width and a height, such as 200,100");
  const auto side = [](const std::string& text) {
    return static_cast<int>(parse_number(text, "--size", {1, max_side}));
  };
  return {side(size.substr(0, comma)), side(size.substr(comma + 1))};
}

Starts read_window(const Arguments& arguments, const LoadedGame& loaded, int width, int height) {
  const Game& game = loaded.game;
  if (game.dimension() < 2) throw Error("plot needs a game with at least two coordinates");
  std::vector<Range> ranges(game.dimension());
  if (arguments.has("--position")) ranges = read_position(arguments, game, loaded.states).ranges();
  if (Box(game, ranges).size() > 1) throw Error("this command takes one position, not a range");
  ranges[0].last += width - 1;
  ranges[1].last += height - 1;
  return starts_in(terminal(arguments), loaded, {game, ranges}, false, arguments.has("--misere"));
}

// Returns what kept them out of the grid, if anything did.
std::optional<Obstacle> add_rays(Grid& grid, const Question& question, bool has_values) {
  const PeriodMode mode = has_values        ? PeriodMode::values
                          : question.misere ? PeriodMode::misere
                                            : PeriodMode::normal;
  const PeriodRuling ruling = prove_period(question.game, mode, question.budget);
  if (!ruling.period) return ruling.obstacle();
  for (const auto [x, y] : ruling.period->certificate().rays) grid.rays.push_back({x, y});
  return std::nullopt;
}

Status run_plot(const Arguments& arguments) {
  const std::string& path = arguments.text("--output");
  const PictureFormat format = picture_format(path);
  const auto [width, height] = read_size(arguments);
  const bool is_bare = arguments.has("--bare");
  const bool has_values = arguments.has("--values");
  if (has_values && arguments.has("--misere"))
    throw Error("nim-values are for normal play, so give --values or --misere, not both");
  const LoadedGame loaded = load_game(arguments);
  const Starts starts = read_window(arguments, loaded, width, height);
  const bool has_rays = !is_bare && arguments.has("--rays");
  if (has_rays && loaded.game.dimension() != 2)
    throw Error("--rays is for games with two coordinates");
  Question question = read_question(arguments, loaded.game, starts);
  Reservation drawing(question.budget);
  drawing.require(drawing_memory(format, width, height));

  ProgressBar bar(question);
  std::optional<ValuePainter> values;
  std::optional<OutcomePainter> outcomes;
  const Course course = has_values ? find_values_at(starts, question, values.emplace(question))
                                   : decide(question, outcomes.emplace(question));
  bar.remove();
  Grid& grid = values ? values->finish() : outcomes->finish(is_bare);
  const auto no_rays = has_rays ? add_rays(grid, question, has_values) : std::nullopt;

  OutputFile file(path);
  draw_picture(format, grid, is_bare, question.budget.with_grace(),
               [&](std::string_view piece) { file.write(piece); });
  file.commit();
  note(fmt::format("{} by {} positions, {}", width, height, by_engine(course.engine)));
  warn_of_idle_options(arguments, course.engine);
  const Output output = terminal(arguments);
  const bool is_decided = course.obstacle.limit == Limit::none;
  if (!is_decided) note("some are undecided: " + output.reason(course.obstacle));
  if (no_rays) note("no rays are drawn, since no period is proved: " + output.reason(*no_rays));
  return is_decided && !no_rays ? Status::done : Status::undecided;
}

}  // namespace

Command plot_command() {
  return {
      "plot", "Draw outcomes or nim-values over the first two coordinates",
      "plot programs/cyclic.tuples --size 130,66 -o outcomes.png",
      Parameters{file_parameter,
                 {"--size", "W,H", "How many values of each coordinate (at most 8192)"},
                 {"-o,--output", "OUT", "The picture: .png, .svg or .pdf", false, Access::writes},
                 {"--position", "0,0,1", "The bottom left corner (default: all 0)"},
                 misere_flag,
                 {"--values", "", "Colour the nim-values"},
                 {"--rays", "", "Prove a period of two heaps, and draw the borders of its sectors"},
                 {"--bare", "", "One pixel a position, without axes"},
                 encoding_option} +
          engine_options,
      run_plot};
}

}  // namespace vecgame
