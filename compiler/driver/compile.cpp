#include "compiler/driver/game_output.hpp"
#include "compiler/driver/input.hpp"

namespace vecgame {
namespace {

ExitStatus run(const Arguments& arguments) {
  const GameOutput output(arguments);
  output.write(load_game(arguments).game);
  return ExitStatus::done;
}

}  // namespace

Command compile_command() {
  return {"compile",
          "Write the tuples of a program, or convert a tuple file",
          "compile programs/power_of_two.vg -o power_of_two.tuples",
          {file_parameter, output_option, format_option, encoding_option},
          run};
}

}  // namespace vecgame
