#include "interface/api/load.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "compiler/encode/table.hpp"
#include "compiler/export/lean/compilation.hpp"
#include "compiler/program.hpp"
#include "compiler/syntax/recognise.hpp"
#include "interface/api/claims.hpp"
#include "runtime/base/ascii.hpp"
#include "runtime/base/source.hpp"

namespace vecgame {
namespace {

void warn_of_all(const LoadRequest& request, const std::vector<std::string>& warnings) {
  if (request.warn) std::ranges::for_each(warnings, request.warn);
}

Program parse_program(const LoadRequest& request) {
  Program program(request.file.text, request.file.name);
  warn_of_all(request, program.warnings());
  return program;
}

Game parse_tuples(const LoadRequest& request, SourceTuples* source_tuples) try {
  std::vector<std::string> warnings;
  Game game = read_game(request.file.text, request.file.name, warnings, source_tuples);
  const auto takes = [](const Tuple& tuple) { return std::ranges::min(tuple) < 0; };
  if (!game.is_open() && std::ranges::none_of(game.tuples(), takes) &&
      syntax::has_fraction_line(request.file.text)) {
    warnings.emplace_back(
        "'/' separates alternatives in a tuple; if this is FRACTRAN, `vecgame fractran` makes a "
        "program of it");
  }
  warn_of_all(request, warnings);
  return game;
} catch (const Error&) {
  syntax::refuse_python(Source(request.file));
  // A program with a slip in its first word is best served by a program's message.
  if (syntax::has_entry_line(request.file.text)) parse_program(request);
  throw;
}

}  // namespace

bool LoadRequest::holds_program() const {
  return is_program(file.text) || (!is_name_stale && ascii::lower_case(file.name).ends_with(".vg"));
}

Game load_as_written(const LoadRequest& request, SourceTuples* source_tuples) {
  if (!request.holds_program()) return parse_tuples(request, source_tuples);
  Game game = compile(parse_program(request), request.encoding);
  if (source_tuples != nullptr) *source_tuples = SourceTuples::of(game);
  return game;
}

Game load(const LoadRequest& request) {
  return load_as_written(request, nullptr);
}

Program load_program(const LoadRequest& request) {
  if (request.holds_program()) return parse_program(request);
  parse_tuples(request, nullptr);  // a text that is no tuple file either gets the reason for that
  throw Error(fmt::format("this needs a program, and {} holds tuples", request.file.name));
}

std::string write_lean(const Program& program, Encoding encoding) {
  if (encoding != Encoding::minimal && encoding != Encoding::residue)
    throw Error("Lean needs the minimal or the residue encoding");
  if (program.contents().escape) {
    throw Error(
        "Lean needs the minimal or the residue encoding, which a program with 'escape' does not "
        "have");
  }
  const Game game = compile(program, encoding);
  const Machine& machine = game.program->contents().machine;
  return encoding == Encoding::residue ? lean::write_residue_compilation(machine, game)
                                       : lean::write_compilation(machine, game);
}

Game table(const TableRequest& request) {
  const Statement statement =
      statement_of(Game({"n"}, {}), request.expect, Scope::inputs, request.options);
  if (!request.last && !statement.covered) throw Error("a table of a claim needs its last input");
  const std::int64_t last = request.last ? *request.last : statement.covered->last;
  if (last < 1) throw Error("a table needs an input of at least 1");
  check_covered(statement, {1, last});
  return table_game(statement, last, Budget(request.options.limits));
}

}  // namespace vecgame
