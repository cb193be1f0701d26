#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/game_output.hpp"
#include "compiler/driver/input.hpp"
#include "compiler/program.hpp"
#include "compiler/report/words.hpp"

namespace vecgame {
namespace {

Standing write_tuples(const Arguments& arguments) {
  const GameOutput output(arguments);
  const LoadedGame loaded = load_game(arguments);
  output.protect(arguments.text("FILE"), loaded.program.has_value());
  output.write(loaded.game);
  return Standing::done;
}

Standing write_machine(const Arguments& arguments) {
  check_destinations({file_parameter, output_option}, arguments);
  const LoadedGame loaded = load_game(arguments);
  if (!loaded.program) throw Error("--emit machine needs a program");
  write_file(output_path(arguments), machine_text(*loaded.program));
  note(size_text(loaded.game));
  return Standing::done;
}

Standing run_compile(const Arguments& arguments) {
  const auto write = arguments.choice("--emit", &write_tuples,
                                      {{"tuples", &write_tuples}, {"machine", &write_machine}});
  return write(arguments);
}

}  // namespace

Command compile_command() {
  return {"compile",
          "Write the tuples of a program, or convert a tuple file",
          "compile programs/power_of_two.vg -o power_of_two.tuples",
          {file_parameter,
           game_output_option,
           format_option,
           encoding_option,
           {"--emit", "tuples|machine", "Write the tuples, or the states and rules behind them"}},
          run_compile};
}

}  // namespace vecgame
