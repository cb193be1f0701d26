#include "compiler/driver/solve_by_proof.hpp"

#include "compiler/driver/numbers.hpp"
#include "compiler/driver/outcomes.hpp"
#include "compiler/driver/proofs.hpp"
#include "runtime/analysis/prove.hpp"
#include "runtime/proof/prover.hpp"

namespace vecgame {
namespace {

// Below this the engines are about as quick as looking for a proof.
constexpr std::int64_t least_proved_input = 1 << 20;
constexpr std::int64_t max_proved_inputs = 100'000;

Finding find_proof(const Arguments& arguments, const Game& game, const SolveOptions& options) {
  Finding finding = solve_every_input(game, read_base(arguments), options.limits, options.misere);
  if (finding.certificate || arguments.has("--base")) return finding;
  Finding ternary = solve_every_input(game, 3, options.limits, options.misere);
  return ternary.certificate ? std::move(ternary) : std::move(finding);
}

}  // namespace

std::optional<ExitStatus> solve_by_proof(const Arguments& arguments, const Game& game,
                                         const SolveOptions& options) {
  if (!arguments.has("--n") || arguments.has("--position")) return std::nullopt;
  const auto [first, last] = parse_natural_range(arguments.text("--n"), "--n");
  if (options.engine != Engine::automatic || first < least_proved_input ||
      last - first >= max_proved_inputs) {
    return std::nullopt;
  }
  const auto [certificate, obstacle] = find_proof(arguments, game, options);
  if (!certificate && last <= max_entry) return std::nullopt;

  const std::size_t count = Natural(last - first + 1).get_ui();
  const std::string outcomes =
      certificate ? outcomes_from_proof(*certificate, first, count) : std::string(count, '?');
  const std::string reason = "an input beyond 10^18 needs a proof, and " + obstacle;
  if (arguments.has("--json")) {
    Json object{{"from", natural_json(first)},
                {"to", natural_json(last)},
                {"outcomes", outcomes},
                {"engine", "proof"}};
    if (!certificate) object["reason"] = reason;
    print_json(object);
  } else if (count == 1) {
    print("n = {}: {}\n", arguments.text("--n"),
          letter_and_words(static_cast<Outcome>(outcomes[0])));
  } else {
    print("n = {}: {}\n", arguments.text("--n"), outcomes);
  }
  if (certificate) return ExitStatus::done;
  note("undecided: " + reason);
  return ExitStatus::undecided;
}

}  // namespace vecgame
