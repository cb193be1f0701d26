#include "interface/api/loaded_game.hpp"

#include <algorithm>

#include "compiler/program.hpp"
#include "compiler/syntax/recognise.hpp"
#include "runtime/base/ascii.hpp"
#include "runtime/base/source.hpp"

namespace vecgame {
namespace {

Game parse_tuples(const Output& output, const InputFile& file, SourceTuples* source_tuples) try {
  std::vector<std::string> warnings;
  Game game = read_game(file.text, file.name, warnings, source_tuples);
  for (const std::string& warning : warnings) output.remark(warning);
  const auto takes = [](const Tuple& tuple) { return std::ranges::min(tuple) < 0; };
  if (std::ranges::none_of(game.tuples(), takes) && syntax::has_fraction_line(file.text)) {
    output.warn(
        "'/' separates alternatives in a tuple; if this is FRACTRAN, `vecgame fractran` makes a "
        "program of it");
  }
  return game;
} catch (const Error&) {
  syntax::refuse_python(Source(file.name, file.text));
  // A program with a slip in its first word is best served by a program's message.
  if (syntax::has_entry_line(file.text)) parse_program(output, file);
  throw;
}

}  // namespace

bool InputFile::holds_program() const {
  return is_program(text) || (!is_name_stale && ascii::lower_case(name).ends_with(".vg"));
}

Program parse_program(const Output& output, const InputFile& file) {
  Program program(file.text, file.name);
  for (const std::string& warning : program.warnings()) output.remark(warning);
  return program;
}

LoadedGame load_game(const Output& output, const InputFile& file,
                     std::optional<Encoding> encoding, SourceTuples* source_tuples) {
  if (!file.holds_program()) return {{parse_tuples(output, file, source_tuples)}};
  const Program program = parse_program(output, file);
  LoadedGame loaded{compile_with_names(program, encoding), program};
  if (source_tuples != nullptr) *source_tuples = SourceTuples::of(loaded.game);
  return loaded;
}

void warn_of_repairs_to_program(const Output& output, const LoadedGame& loaded) {
  if (!loaded.program) return;
  output.warn(
      "these are repairs of the compiled tuples; each names the rule that its tuple came from");
}

}  // namespace vecgame
