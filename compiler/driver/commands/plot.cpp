#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/numbers.hpp"
#include "compiler/driver/options.hpp"
#include "compiler/driver/output.hpp"
#include "compiler/driver/progress.hpp"
#include "compiler/raster/png.hpp"
#include "compiler/report/words.hpp"
#include "runtime/verdict/solve.hpp"

namespace vecgame {
namespace {

constexpr std::int64_t max_side = 8192;

Standing run_plot(const Arguments& arguments) {
  const std::string& path = arguments.text("--output");
  if (path != "-" && extension_of(path) != ".png")
    throw Error("plot writes PNG, so OUT must end in .png");
  const std::string& size = arguments.text("--size");
  const std::size_t comma = size.find(',');
  if (comma == std::string::npos) throw Error("--size takes a width and a height, such as 200,100");
  const auto width = static_cast<int>(parse_number(size.substr(0, comma), "--size", {1, max_side}));
  const auto height =
      static_cast<int>(parse_number(size.substr(comma + 1), "--size", {1, max_side}));

  const LoadedGame loaded = load_game(arguments);
  const Game& game = loaded.game;
  if (game.dimension() < 2) throw Error("plot needs a game with at least two coordinates");
  std::vector<Range> ranges(game.dimension());
  if (arguments.has("--position")) ranges = read_position(arguments, game).ranges();
  if (Box(game, ranges).size() > 1) throw Error("this command takes one position, not a range");
  ranges[0].last += width - 1;
  ranges[1].last += height - 1;
  const Starts starts = starts_in(loaded, {game, ranges}, false, arguments.has("--misere"));
  Question question = read_question(arguments, game, starts);
  Reservation picture(question.budget);
  picture.require(starts.box.size() + png_memory(width, height));
  ProgressBar bar(question);
  auto [outcomes, course] = solve(question);
  bar.remove();

  const bool is_bare = arguments.has("--bare");
  write_file(path, draw_png(outcome_grid(game, starts.box, std::move(outcomes), is_bare), is_bare,
                            question.budget.with_grace()));
  note(fmt::format("{} by {} positions, {}", width, height, by_engine(course.engine)));
  warn_of_idle_options(arguments, course.engine);
  if (course.obstacle.limit == Limit::none) return Standing::done;
  note("some are undecided: " + terminal(arguments).reason(course.obstacle));
  return Standing::undecided;
}

}  // namespace

Command plot_command() {
  return {"plot", "Draw the outcomes over the first two coordinates",
          "plot programs/cyclic.tuples --size 130,66 -o outcomes.png",
          Parameters{file_parameter,
                     {"--size", "W,H", "How many values of each coordinate (at most 8192)"},
                     output_option.that(Access::writes_picture),
                     {"--position", "0,0,1", "The bottom left corner (default: all 0)"},
                     misere_flag,
                     {"--bare", "", "One pixel a position, without axes"},
                     encoding_option} +
              engine_options,
          run_plot};
}

}  // namespace vecgame
