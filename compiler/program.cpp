#include "compiler/program.hpp"

#include <utility>

#include <fmt/format.h>

#include "compiler/encode/escape.hpp"
#include "compiler/encode/referee.hpp"
#include "compiler/encode/residue/residue.hpp"
#include "compiler/machine/interpreter.hpp"
#include "compiler/machine/print.hpp"
#include "compiler/structured/check.hpp"
#include "compiler/structured/interpreter.hpp"
#include "compiler/structured/passes.hpp"
#include "compiler/syntax/check.hpp"
#include "compiler/syntax/parse.hpp"

namespace vecgame {
namespace {

// The solver has the same limit on the number of inputs.
constexpr std::int64_t max_inputs = 1'000'000'000;

void check_inputs(Range inputs) {
  if (inputs.first < 1) throw Error("a program's input n must be at least 1");
  if (inputs.last > max_entry) throw Error("a program's input n must be at most 10^18");
  if (inputs.first > inputs.last) throw Error("the range of inputs is empty");
  if (inputs.last - inputs.first >= max_inputs) {
    throw Error("a program can be run on at most 10^9 inputs at a time");
  }
}

Program without_drain(const Program& program) {
  Program::Contents contents = program.contents();
  if (contents.routines) contents.machine = flow::without_drain(std::move(contents.machine));
  return Program(std::move(contents));
}

}  // namespace

Program::Program(std::string_view text, std::string_view name) {
  const Source source(name, text);
  Diagnostics diagnostics(source);
  syntax::File file = syntax::parse(source, diagnostics);
  Contents contents;
  if (file.routines) {
    check_routines(file, source, diagnostics);
    flow::Graph graph = lower(*file.routines);
    flow::optimise(graph);
    contents.machine = flow::to_machine(graph, file.game.text);
    contents.routines = std::move(file.routines);
    contents.text = source.text();
  } else {
    contents.machine = check(file, source, diagnostics);
  }
  for (const Definition& definition : file.definitions)
    contents.machine.definitions.push_back(definition.text);
  if (file.expect) contents.expect = file.expect->text;
  if (file.escape) contents.escape = file.escape->amounts;
  contents.warnings = diagnostics.warnings();
  contents_ = std::make_shared<const Contents>(std::move(contents));
}

Program::Program(Contents contents)
    : contents_(std::make_shared<const Contents>(std::move(contents))) {}

const std::vector<std::string>& Program::warnings() const {
  return contents_->warnings;
}

Game compile(const Program& program, std::optional<Encoding> encoding) {
  const Program::Contents& contents = program.contents();
  if (contents.escape && encoding) {
    throw Error(
        "an encoding cannot be chosen with 'escape', which has one coordinate for each state");
  }
  const Program compiled = encoding == Encoding::residue ? without_drain(program) : program;
  const Machine& machine = compiled.contents().machine;
  Game game = contents.escape ? encode_with_escapes(machine, *contents.escape)
              : encoding == Encoding::residue
                  ? residue::encode(machine)
                  : encode_with_referee(machine, encoding.value_or(Encoding::packed));
  if (contents.escape) {
    StateNames names{.registers = machine.registers.size()};
    for (const State& state : machine.states) names.by_column.push_back(state.name);
    game.state_names = std::make_shared<const StateNames>(std::move(names));
  }
  game.definitions = contents.machine.definitions;
  game.expect = contents.expect;
  game.program = std::make_shared<const Program>(compiled);
  return game;
}

Obstacle interpret(const Program& program, Range inputs, const Budget& budget,
                   const LetterSink& sink, const std::function<void(std::string_view)>& trace) {
  check_inputs(inputs);
  const Program::Contents& contents = program.contents();
  const auto code =
      contents.routines ? std::optional(bytecode::Code(*contents.routines)) : std::nullopt;
  Obstacle first_obstacle;
  for (std::int64_t input = inputs.first; input <= inputs.last; ++input) {
    RunOutcome result;
    bool is_spent = false;
    try {
      budget.check();
      if (trace) trace(fmt::format("n = {}", input));
      result = code ? interpret(*code, input, budget, trace)
                    : RunOutcome{interpret(contents.machine, input, budget, trace)};
    } catch (const OutOfReach& reach) {
      result.limit = reach.obstacle().limit;
      is_spent = true;
    }
    const auto letter = static_cast<char>(result.outcome);
    if (first_obstacle.limit == Limit::none && result.limit != Limit::none)
      first_obstacle = obstacle_of(result.limit, result.whereabouts);
    if (!sink({&letter, 1}) || is_spent) break;
  }
  return first_obstacle;
}

std::string machine_text(const Program& program) {
  const Program::Contents& contents = program.contents();
  std::string headers = print_claim(contents.machine.definitions, contents.expect);
  if (contents.escape)
    headers += fmt::format("escape {}..{}\n", contents.escape->first, contents.escape->last);
  return print_machine(contents.machine, headers);
}

}  // namespace vecgame
