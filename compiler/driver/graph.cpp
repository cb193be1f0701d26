#include "compiler/driver/graphviz.hpp"
#include "compiler/driver/input.hpp"
#include "compiler/driver/output.hpp"
#include "compiler/program.hpp"

namespace vecgame {
namespace {

std::string draw_machine(const Arguments& arguments) {
  const InputFile file = read_file(arguments.text("FILE"));
  if (!is_program(file.text)) throw Error("--kind machine needs a program");
  return machine_graph(parse_program(file));
}

ExitStatus run(const Arguments& arguments) {
  const auto draw = arguments.choice("--kind", &draw_machine, {{"machine", &draw_machine}});
  write_graph(output_path(arguments), draw(arguments));
  return ExitStatus::done;
}

}  // namespace

Command graph_command() {
  return {"graph",
          "Draw a graph, as DOT or through Graphviz as .svg, .png or .pdf",
          "graph programs/power_of_two.vg -o machine.svg",
          {file_parameter, {"--kind", "machine", "What to draw"}, output_option},
          run};
}

}  // namespace vecgame
