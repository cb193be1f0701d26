#include <algorithm>

#include "compiler/driver/numbers.hpp"
#include "compiler/driver/progress.hpp"
#include "compiler/driver/solving.hpp"
#include "compiler/driver/starts.hpp"
#include "runtime/draw/grid.hpp"

namespace vecgame {
namespace {

constexpr std::int64_t max_side = 8192;

ExitStatus run(const Arguments& arguments) {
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
  auto [outcomes, effort] =
      with_progress(read_solve_options(arguments),
                    [&](const SolveOptions& shown) { return solve(game, starts.played(), shown); });

  // The rarer outcome gets the dark shade, so the picture also reads in grey. A bare picture
  // is for scripts, and keeps its colours.
  const bool is_bare = arguments.has("--bare");
  const bool wins_are_dark =
      is_bare || std::ranges::count(outcomes, 'W') < std::ranges::count(outcomes, 'L');
  const Grid grid{{game.coordinates()[0], ranges[0].first, width},
                  {game.coordinates()[1], ranges[1].first, height},
                  std::move(outcomes),
                  {{'W', wins_are_dark ? 0x005a8dU : 0xd9ecf7U, "mover wins"},
                   {'L', wins_are_dark ? 0xfdf0e6U : 0xa83c00U, "mover loses"},
                   {'D', 0xa0a0a0, "draw"},
                   {'?', 0x000000, "undecided"}}};
  write_file(path, draw_grid(grid, is_bare));
  note(fmt::format("{} by {} positions, by the {}", width, height, engine_name(effort.engine)));
  if (effort.limit == Limit::none) return ExitStatus::done;
  note("some are undecided: " + reason(effort));
  return ExitStatus::undecided;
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
          run};
}

}  // namespace vecgame
