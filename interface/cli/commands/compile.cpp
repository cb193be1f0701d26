#include "interface/cli/commands/commands.hpp"
#include "interface/cli/game_output.hpp"
#include "interface/cli/input.hpp"
#include "compiler/export/lean/compilation.hpp"
#include "compiler/program.hpp"
#include "interface/report/output/words.hpp"

namespace vecgame {
namespace {

Status write_tuples(const Arguments& arguments) {
  const GameOutput output(arguments);
  output.write(load_game(arguments).game);
  return Status::done;
}

Status write_machine(const Arguments& arguments) {
  check_destinations({file_parameter, output_option}, arguments);
  const LoadedGame loaded = load_game(arguments);
  if (!loaded.program) throw Error("--emit machine needs a program");
  write_file(output_path(arguments), machine_text(*loaded.program));
  note(size_text(loaded.game));
  return Status::done;
}

// The theorem lists the tuples, so they are written only if -o asks for them.
Status write_theorem(const Arguments& arguments) {
  if (read_encoding(arguments).value_or(Encoding::minimal) != Encoding::minimal)
    throw Error("--lean needs the minimal encoding");
  const std::optional<GameOutput> output =
      arguments.has("--output") ? std::optional(GameOutput(arguments)) : std::nullopt;
  const InputFile file = read_file(arguments.text("FILE"));
  if (!file.holds_program()) {
    // A text that is no tuple file either gets the message that says why.
    load_game(terminal(arguments), file, std::nullopt);
    throw Error(fmt::format("--lean needs a program, and {} holds tuples; try prove", file.name));
  }
  const Program program = parse_program(terminal(arguments), file);
  if (program.contents().escape)
    throw Error("--lean needs the minimal encoding, which a program with 'escape' does not have");
  const Game game = compile(program, Encoding::minimal);
  write_file(arguments.text("--lean"), lean::write_compilation(program.contents().machine, game));
  if (output) {
    output->write(game);
  } else {
    note(size_text(game));
  }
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
