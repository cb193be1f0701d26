#include "compiler/driver/proofs.hpp"

#include <array>

#include "compiler/driver/numbers.hpp"
#include "compiler/driver/outcomes.hpp"
#include "runtime/proof/automaton.hpp"

namespace vecgame {
namespace {

using Verdict = Proof::Verdict;

const char* name_of(Verdict verdict) {
  return std::array{"proved", "fails", "undecided", "invalid"}[static_cast<std::size_t>(verdict)];
}

}  // namespace

int read_base(const Arguments& arguments) {
  return static_cast<int>(number_or(arguments, "--base", 2, {2, max_base}));
}

Json natural_json(const Natural& number) {
  return number <= std::int64_t{1} << 53 ? Json(number.get_si()) : Json(number.get_str());
}

Json proof_json(const Proof& proof, std::string_view claim, const Game& game) {
  Json object{{"verdict", name_of(proof.verdict)}, {"counterexample", nullptr}, {"claim", claim}};
  if (proof.verdict == Verdict::fails)
    object["counterexample"] = natural_json(Natural(proof.counterexample));
  object["domain"] = Json(game.dimension(), Json{0, 0});
  object["domain"][0] = Json{1, nullptr};
  if (!proof.reason.empty()) object["reason"] = proof.reason;
  return object;
}

void print_verdict(const Proof& proof, std::string_view claim) {
  if (proof.verdict == Verdict::proved) {
    print("proved: for every n >= 1, the first player wins if {}, and otherwise loses\n", claim);
  } else if (proof.verdict == Verdict::fails) {
    print("fails at n = {}: {}, against the claim {}\n", proof.counterexample,
          in_words(proof.found), claim);
  } else {
    print("{}: {}\n", name_of(proof.verdict), proof.reason);
  }
}

ExitStatus exit_status(const Proof& proof) {
  if (proof.verdict == Verdict::undecided) return ExitStatus::undecided;
  return proof.verdict == Verdict::proved ? ExitStatus::done : ExitStatus::claim_fails;
}

}  // namespace vecgame
