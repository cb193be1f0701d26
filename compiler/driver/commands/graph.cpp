#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/graphviz.hpp"
#include "compiler/driver/numbers.hpp"
#include "compiler/driver/options.hpp"
#include "compiler/driver/output.hpp"
#include "compiler/program.hpp"
#include "compiler/report/automaton_picture.hpp"
#include "compiler/syntax/recognise.hpp"
#include "compiler/task/graphs.hpp"
#include "runtime/finder/prover.hpp"

namespace vecgame {
namespace {

template <ProgramForm Which>
Standing draw_program(const Arguments& arguments) {
  const InputFile file = read_file(arguments.text("FILE"));
  if (!is_program(file.text)) {
    syntax::refuse_python(Source(file.name, file.text));
    throw Error("a tuple file has no machine; give --n or --position to draw its positions");
  }
  write_graph(output_path(arguments), program_graph(terminal(arguments), file, Which),
              read_budget(arguments));
  return Standing::done;
}

template <Moves Which>
Standing draw_play(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Starts starts = read_starts(arguments, loaded);
  const auto limit =
      static_cast<std::size_t>(number_or(arguments, "--max-nodes", usual_nodes, {1, max_nodes}));
  if (starts.box.size() > limit)
    throw Error(fmt::format("there are more starting positions than --max-nodes {}", limit));
  const Budget budget = read_search_budget(arguments);
  const PositionPicture picture =
      play_graph(loaded, starts, arguments.has("--misere"), Which, limit, budget);
  write_graph(output_path(arguments), picture.dot, budget);
  return remark_on(terminal(arguments), picture, limit);
}

Standing draw_automaton(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Game& game = loaded.game;
  warn_of_misere_program(terminal(arguments), loaded, arguments.has("--misere"));
  const Budget budget = read_search_budget(arguments);
  const auto [certificate, obstacle] = find_certificate(
      game, every_input(game), {read_base(arguments)}, arguments.has("--misere"), budget);
  if (!certificate) throw OutOfReach(obstacle.text, obstacle.limit);
  write_graph(output_path(arguments), draw_winning_inputs(*certificate, budget), budget);
  return Standing::done;
}

Standing run_graph(const Arguments& arguments) {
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
