#include <chrono>

#include <fmt/format.h>
#include <vecgame/requests/improve.hpp>

#include "compiler/encode/residue/residue.hpp"
#include "compiler/program.hpp"
#include "interface/api/claims.hpp"
#include "interface/api/load.hpp"
#include "interface/api/starts.hpp"
#include "runtime/base/source.hpp"
#include "runtime/tools/repair/mend.hpp"
#include "runtime/tools/repair/repair.hpp"
#include "runtime/tools/shrink/shrink.hpp"

namespace vecgame {
namespace {

constexpr const char* why_programs_are_not_mended =
    "it is a program, and the repairs are of its compiled tuples";

Budget search_budget(const Limits& limits) {
  return limits.deadline ? Budget(limits)
                         : Budget(limits).with_at_most_time(std::chrono::minutes(1));
}

// Whether the text is wanted in a format that the file cannot keep. A warning then says so.
bool must_rewrite(const RepairRequest& request, const Game& game,
                  const SourceTuples& source_tuples) {
  if (!request.format || (!game.program && request.format == source_tuples.format)) return false;
  warn(request.options,
       fmt::format("the result will hold the tuples alone, without the text of {}: {}",
                   request.source.file.name,
                   game.program ? why_programs_are_not_mended : "the formats differ"));
  return true;
}

// A later repair serves only if it is as sure as the first, and a warning then names it.
void mend_text(const RepairRequest& request, RepairResult& result) try {
  const std::vector<Repair>& found = result.repairs.found;
  const Budget budget = Budget(request.options.limits).with_grace();
  if (result.game.program) {
    result.why_no_text.text = why_programs_are_not_mended;
    return;
  }
  if (result.repairs.as_it_is) result.text = request.source.file.text;
  std::string reason;
  for (std::size_t i = 0; i < found.size() && !result.text; ++i) {
    if (found[i].soundness.is_proved != found[0].soundness.is_proved) continue;
    try {
      result.text = mend(request.source.file.text, found[i], budget);
      if (i > 0)
        warn(request.options,
             fmt::format("repair {} is the one to be made, since repair 1 cannot be: {}", i + 1,
                         reason));
    } catch (const Error& error) {
      if (i == 0) reason = error.what();
    }
  }
  if (!result.text) result.why_no_text.text = reason;
} catch (const OutOfReach& reach) {
  result.why_no_text = reach.obstacle();
}

// Tells each edit where its term stands, and each change which tuples it is of.
void locate_edits(Repair& repair, SourceTuples source_tuples, const Source& source) {
  for (Edit& edit : repair.edits) {
    SourceTuples next = edited(source_tuples, edit);
    if (edit.term < source_tuples.terms.size()) {
      const SourceTuples::Term& term = source_tuples.terms[edit.term];
      edit.line = term.line;
      edit.place = term.line == 0 ? term.label : source.line_text(term.line);
      if (edit.kind == Edit::Kind::change) edit.tuples = term.tuples;
    }
    source_tuples = std::move(next);
  }
}

// The program in the residue encoding, if the game is in that or is to have the fewest coordinates.
// A program with one register may need only one coordinate, and is left to the general search.
std::optional<Game> as_residue_game(const Game& game, Goal goal) try {
  if (!game.program || game.modulus) return game.program ? std::optional(game) : std::nullopt;
  if (goal != Goal::coordinates || states_of(game).registers < 2) return std::nullopt;
  return compile(*game.program, Encoding::residue);
} catch (const Error&) {
  return std::nullopt;  // it has escape clauses, or is too large
}

}  // namespace

RepairResult repair(const RepairRequest& request) {
  const SolveOptions& options = request.options;
  SourceTuples source_tuples;
  RepairResult result{load_as_written(request.source, &source_tuples)};
  const Game& game = result.game;
  if (game.program)
    warn(options,
         "these are repairs of the compiled tuples; each names the rule that its tuple came from");
  const bool mends_text = request.mends_text && !must_rewrite(request, game, source_tuples);
  const Statement statement = statement_of(game, request.expect, Scope::inputs, options);
  result.claim = statement.text;
  result.inputs = request.inputs.value_or(statement.usual_inputs);
  result.has_symmetries = !source_tuples.symmetries.empty();
  check_covered(statement, result.inputs);
  ask_for_play(game, Starts::inputs(result.inputs.first, result.inputs.last),
               options);  // for its warnings

  Repairs& repairs = result.repairs =
      find_repairs(game, source_tuples, statement,
                   {result.inputs, !request.inputs && !statement.covered, options.misere,
                    options.threads, options.base, search_budget(options.limits)});
  if (!repairs.as_it_is && repairs.found.empty()) return result;

  result.mended = repairs.as_it_is ? game : repairs.found[0].game;
  if (request.expect.claim || request.expect.list) {
    result.mended->expect = statement.claim ? statement.text : "";
    result.mended->range.reset();
  }
  if (mends_text) mend_text(request, result);
  const Source source(request.source.file);
  for (Repair& each : repairs.found) locate_edits(each, source_tuples, source);
  return result;
}

ShrinkResult shrink(const ShrinkRequest& request) {
  const auto& [game, expect, goal, seed, options, found] = request;
  game.require_finite();
  if (options.misere) throw Error("shrink is for normal play");
  const Statement statement = statement_for_every_input(game, expect, options);
  ShrinkOptions search{goal, seed, options.threads, options.base, search_budget(options.limits),
                       found};
  const std::optional<Game> encoded = as_residue_game(game, goal);
  if (encoded) {
    search.seek = [&](std::uint64_t own_seed, const std::function<void(const Game&)>& offer) {
      residue::seek_smaller_games(encoded->program->contents().machine, own_seed, search.budget,
                                  offer);
    };
  }
  return {statement.text, shrink(encoded.value_or(game), statement, search)};
}

}  // namespace vecgame
