#include "compiler/driver/graphviz.hpp"
#include "compiler/driver/numbers.hpp"
#include "compiler/driver/proofs.hpp"
#include "compiler/driver/solving.hpp"
#include "compiler/driver/starts.hpp"
#include "compiler/program.hpp"
#include "compiler/syntax/recognise.hpp"
#include "runtime/analysis/position_picture.hpp"
#include "runtime/proof/prover.hpp"
#include "runtime/proof/summary.hpp"

namespace vecgame {
namespace {

constexpr std::int64_t default_nodes = 100;
// Beyond this nobody can read the picture, and Graphviz takes minutes.
constexpr std::int64_t max_nodes = 2000;

ExitStatus draw_machine(const Arguments& arguments) {
  const InputFile file = read_file(arguments.text("FILE"));
  if (!is_program(file.text)) {
    syntax::refuse_python(Source(file.name, file.text));
    throw Error("a tuple file has no machine; give --n or --position to draw its positions");
  }
  const Program program = parse_program(file);
  if (const std::size_t states = program.contents().machine.states.size(); states > max_nodes) {
    throw Error(
        fmt::format("the machine has {} states; the limit for a graph is {}", states, max_nodes));
  }
  write_graph(output_path(arguments), machine_graph(program));
  return ExitStatus::done;
}

template <Moves Which>
ExitStatus draw_play(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Starts named = read_starts(arguments, loaded);
  const Box& box = named.box;
  const std::size_t limit = number_or(arguments, "--max-nodes", default_nodes, {1, max_nodes});
  if (box.size() > limit) {
    throw Error(fmt::format("there are more starting positions than --max-nodes {}", limit));
  }
  const SolveOptions options = read_search_options(arguments);
  Advisor advisor(loaded.game, options.limits, options.misere);
  std::vector<Position> starts = box.all();
  for (Position& start : starts) start = named.played(start);
  const PositionPicture picture = draw_positions(loaded, advisor, starts, Which, limit);
  write_graph(output_path(arguments), picture.dot);
  if (picture.is_cut)
    note(fmt::format("only the nearest {} positions are drawn; see --max-nodes", limit));
  if (!picture.is_undecided) return ExitStatus::done;
  note("part of the picture is undecided");
  return ExitStatus::undecided;
}

ExitStatus draw_automaton(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Game& game = loaded.game;
  warn_of_misere_program(loaded, arguments.has("--misere"));
  const SolveOptions options = read_search_options(arguments);
  const auto [certificate, obstacle] =
      solve_every_input(game, read_base(arguments), options.limits, options.misere);
  if (!certificate) {
    note("undecided: " + obstacle);
    return ExitStatus::undecided;
  }
  write_graph(output_path(arguments), draw_winning_inputs(*certificate));
  return ExitStatus::done;
}

ExitStatus run(const Arguments& arguments) {
  check_graph_name(output_path(arguments));
  const bool has_start = arguments.has("--n") || arguments.has("--position");
  const auto draw = arguments.choice("--kind", has_start ? &draw_play<Moves::all> : &draw_machine,
                                     {{"machine", &draw_machine},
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
                     {"--kind", "machine|positions|strategy|automaton", "What to draw"},
                     output_option.that(Access::writes_picture),
                     {"--max-nodes", "N", "The most positions drawn (default: 100, at most 2000)"},
                     base_option,
                     encoding_option} +
              start_options + search_options,
          run};
}

}  // namespace vecgame
