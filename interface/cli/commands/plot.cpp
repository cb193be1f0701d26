#include <vecgame/requests/plot.hpp>

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/destination.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/progress.hpp"
#include "interface/cli/starts.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/report/output/words.hpp"

namespace vecgame {
namespace {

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
    return static_cast<int>(parse_number(text, "--size", {1, max_plot_side}));
  };
  return {side(size.substr(0, comma)), side(size.substr(comma + 1))};
}

Status run_plot(const Arguments& arguments) {
  const std::string& path = arguments.text("--output");
  const PictureFormat format = picture_format(path);
  const auto [width, height] = read_size(arguments);
  const Game game = load_game(arguments);
  const bool is_bare = arguments.has("--bare");
  PlotRequest request{.game = game,
                      .width = width,
                      .height = height,
                      .corner = read_any_starts(arguments, game),
                      .values = arguments.has("--values"),
                      .rays = !is_bare && arguments.has("--rays"),
                      .bare = is_bare,
                      .format = format,
                      .options = read_options(arguments)};
  ProgressBar bar(request.options);
  OutputFile file(path);
  request.write = [&](std::string_view piece) {
    bar.remove();
    file.write(piece);
  };
  const auto [totals, no_rays] = plot(request);
  file.commit();

  note(fmt::format("{} by {} positions, {}", width, height, by_engine(totals.effort.engine)));
  warn_of_idle_options(arguments, totals.effort.engine);
  const Output output = terminal(arguments);
  if (totals.undecided > 0) note("some are undecided: " + output.reason(totals.effort.obstacle()));
  if (no_rays) note("no rays are drawn, since no period is proved: " + output.reason(*no_rays));
  return totals.undecided == 0 && !no_rays ? Status::done : Status::undecided;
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
