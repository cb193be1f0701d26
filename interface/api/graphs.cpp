#include "interface/api/graphs.hpp"

#include "compiler/program.hpp"
#include "interface/report/graphs/flowchart.hpp"
#include "interface/report/graphs/machine_graph.hpp"

namespace vecgame {

std::string program_graph(const Output& output, const InputFile& file, ProgramForm form,
                          const GraphLimits& limits) {
  const Program program = parse_program(output, file);
  const Program::Contents& contents = program.contents();
  if (form == ProgramForm::as_written && contents.routines)
    return flowchart(*contents.routines, Source(file.name, file.text), max_nodes, limits);
  if (const std::size_t states = contents.machine.states.size(); states > max_nodes) {
    throw Error(
        fmt::format("the machine has {} states; the limit for a graph is {}", states, max_nodes));
  }
  return machine_graph(contents.machine, limits);
}

Status remark_on(const Output& output, const PositionPicture& picture, std::size_t nodes) {
  if (picture.is_cut)
    output.remark(fmt::format("only the nearest {} positions are drawn{}", nodes,
                                output.for_a_larger_picture));
  if (!picture.is_undecided) return Status::done;
  output.remark("part of the picture is undecided");
  return Status::undecided;
}

}  // namespace vecgame
