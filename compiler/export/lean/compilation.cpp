#include "compiler/export/lean/compilation.hpp"

#include <fmt/ranges.h>

#include "compiler/export/lean/file.hpp"
#include "compiler/export/lean/proposition.hpp"
#include "compiler/machine/print.hpp"

namespace vecgame::lean {
namespace {

// The kernel's time grows with the square of the number of tuples, and it compares names slowly.
bool suits_kernel(const Machine& machine, const Game& game) {
  std::size_t letters = 0;
  for (const State& state : machine.states) letters += state.name.size();
  return game.tuples().size() <= 60 && letters <= 60;
}

// A program's names have no space, and nothing that a string or a comment would need to escape.
constexpr std::string_view opening_state = "the opening";

std::string rule_text(const Machine& machine, std::string_view state, const Rule& rule) {
  std::vector<std::string> tests;
  tests.reserve(rule.guard.size());
  for (const auto& [index, comparison, bound] : rule.guard)
    tests.push_back(fmt::format("⟨{}, {}, {}⟩", index, relation_of(comparison).name, bound));
  const std::string ending = rule.ending == Ending::go_to
                                 ? fmt::format("goTo \"{}\"", machine.states[rule.target].name)
                                 : std::string(name_of(rule.ending));
  return fmt::format("\n    ⟨\"{}\", [{}], [{}], .{}⟩", state, fmt::join(tests, ", "),
                     fmt::join(rule.delta, ", "), ending);
}

std::string machine_definition(const Machine& machine) {
  constexpr std::string_view layout = R"(/-- Its registers, counted from 0, are {}. -/
def machine : Machine where
  registers := {}
  start := "{}"
  rules := [{}]
)";
  const Start& start = machine.start;
  std::vector<std::string> rules;
  if (start.delta) rules.push_back(rule_text(machine, opening_state, start_rule(machine)));
  for (const State& state : machine.states) {
    for (const Rule& rule : state.rules) rules.push_back(rule_text(machine, state.name, rule));
  }
  return fmt::format(layout, fmt::join(machine.registers, ", "), machine.registers.size(),
                     start.delta ? opening_state : machine.states[start.state].name,
                     fmt::join(rules, ","));
}

}  // namespace

std::string write_compilation(const Machine& machine, const Game& game) {
  constexpr std::string_view layout = R"({}
theorem main (n : Nat) (h : 1 ≤ n) :
    (Wins S (start n) ↔ machine.Awards n .first) ∧ (Loses S (start n) ↔ machine.Awards n .second) :=
  machine.sound (by {}) n h
)";
  const auto* const tactic = suits_kernel(machine, game) ? "decide +kernel" : "native_decide";
  return write({.definitions = "Vecgame.Machine",
                .proofs = "Vecgame.Compiled",
                .theorem = fmt::format(layout, machine_definition(machine), tactic)},
               game);
}

}  // namespace vecgame::lean
