#include "interface/cli/commands/commands.hpp"
#include "interface/cli/game_output.hpp"
#include "interface/cli/input.hpp"
#include "interface/report/output/words.hpp"

namespace vecgame {
namespace {

Status write_tuples(const Arguments& arguments) {
  const GameOutput output(arguments);
  output.write(load_game(arguments));
  return Status::done;
}

Status write_machine(const Arguments& arguments) {
  check_destinations({file_parameter, output_option}, arguments);
  const Game game = load_game(arguments);
  if (!game.program) throw Error("--emit machine needs a program");
  write_file(output_path(arguments), machine_text(*game.program));
  note(size_text(game));
  return Status::done;
}

// The theorem lists the tuples, so they are written only if -o asks for them.
Status write_theorem(const Arguments& arguments) {
  const std::optional<GameOutput> output =
      arguments.has("--output") ? std::optional(GameOutput(arguments)) : std::nullopt;
  const LoadRequest source = read_source(arguments);
  const Encoding encoding = source.encoding.value_or(Encoding::minimal);
  const Program program = load_program(source);
  write_file(arguments.text("--lean"), write_lean(program, encoding));
  const Game game = compile(program, encoding);
  output ? output->write(game) : note(size_text(game));
  return Status::done;
}

Status run_compile(const Arguments& arguments) {
  const auto write = arguments.choice("--emit", &write_tuples,
                                      {{"tuples", &write_tuples}, {"machine", &write_machine}});
  if (!arguments.has("--lean")) return write(arguments);
  if (write == &write_machine) throw Error("give --lean or --emit machine, not both");
  return write_theorem(arguments);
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
           {"--emit", "tuples|machine", "Write the tuples, or the states and rules behind them"},
           {"--lean", "OUT", "Write a proof for Lean 4 that the tuples have the program's outcomes",
            false, Access::writes_text}},
          run_compile};
}

}  // namespace vecgame
