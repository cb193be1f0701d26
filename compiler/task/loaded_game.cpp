#include "compiler/task/loaded_game.hpp"

#include <algorithm>

#include "compiler/program.hpp"
#include "compiler/syntax/recognise.hpp"
#include "runtime/text/ascii.hpp"
#include "runtime/text/source.hpp"

namespace vecgame {
namespace {

Game parse_tuples(const Audience& audience, const InputFile& file, Manuscript* manuscript) try {
  std::vector<std::string> warnings;
  Game game = read_game(file.text, file.name, warnings, manuscript);
  for (const std::string& warning : warnings) audience.remark(warning);
  const auto takes = [](const Tuple& tuple) { return std::ranges::min(tuple) < 0; };
  if (std::ranges::none_of(game.tuples(), takes) && syntax::has_fraction_line(file.text)) {
    audience.warn(
        "'/' separates alternatives in a tuple; if this is FRACTRAN, `vecgame fractran` makes a "
        "program of it");
  }
  return game;
} catch (const Error&) {
  syntax::refuse_python(Source(file.name, file.text));
  // A program with a slip in its first word is best served by a program's message.
  if (syntax::has_entry_line(file.text)) parse_program(audience, file);
  throw;
}

}  // namespace

bool InputFile::holds_program() const {
  return is_program(text) || (!is_name_stale && ascii::lower_case(name).ends_with(".vg"));
}

Program parse_program(const Audience& audience, const InputFile& file) {
  Program program(file.text, file.name);
  for (const std::string& warning : program.warnings()) audience.remark(warning);
  return program;
}

LoadedGame load_game(const Audience& audience, const InputFile& file,
                     std::optional<Encoding> encoding, Manuscript* manuscript) {
  if (!file.holds_program()) return {{parse_tuples(audience, file, manuscript)}};
  const Program program = parse_program(audience, file);
  LoadedGame loaded{compile_with_names(program, encoding), program};
  if (manuscript != nullptr) *manuscript = Manuscript::of(loaded.game);
  return loaded;
}

void warn_of_repairs_to_program(const Audience& audience, const LoadedGame& loaded) {
  if (!loaded.program) return;
  audience.warn(
      "these are repairs of the compiled tuples; each names the rule that its tuple came from");
}

}  // namespace vecgame
