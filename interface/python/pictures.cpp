// Graphs and plots.
#include <vecgame/requests/plot.hpp>

#include "interface/python/call.hpp"
#include "interface/report/graphs/graph.hpp"

namespace vecgame::python {
namespace {

void give_graph(Call& call, const GraphResult& result) {
  Output output = call.text_output();
  output.remark = call.options.warn;
  output.for_a_larger_picture = "; see max_nodes";
  remark_on(output, result);
  call.reply.file = result.dot;
}

Reply ask_program_graph(const File& file, bool as_machine, const Settings& settings) {
  return answer(settings, [=](Call& call) {
    give_graph(call, graph(ProgramGraphRequest{load_program(file.request(call)), as_machine,
                                               call.options.limits}));
  });
}

Reply ask_play_graph(const SharedGame& game, const Where& where, bool only_strategy,
                     std::size_t nodes, bool shows_plies, const Settings& settings) {
  return answer(settings, [=](Call& call) {
    give_graph(
        call,
        graph(PlayGraphRequest{
            *game, where.starts(*game), only_strategy, nodes, call.options, {}, shows_plies}));
  });
}

Reply ask_automaton_graph(const SharedGame& game, const Settings& settings) {
  return answer(settings, [=](Call& call) {
    give_graph(call, graph(AutomatonGraphRequest{*game, call.options}));
  });
}

Reply ask_plot(const SharedGame& game, int width, int height, const Where& corner, bool values,
               bool rays, bool bare, const std::string& format, const Settings& settings) {
  return answer(settings, [=](Call& call) {
    const Choices<PictureFormat> formats{
        {"png", PictureFormat::png}, {"svg", PictureFormat::svg}, {"pdf", PictureFormat::pdf}};
    const auto [totals, no_rays] =
        plot({*game, width, height, corner.any_starts(*game), values, rays && !bare, bare,
              choose("format", format, formats), call.options,
              [&](std::string_view piece) { call.reply.file += piece; }});
    const Output output = call.text_output();
    if (totals.undecided > 0)
      call.options.warn("some positions are undecided: " + output.reason(totals.effort.obstacle()));
    if (no_rays)
      call.options.warn("no rays are drawn, since no period is proved: " + output.reason(*no_rays));
  });
}

}  // namespace

void add_pictures(nanobind::module_& module) {
  module.attr("max_nodes") = max_nodes;
  module.attr("max_plot_side") = max_plot_side;
  module.def("program_graph", ask_program_graph);
  module.def("play_graph", ask_play_graph);
  module.def("automaton_graph", ask_automaton_graph);
  module.def("plot", ask_plot);
}

}  // namespace vecgame::python
