#include "interface/cli/commands/commands.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/prompt.hpp"
#include "interface/cli/starts.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/match/choice_board.hpp"
#include "interface/match/tuple_board.hpp"

namespace vecgame {
namespace {

Status run_play(const Arguments& arguments) {
  if (arguments.text("FILE") == "-")
    throw Error("play reads your moves from standard input, so FILE cannot be -");
  const Game game = load_game(arguments);
  const bool you_start = read_you_start(arguments);
  const Output output = terminal(arguments);
  const PlayRequest request{game, read_starts(arguments, game), read_options(arguments),
                            arguments.has("--plies")};
  if (ChoiceBoard::suits(request)) {
    ChoiceBoard board(output, request, you_start);
    return play_match(output, board, you_start);
  }
  TupleBoard board(output, request);
  return play_match(output, board, you_start);
}

}  // namespace

Command play_command() {
  return {"play", "Play against the solver", "play programs/power_of_two.vg --n 4 --you second",
          Parameters{file_parameter} + start_options +
              Parameters{side_option, plies_flag, encoding_option} + engine_options,
          run_play};
}

}  // namespace vecgame
