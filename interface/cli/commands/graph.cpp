#include "interface/cli/commands/commands.hpp"
#include "interface/cli/graphviz.hpp"
#include "interface/cli/numbers.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"
#include "compiler/program.hpp"
#include "interface/report/graphs/automaton_picture.hpp"
#include "interface/api/graphs.hpp"
#include "runtime/proof/finder/prover.hpp"

namespace vecgame {
namespace {

template <ProgramForm Which>
Status draw_program(const Arguments& arguments) {
  const InputFile file = read_file(arguments.text("FILE"));
  if (!file.holds_program()) {
    // A text that is no tuple file either gets the message that says why.
    load_game(terminal(arguments), file, std::nullopt);
    throw Error("a tuple file has no machine; give --n or --position to draw its positions");
  }
  const std::string path = output_path(arguments);
  const Budget budget = read_budget(arguments);
  write_graph(path, program_graph(terminal(arguments), file, Which, graph_limits(path, budget)),
              budget);
  return Status::done;
}

template <Moves Which>
Status draw_play(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Starts starts = read_starts(arguments, loaded);
  const auto limit =
      static_cast<std::size_t>(number_or(arguments, "--max-nodes", usual_nodes, {1, max_nodes}));
  if (starts.box.size() > limit)
    throw Error(fmt::format("there are more starting positions than --max-nodes {}", limit));
  const Budget budget = read_search_budget(arguments);
  const std::string path = output_path(arguments);
  const GraphLimits limits = graph_limits(
      path, budget,
      Which == Moves::all ? "lower --max-nodes, try --kind strategy" : "lower --max-nodes");
  const PositionPicture picture =
      draw_positions(loaded, starts, arguments.has("--misere"), Which, limit, limits);
  write_graph(path, picture.dot, budget);
  return remark_on(terminal(arguments), picture, limit);
}

Status draw_automaton(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Game& game = loaded.game;
  warn_of_misere_program(terminal(arguments), loaded, arguments.has("--misere"));
  const Budget budget = read_search_budget(arguments);
  const auto [certificate, obstacle] = find_certificate(
      game, every_input(game), {read_base(arguments)}, arguments.has("--misere"), budget);
  if (!certificate) throw OutOfReach(obstacle.text, obstacle.limit);
  const std::string path = output_path(arguments);
  write_graph(path, draw_winning_inputs(*certificate, graph_limits(path, budget)), budget);
  return Status::done;
}

Status run_graph(const Arguments& arguments) {
  check_graph_name(output_path(arguments));
  const bool has_start = arguments.has("--n") || arguments.has("--position");
  const auto draw = arguments.choice(
      "--kind", has_start ? &draw_play<Moves::all> : &draw_program<ProgramForm::as_written>,
      {{"program", &draw_program<ProgramForm::as_written>},
       {"machine", &draw_program<ProgramForm::compiled>},
       {"positions", &draw_play<Moves::all>},
       {"strategy", &draw_play<Moves::strategy>},
       {"automaton", &draw_automaton}});
  return draw(arguments);
}

}  // namespace

Command graph_command() {
  return {"graph", "Draw a graph, as DOT or through Graphviz as .svg, .png or .pdf",
          "graph programs/power_of_two.vg --kind strategy --n 4 -o strategy.svg",
          Parameters{file_parameter,
                     {"--kind", "program|machine|positions|strategy|automaton", "What to draw"},
                     output_option.that(Access::writes),
                     {"--max-nodes", "N", "The most positions drawn (default: 100, at most 2000)"},
                     base_option,
                     encoding_option} +
              start_options + search_options,
          run_graph};
}

}  // namespace vecgame
