#include "compiler/driver/input.hpp"
#include "compiler/driver/output.hpp"

namespace vecgame {
namespace {

ExitStatus run(const Arguments& arguments) {
  const std::string path = output_path(arguments);
  const Format format =
      arguments.choice("--format", extension_of(path) == ".json" ? Format::json : Format::tuples,
                       {{"tuples", Format::tuples}, {"json", Format::json}});
  const Game game = load_game(arguments).game;
  write_file(path, write_game(game, format));
  note(fmt::format("k = {}, {} tuples", game.dimension(), game.tuples().size()));
  return ExitStatus::done;
}

}  // namespace

Command compile_command() {
  return {"compile",
          "Write the tuples of a program, or convert a tuple file",
          "compile programs/power_of_two.vg -o power_of_two.tuples",
          {file_parameter,
           output_option,
           {"--format", "tuples|json", "The format (default: by the name of OUT)"},
           encoding_option},
          run};
}

}  // namespace vecgame
