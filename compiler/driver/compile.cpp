#include "compiler/driver/game_output.hpp"
#include "compiler/driver/input.hpp"
#include "compiler/program.hpp"

namespace vecgame {
namespace {

ExitStatus run(const Arguments& arguments) {
  const GameOutput output(arguments);
  const bool emits_machine =
      arguments.choice("--emit", false, {{"tuples", false}, {"machine", true}});
  const LoadedGame loaded = load_game(arguments);
  if (!emits_machine) {
    output.write(loaded.game);
    return ExitStatus::done;
  }
  if (!loaded.program) throw Error("--emit machine needs a program");
  write_file(output_path(arguments), machine_text(*loaded.program));
  note(size_text(loaded.game));
  return ExitStatus::done;
}

}  // namespace

Command compile_command() {
  return {"compile",
          "Write the tuples of a program, or convert a tuple file",
          "compile programs/power_of_two.vg -o power_of_two.tuples",
          {file_parameter,
           output_option,
           format_option,
           encoding_option,
           {"--emit", "tuples|machine", "Write the tuples, or the states and rules behind them"}},
          run};
}

}  // namespace vecgame
