#include <algorithm>

#include <fmt/format.h>
#include <vecgame/compile.hpp>
#include <vecgame/synthesize.hpp>

#include "compiler/machine/print.hpp"
#include "compiler/synthesis/writers.hpp"
#include "runtime/base/ascii.hpp"
#include "runtime/proof/automata/claim_automaton.hpp"
#include "runtime/proof/finder/theorem_finder.hpp"

namespace vecgame {
namespace synthesis {
namespace {

// The shortest that any of the bases gives. Otherwise throws the first base's OutOfReach.
Parts state_program(const Claim& claim, int chosen_base, const Budget& budget) {
  std::optional<Parts> best;
  std::optional<OutOfReach> refusal;
  for (const int base : chosen_base != 0 ? std::vector{chosen_base} : bases_for(claim)) {
    try {
      const Automaton automaton = where_true(claim, {base, 1}, budget);
      std::optional<Parts> parts;
      if (chosen_base == 0) parts = periodic_program(claim, automaton, budget);
      if (!parts) parts = digit_program(claim, automaton);
      if (!best || parts->body.size() < best->body.size()) best = std::move(parts);
    } catch (const OutOfReach& reach) {
      if (!refusal) refusal = reach;
    } catch (const Error& error) {
      // A part of the claim has no value, but `and` or `or` may skip it.
      if (!refusal) refusal.emplace(error.what());
    }
  }
  budget.check();
  if (!best) throw OutOfReach(*refusal);
  return *best;
}

std::string game_name(std::string name) {
  std::ranges::replace_if(name, std::not_fn(ascii::is_letter_or_digit), '_');
  return !name.empty() && ascii::is_letter(name.front()) ? name : "_" + name;
}

std::string assemble(const std::string& name, const Claim& claim, const Parts& parts) {
  Game claimed({"n"}, {});
  claim.state_in(claimed);
  std::ranges::copy(parts.definitions, std::back_inserter(claimed.definitions));
  return fmt::format("{}game {}\n{}{}\n{}", parts.comment, game_name(name),
                     parts.registers.empty() ? "" : "registers " + parts.registers + "\n",
                     print_claim(claimed.definitions, claimed.expect), parts.body);
}

}  // namespace
}  // namespace synthesis

SynthesizeResult synthesize(const SynthesizeRequest& request) {
  using namespace synthesis;
  check_base(request.base);
  const Claim claim(request.claim.text, {}, request.claim.name);
  SynthesizeResult result;
  Parts parts;
  try {
    parts = state_program(claim, request.base, Budget(request.limits));
  } catch (const OutOfReach& reach) {
    const Limit limit = reach.obstacle().limit;
    if (limit != Limit::none && limit != Limit::base) throw;
    result.why_structured = reach.what();
    parts = choice_program(claim);
  }
  result.program = assemble(request.name, claim, parts);
  try {
    [[maybe_unused]] const Program program(result.program, "the program");
  } catch (const Error& error) {
    throw Error(fmt::format("the claim is too large for a program:\n{}", error.what()));
  }
  return result;
}

}  // namespace vecgame
