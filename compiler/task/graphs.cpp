#include "compiler/task/graphs.hpp"

#include "compiler/program.hpp"
#include "compiler/report/flowchart.hpp"
#include "compiler/report/machine_graph.hpp"

namespace vecgame {

std::string program_graph(const Audience& audience, const InputFile& file, ProgramForm form,
                          const GraphLimits& limits) {
  const Program program = parse_program(audience, file);
  const Program::Contents& contents = program.contents();
  if (form == ProgramForm::as_written && contents.routines)
    return flowchart(*contents.routines, Source(file.name, file.text), max_nodes, limits);
  if (const std::size_t states = contents.machine.states.size(); states > max_nodes) {
    throw Error(
        fmt::format("the machine has {} states; the limit for a graph is {}", states, max_nodes));
  }
  return machine_graph(contents.machine, limits);
}

Standing remark_on(const Audience& audience, const PositionPicture& picture, std::size_t nodes) {
  if (picture.is_cut)
    audience.remark(fmt::format("only the nearest {} positions are drawn{}", nodes,
                                audience.for_a_larger_picture));
  if (!picture.is_undecided) return Standing::done;
  audience.remark("part of the picture is undecided");
  return Standing::undecided;
}

}  // namespace vecgame
