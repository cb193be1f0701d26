#include "runtime/shrink/shrink.hpp"

#include "compiler/driver/claims.hpp"
#include "compiler/driver/game_output.hpp"
#include "compiler/driver/numbers.hpp"
#include "compiler/driver/proofs.hpp"
#include "compiler/driver/solving.hpp"

namespace vecgame {
namespace {

constexpr std::chrono::seconds default_time(60);

std::string standing(const Shrunk& shrunk) {
  return shrunk.is_proved ? "proved for every n"
                          : fmt::format("verified for n = 1..{}, but not proved", shrink_range);
}

// Where only a range is verified, the file says so too.
Game marked(const Shrunk& shrunk, const Claim& claim) {
  Game game = shrunk.game;
  game.expect = claim.text();
  game.range = shrunk.is_proved ? std::nullopt : std::optional(Range{1, shrink_range});
  return game;
}

ExitStatus run(const Arguments& arguments) {
  const GameOutput output(arguments);
  const LoadedGame loaded = load_game(arguments);
  output.protect(arguments.text("FILE"), loaded.program.has_value());
  const Game& game = loaded.game;
  const Claim claim = read_claim_for_every_input(arguments, game);
  SolveOptions solving = read_search_options(arguments);
  solving.threads = read_threads(arguments);
  if (!solving.limits.deadline)
    solving.limits.deadline = std::chrono::steady_clock::now() + default_time;
  const ShrinkOptions options{
      arguments.choice("--goal", Goal::tuples,
                       {{"tuples", Goal::tuples}, {"coordinates", Goal::coordinates}}),
      static_cast<std::uint64_t>(number_or(arguments, "--seed", 0)),
      solving.threads,
      {read_base(arguments), solving.limits},
      [](const Shrunk& best) {
        note(fmt::format("found {}, {}", size_text(best.game), standing(best)));
      }};

  Proof proof = prove(game, claim.text(), options.proof);
  const Shrunk start{game, proof.verdict == Proof::Verdict::proved};
  bool is_right = start.is_proved;
  if (proof.verdict == Proof::Verdict::undecided) {
    const Verification check = verify(game, claim.text(), {1, shrink_range}, solving);
    is_right = check.verdict == Verification::Verdict::holds;
    proof = check.verdict == Verification::Verdict::fails
                ? Proof{Proof::Verdict::fails, std::to_string(check.position[0]), check.found}
                : Proof{.reason = reason(check.effort)};
  }
  if (!is_right) {
    note("shrink needs a game that meets its claim");
    print_verdict(proof, claim.text());
    return exit_status(proof);
  }
  const Shrunk best = shrink(start, claim, options);
  output.write(marked(best, claim));
  note(standing(best));
  return ExitStatus::done;
}

}  // namespace

Command shrink_command() {
  return {"shrink", "Look for a smaller game with the same claim, for a minute or until --timeout",
          "shrink programs/power_of_two.vg --timeout 30 -o small.tuples",
          Parameters{file_parameter,
                     expect_option,
                     {"--goal", "tuples|coordinates", "What to have fewest of (default: tuples)"},
                     {"--seed", "N", "Picks the random changes"},
                     game_output_option,
                     format_option,
                     base_option,
                     encoding_option} +
              search_options,
          run};
}

}  // namespace vecgame
