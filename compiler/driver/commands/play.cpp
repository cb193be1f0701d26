#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/options.hpp"
#include "compiler/driver/output.hpp"
#include "compiler/driver/prompt.hpp"
#include "compiler/report/tuple_board.hpp"

namespace vecgame {
namespace {

Standing run_play(const Arguments& arguments) {
  if (arguments.text("FILE") == "-")
    throw Error("play reads your moves from standard input, so FILE cannot be -");
  const LoadedGame loaded = load_game(arguments);
  const bool you_start = read_you_start(arguments);
  const Starts starts = read_one_start(arguments, loaded);
  const Audience audience = terminal(arguments);
  TupleBoard board(audience, loaded, starts.played(starts.box.at(0)), read_play_engine(arguments),
                   arguments.has("--misere"), read_budget(arguments));
  return play_match(audience, board, you_start);
}

}  // namespace

Command play_command() {
  return {"play", "Play against the solver", "play programs/power_of_two.vg --n 4 --you second",
          Parameters{file_parameter} + start_options + Parameters{side_option, encoding_option} +
              play_options,
          run_play};
}

}  // namespace vecgame
