#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/graphviz.hpp"
#include "compiler/driver/numbers.hpp"
#include "compiler/driver/options.hpp"
#include "compiler/driver/output.hpp"
#include "compiler/program.hpp"
#include "compiler/report/automaton_picture.hpp"
#include "compiler/report/flowchart.hpp"
#include "compiler/report/machine_graph.hpp"
#include "compiler/report/position_picture.hpp"
#include "compiler/syntax/recognise.hpp"
#include "runtime/finder/prover.hpp"

namespace vecgame {
namespace {

constexpr std::int64_t default_nodes = 100;
// Beyond this nobody can read the picture, and Graphviz takes minutes.
constexpr std::int64_t max_nodes = 2000;

enum class Form { as_written, compiled };

template <Form Which>
Standing draw_program(const Arguments& arguments) {
  const InputFile file = read_file(arguments.text("FILE"));
  const Source source(file.name, file.text);
  if (!is_program(file.text)) {
    syntax::refuse_python(source);
    throw Error("a tuple file has no machine; give --n or --position to draw its positions");
  }
  const Program program = parse_program(file);
  const Program::Contents& contents = program.contents();
  std::string dot;
  if (Which == Form::as_written && contents.routines) {
    dot = flowchart(*contents.routines, source, max_nodes);
  } else if (const std::size_t states = contents.machine.states.size(); states > max_nodes) {
    throw Error(
        fmt::format("the machine has {} states; the limit for a graph is {}", states, max_nodes));
  } else {
    dot = machine_graph(contents.machine);
  }
  write_graph(output_path(arguments), dot, read_budget(arguments));
  return Standing::done;
}

template <Moves Which>
Standing draw_play(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Starts named = read_starts(arguments, loaded);
  const Box& box = named.box;
  const auto limit =
      static_cast<std::size_t>(number_or(arguments, "--max-nodes", default_nodes, {1, max_nodes}));
  if (box.size() > limit) {
    throw Error(fmt::format("there are more starting positions than --max-nodes {}", limit));
  }
  const Budget budget = read_search_budget(arguments);
  Advisor advisor(loaded.game, budget, arguments.has("--misere"));
  std::vector<Position> starts = box.all();
  for (Position& start : starts) start = named.played(start);
  const PositionPicture picture = draw_positions(loaded, advisor, starts, Which, limit);
  write_graph(output_path(arguments), picture.dot, budget);
  if (picture.is_cut)
    note(fmt::format("only the nearest {} positions are drawn; see --max-nodes", limit));
  if (!picture.is_undecided) return Standing::done;
  note("part of the picture is undecided");
  return Standing::undecided;
}

Standing draw_automaton(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Game& game = loaded.game;
  warn_of_misere_program(loaded, arguments.has("--misere"));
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
      "--kind", has_start ? &draw_play<Moves::all> : &draw_program<Form::as_written>,
      {{"program", &draw_program<Form::as_written>},
       {"machine", &draw_program<Form::compiled>},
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
                     output_option.that(Access::writes_picture),
                     {"--max-nodes", "N", "The most positions drawn (default: 100, at most 2000)"},
                     base_option,
                     encoding_option} +
              start_options + search_options,
          run_graph};
}

}  // namespace vecgame
