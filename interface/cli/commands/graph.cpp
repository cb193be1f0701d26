#include "interface/report/graphs/graph.hpp"

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/destination.hpp"
#include "interface/cli/graphviz.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/starts.hpp"
#include "interface/cli/terminal.hpp"

namespace vecgame {
namespace {

template <bool AsMachine>
GraphResult draw_program(const Arguments& arguments, const std::string& path) {
  const LoadRequest source = read_source(arguments);
  if (!source.holds_program()) {
    load(source);  // a text that is no tuple file either gets the reason for that
    throw Error("a tuple file has no machine; give --n or --position to draw its positions");
  }
  const Program program = load_program(source);
  return graph(
      ProgramGraphRequest{program, AsMachine, read_stoppable_limits(arguments), arrow_limit(path)});
}

template <bool OnlyStrategy>
GraphResult draw_play(const Arguments& arguments, const std::string& path) {
  const Game game = load_game(arguments);
  PlayGraphRequest request{game, read_starts(arguments, game), OnlyStrategy};
  request.nodes =
      number_or(arguments, "--max-nodes", static_cast<std::int64_t>(request.nodes), {1, max_nodes});
  request.shows_plies = arguments.has("--plies");
  request.options = read_options(arguments);
  request.arrows = arrow_limit(
      path, OnlyStrategy ? "lower --max-nodes" : "lower --max-nodes, try --kind strategy");
  return graph(request);
}

GraphResult draw_automaton(const Arguments& arguments, const std::string& path) {
  const Game game = load_game(arguments);
  return graph(AutomatonGraphRequest{game, read_options(arguments), arrow_limit(path)});
}

Status run_graph(const Arguments& arguments) {
  const std::string path = output_path(arguments);
  check_graph_name(path);
  const bool has_start = arguments.has("--n") || arguments.has("--position");
  const auto draw = arguments.choice("--kind", has_start ? &draw_play<false> : &draw_program<false>,
                                     {{"program", &draw_program<false>},
                                      {"machine", &draw_program<true>},
                                      {"positions", &draw_play<false>},
                                      {"strategy", &draw_play<true>},
                                      {"automaton", &draw_automaton}});
  const GraphResult result = draw(arguments, path);
  write_graph(path, result.dot, Budget(read_stoppable_limits(arguments)));
  return remark_on(terminal(arguments), result);
}

}  // namespace

Command graph_command() {
  return {"graph", "Draw a graph, as DOT or through Graphviz as .svg, .png or .pdf",
          "graph programs/power_of_two.vg --kind strategy --n 4 -o strategy.svg",
          Parameters{file_parameter,
                     {"--kind", "program|machine|positions|strategy|automaton", "What to draw"},
                     output_option.that(Access::writes),
                     {"--max-nodes", "N", "The most positions drawn (default: 100, at most 2000)"},
                     plies_flag,
                     encoding_option} +
              start_options + engine_options,
          run_graph};
}

}  // namespace vecgame
