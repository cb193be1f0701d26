#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/options.hpp"
#include "compiler/driver/output.hpp"
#include "compiler/report/explanation.hpp"
#include "runtime/claim/claim.hpp"

namespace vecgame {
namespace {

// Null if the game has no claim, or it cannot be worked out: the play is worth showing even so.
std::optional<Claimed> own_claim_at(const Game& game, const Position& input,
                                    const Budget& budget) try {
  if (game.expect.empty()) return std::nullopt;
  return Claimed{game.expect,
                 Claim::about_inputs(game.expect, game.coordinates()).is_true_at(input, budget)};
} catch (const Error&) {
  return std::nullopt;
} catch (const OutOfReach&) {
  return std::nullopt;
}

Standing run_explain(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Starts starts = read_one_start(arguments, loaded);
  const Budget budget = read_budget(arguments);
  Telling telling{read_told_program(arguments, loaded), arguments.has("--why")};
  if (telling.program != nullptr && starts.is_input)
    telling.claimed = own_claim_at(loaded.game, starts.box.at(0), budget);
  return report_explanation(terminal(arguments), loaded, starts, telling,
                            read_play_engine(arguments), arguments.has("--misere"), budget);
}

}  // namespace

Command explain_command() {
  return {
      "explain", "Show best play, move by move", "explain programs/power_of_two.vg --n 6",
      Parameters{file_parameter} + start_options +
          Parameters{{"--why", "", "At each ply, show the tuples that only one coordinate forbids"},
                     plies_flag,
                     encoding_option,
                     json_flag} +
          play_options,
      run_explain};
}

}  // namespace vecgame
