#include "compiler/driver/input.hpp"
#include "compiler/driver/output.hpp"

namespace vecgame {
namespace {

Format format_of(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == ".csv") return Format::csv;
  if (extension == ".json") return Format::json;
  return extension == ".tex" ? Format::latex : Format::tuples;
}

ExitStatus run(const Arguments& arguments) {
  const std::string path = output_path(arguments);
  const Format format = arguments.choice("--format", format_of(path),
                                         {{"tuples", Format::tuples},
                                          {"csv", Format::csv},
                                          {"json", Format::json},
                                          {"latex", Format::latex}});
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
           {"--format", "tuples|csv|json|latex", "The format (default: by the name of OUT)"},
           encoding_option},
          run};
}

}  // namespace vecgame
