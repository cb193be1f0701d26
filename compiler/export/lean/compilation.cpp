#include "compiler/export/lean/compilation.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <fmt/ranges.h>

#include "compiler/encode/residue/placement.hpp"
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

std::string compilation_theorem(const Machine& machine, std::string_view proof) {
  constexpr std::string_view layout = R"({}
theorem main (n : Nat) (h : 1 ≤ n) :
    (Wins S (start n) ↔ machine.Awards n .first) ∧ (Loses S (start n) ↔ machine.Awards n .second) :=
  {} n h
)";
  return fmt::format(layout, machine_definition(machine), proof);
}

// Lean pairs the arrows of a place with its rules, in order. So the first arrow of each detour must
// stand where the rule's own arrow does, which is the detour's last. The skeleton lists the arrows
// of the rules by their places, and then the first two arrows of each detour.
// Returns the place that each detour enters first.
std::vector<std::size_t> order_as_rules(std::vector<residue::Arrow>& arrows) {
  std::vector<std::size_t> detours;
  for (auto end = arrows.end(); end - arrows.begin() > 2; end -= 2) {
    const residue::Arrow& second = end[-1];
    const auto last = std::ranges::find(arrows.begin(), end - 2, second.to, &residue::Arrow::from);
    if (second.to != second.from + 1 || last == end - 2) break;
    detours.push_back(second.from);
    std::swap(*last, end[-2]);
  }
  return detours;
}

// Residue.lean and ResidueCompiled.lean say what the fields mean.
std::string residue_table(const Machine& machine) {
  constexpr std::string_view layout = R"(def arrows : List Residue.Arrow :={}

def table : Residue.Table where
  registers := {}
  modulus := {}
  codes := [{}]
  dead := [{}]
  weights := [{}]
  arrows := arrows

def detours : List Int := [{}]

)";
  residue::Skeleton skeleton = residue::skeleton_of(machine);
  const residue::Placement placement = residue::place_codes(skeleton);
  const std::span codes(placement.codes);
  // Answers that take back a cheat's gains make whole registers fall, whatever the codes do.
  Weights weights = placement.weights;
  if (residue::find_answers(skeleton, placement).rising_arrows > 0) {
    std::ranges::fill(weights, placement.modulus);
    weights[1] = 1;
  }
  std::vector<std::int64_t> detours;
  for (const std::size_t place : order_as_rules(skeleton.arrows)) detours.push_back(codes[place]);
  const std::size_t registers = machine.registers.size();
  std::vector<std::string> arrows;
  arrows.reserve(skeleton.arrows.size());
  for (const residue::Arrow& arrow : skeleton.arrows) {
    arrows.push_back(fmt::format("⟨{}, [{}], {}⟩", codes[arrow.from],
                                 fmt::join(std::span(arrow.delta).first(registers), ", "),
                                 codes[arrow.to]));
  }
  return fmt::format(layout, list_text(arrows), registers, placement.modulus,
                     fmt::join(codes.first(skeleton.places.size()), ", "),
                     fmt::join(codes.subspan(skeleton.over()), ", "), fmt::join(weights, ", "),
                     fmt::join(detours, ", "));
}

}  // namespace

std::string write_compilation(const Machine& machine, const Game& game) {
  const auto* const proof = suits_kernel(machine, game) ? "machine.sound (by decide +kernel)"
                                                        : "machine.sound (by native_decide)";
  return write({.definitions = "Vecgame.Machine",
                .proofs = "Vecgame.Compiled",
                .theorem = compilation_theorem(machine, proof)},
               game);
}

std::string write_residue_compilation(const Machine& machine, const Game& game) {
  return write({.definitions = "Vecgame.Machine",
                .proofs = "Vecgame.ResidueCompiled",
                .hints = residue_table(machine),
                .theorem = compilation_theorem(
                    machine, "Residue.sound machine table detours (by native_decide)")},
               game);
}

}  // namespace vecgame::lean
