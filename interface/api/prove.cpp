#include "runtime/solve/prove.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include <fmt/format.h>
#include <vecgame/requests/prove.hpp>

#include "compiler/export/lean/proof.hpp"
#include "compiler/export/solution/cases.hpp"
#include "compiler/export/solution/solution.hpp"
#include "compiler/machine/print.hpp"
#include "compiler/program.hpp"
#include "interface/api/claims.hpp"
#include "interface/api/explain.hpp"
#include "interface/api/starts.hpp"
#include "runtime/claim/print.hpp"
#include "runtime/game/honest_turns.hpp"
#include "runtime/proof/automata/claim_automaton.hpp"
#include "runtime/proof/checker/certificate.hpp"
#include "runtime/proof/finder/formula_finder.hpp"
#include "runtime/proof/finder/mona.hpp"
#include "runtime/proof/finder/theorem_finder.hpp"

namespace vecgame {
namespace {

// The lemmas with one control and the same slots make a case. The derived ones are too many to
// show.
std::vector<ProofOutline::Case> cases_of(const Certificate& certificate,
                                         const std::vector<std::string>& counters,
                                         const auto& is_hidden, const Budget& budget) {
  // Won and lost.
  std::map<std::pair<Position, std::vector<Slot>>, std::pair<Automaton, Automaton>> sets;
  for (const Lemma& lemma : certificate.lemmas) {
    if (lemma.is_about_cheats || lemma.is_derived || is_hidden(lemma)) continue;
    const Automaton nowhere = constant_automaton(lemma.automaton.alphabet, false);
    auto& [won, lost] =
        sets.try_emplace({lemma.control, lemma.slots}, nowhere, nowhere).first->second;
    Automaton& set = lemma.is_won ? won : lost;
    set = united(set, lemma.automaton, budget);
  }

  std::map<std::vector<std::string>, FormulaFinder> finders;  // by the names of the tracks
  std::vector<ProofOutline::Case> cases;
  for (const auto& [place, both] : sets) {
    const auto& [control, slots] = place;
    ProofOutline::Case shown{control};
    std::vector<std::string> names;
    for (std::size_t i = 0; i < counters.size(); ++i) {
      const std::size_t coordinate = certificate.counters[i];
      if (slots.empty() || slots[i].is_read()) {
        names.push_back(counters[i]);
      } else {
        shown.control[coordinate] += slots[i].value * (coordinate == 1 ? certificate.modulus : 1);
      }
    }
    if (!slots.empty()) shown.counters = names;
    const auto described = [&](const Automaton& set) -> std::string {
      if (names.empty()) return "always";
      if (names.size() > max_counter_tracks)
        return fmt::format("on a set that has an automaton of {} states", set.size());
      return finders.try_emplace(names, set.alphabet, names, budget).first->second.describe(set);
    };
    const auto& [won, lost] = both;
    const bool has_wins = !is_empty(won, budget);
    const bool has_losses = !is_empty(lost, budget);
    shown.loses_otherwise =
        has_wins && has_losses && is_empty(combine(won, lost, std::equal_to{}, budget), budget);
    if (has_wins) shown.wins = described(won);
    if (has_losses && !shown.loses_otherwise) shown.loses = described(lost);
    if (has_wins || has_losses) cases.push_back(std::move(shown));
  }
  return cases;
}

// A formula is given only if its automaton is equal to that of the lemmas.
ProofOutline outline_of(const Game& game, const Certificate& certificate, Detail detail,
                        const Budget& budget) {
  ProofOutline outline{.base = certificate.base,
                       .lemmas = certificate.lemmas.size(),
                       .weights = certificate.weights,
                       .modulus = certificate.modulus};
  outline.cheat_lemmas = std::ranges::count_if(certificate.lemmas, &Lemma::is_about_cheats);
  outline.derived_lemmas = std::ranges::count_if(certificate.lemmas, &Lemma::is_derived);
  const auto is_hidden = [&](const Lemma& lemma) {
    return detail != Detail::plies && !lemma.is_about_cheats && !lemma.is_derived &&
           (has_role(game, lemma.control, StateNames::Role::referee) ||
            has_role(game, lemma.control, StateNames::Role::over));
  };
  outline.referee_lemmas = std::ranges::count_if(certificate.lemmas, is_hidden);
  if (!certificate.is_uniform()) outline.weights.clear();
  for (const std::size_t counter : certificate.counters) {
    const std::string& name = game.coordinates()[counter];
    const bool is_split = counter == 1 && certificate.modulus > 1;
    outline.counters.push_back(!is_split ? name
                               : states_of(game).registers > 1
                                   ? register_name(game, counter)
                                   : fmt::format("({} / {})", name, certificate.modulus));
  }
  try {
    outline.cases = cases_of(certificate, outline.counters, is_hidden, budget);
  } catch (const OutOfReach& reach) {
    outline.obstacle = reach.obstacle();
  }
  return outline;
}

LemmaResult lemma_result(const Machine& machine, const Induction& induction,
                         const StateLemma& lemma) {
  return {machine.states[lemma.state].name, std::string(name_of(lemma.mover)),
          std::ranges::count(induction.lemmas, lemma.state, &StateLemma::state) > 1, lemma.line,
          lemma.status == StateLemma::Status::proved   ? LemmaResult::Status::proved
          : lemma.status == StateLemma::Status::tested ? LemmaResult::Status::tested
                                                       : LemmaResult::Status::undecided};
}

LemmaResults lemma_results(const Machine& machine, const Induction& induction) {
  LemmaResults results{.tested_to = induction.tested_to, .obstacle = induction.obstacle};
  if (!induction.refutation) {
    for (const GivenLemma& given : machine.lemmas)
      results.given.push_back(
          lemma_result(machine, induction, induction.of(given.state, given.mover)));
    return results;
  }
  const Refutation& refutation = *induction.refutation;
  const StateLemma& lemma = induction.lemmas[refutation.lemma];
  const State& state = machine.states[lemma.state];
  FalseLemma failure{.lemma = lemma_result(machine, induction, lemma),
                     .first_wins = refutation.first_wins,
                     .is_relative = refutation.is_relative};
  for (std::size_t i = 0; i < refutation.registers.size(); ++i)
    failure.registers.emplace_back(machine.registers[i], refutation.registers[i]);
  if (refutation.rule) failure.rule = rule_label(machine, state, state.rules[*refutation.rule]);
  for (const std::size_t next : refutation.next_lemmas)
    failure.suspects.push_back(lemma_result(machine, induction, induction.lemmas[next]));
  results.failure = std::move(failure);
  return results;
}

// The base that was chosen, or else those that are suggested.
std::vector<int> lemma_bases(const SolveOptions& options, const std::vector<int>& suggested) {
  check_base(options.base);
  return options.base != 0 ? std::vector{options.base} : suggested;
}

LemmaResults check_lemmas(const Game& game, const SolveOptions& options, const Budget& budget) {
  if (!game.program || game.program->contents().machine.lemmas.empty()) return {};
  if (options.misere) {
    warn(options, "the lemmas are about normal play, and are not checked in misère play");
    return {};
  }
  const Machine& machine = game.program->contents().machine;
  const std::vector<int> bases = lemma_bases(options, bases_for_lemmas(machine));
  return lemma_results(machine, find_induction(machine, bases, budget));
}

// The program's own lemmas, for the finder. A code may serve both players.
Hints hints_of(const Game& game) {
  Hints hints;
  if (!game.program) return hints;
  const Machine& machine = game.program->contents().machine;
  for (const auto& [code, entry] : states_of(game).by_code) {
    if (entry.role != StateNames::Role::program) continue;
    for (const GivenLemma& given : machine.lemmas) {
      if (given.state == entry.index &&
          (entry.mover.empty() || entry.mover == name_of(given.mover)))
        hints.emplace(
            code, claim_of(machine,
                           {.state = given.state, .mover = given.mover, .formula = given.formula}));
    }
  }
  return hints;
}

Theorem theorem_of(const ProveRequest& request) {
  const Game& game = request.game;
  const SolveOptions& options = request.options;
  if (request.seeks_claim && request.claim) throw Error("give a claim or seek one, not both");
  const Scope scope = request.domain.empty() ? Scope::inputs : Scope::positions;
  const bool is_own =
      !request.claim && !request.seeks_claim && !request.values && !game.expect.empty();
  std::int64_t largest = scope == Scope::inputs && !is_own ? max_entry : 0;
  for (const OpenRange& range : request.domain)
    largest = std::max(largest, range.last.value_or(max_entry));
  warn_of_other_game(game, options, largest);

  Theorem theorem{.domain = request.domain, .misere = options.misere, .values = request.values};
  if (request.claim && request.values) {
    theorem.claim = parse_claim(game, *request.claim, scope, options).text();
  } else if (request.claim || is_own) {
    const Statement statement = scope == Scope::inputs
                                    ? statement_for_every_input(game, {request.claim}, options)
                                    : statement_of(game, {request.claim}, scope, options);
    theorem.claim = statement.claim->text();
  }
  if (request.filter) theorem.filter = parse_claim(game, *request.filter, scope, options).text();
  return theorem;
}

// Null if the counterexample is too large to play from.
std::optional<Explanation> refuting_play(const ProveRequest& request, const ProveResult& result) {
  const Proof& proof = result.proof;
  if (std::ranges::max(proof.coordinates) > max_entry) return std::nullopt;
  Failure failure{.is_input = request.domain.empty(), .found = proof.found};
  for (const BigInt& value : proof.coordinates)
    failure.start.push_back(static_cast<std::int64_t>(value));
  if (!request.options.misere) failure.start = as_played(request.game, failure.start);
  // A draw is against every claim, so it does not tell what this one says.
  if (proof.found != Outcome::draw)
    failure.claimed = {"the claim " + claim_text(result.theorem.claim),
                       proof.found == Outcome::loss};
  return explain_failure(request.game, failure, request.detail, request.options);
}

const Certificate& proved_lemmas(const Proof& proof) {
  if (proof.verdict != Proof::Verdict::proved || !proof.lemmas) throw Error("there is no proof");
  return *proof.lemmas;
}

const Machine& machine_to_argue(const Game& game) {
  if (!game.program) throw Error("a solution needs a state program, and this file holds tuples");
  const Program::Contents& contents = game.program->contents();
  if (contents.routines) throw Error("a solution needs a state program, and this one has `main`");
  if (game.modulus)
    throw Error("a solution argues the packed, one-hot and minimal encodings, and not `residue`");
  if (const std::size_t states = contents.machine.states.size(); states > max_solution_states) {
    throw Error(fmt::format("the program has {} states; the limit for a solution is {}", states,
                            max_solution_states));
  }
  return contents.machine;
}

// Escape clauses are right only by luck, which no general argument shows.
Game game_to_argue(const Game& game, const SolveOptions& options) {
  Program::Contents contents = game.program->contents();
  if (!std::exchange(contents.escape, std::nullopt)) return game;
  warn(options, "the solution builds its tuples with the referee, and ignores the `escape` line");
  return compile(Program(std::move(contents)));
}

// A solution can do without testing or proving its claim from the tuples, so each has only a share
// of the time.
constexpr std::chrono::seconds time_for_the_tuples(10);

Verification test_first_inputs(const Game& game, const Claim& claim, const SolveOptions& options,
                               const Budget& budget) {
  Question question = ask(game, Starts::inputs(1, max_tested_input), options);
  question.budget = budget.with_at_most_time(time_for_the_tuples);
  return verify(question, Statement::of(claim));
}

// What the author can do about the gaps in a solution, or else why they are there.
std::string advice_for(const Machine& machine, const Induction& induction) {
  const auto vague = std::ranges::find(induction.lemmas, "", &StateLemma::formula);
  if (vague == induction.lemmas.end())
    return induction.is_proved() ? ""
                                 : "Not every lemma is proved: " + induction.obstacle.text + ".";
  const LemmaResult lemma = lemma_result(machine, induction, *vague);
  return fmt::format("To say when the first player wins in {0}, add a line `lemma {0}{1}: ...`.",
                     lemma.state,
                     lemma.is_shared && !names_winner(machine) ? " " + lemma.mover : "");
}

}  // namespace

ProveResult prove(const ProveRequest& request) try {
  request.game.require_finite();
  const Budget budget(request.options.limits);
  ProveResult result{theorem_of(request)};
  if (request.is_for_lean) lean::check_theorem(request.game, result.theorem, budget);
  if (request.values) {
    result.proof = prove(request.game, result.theorem, request.options.base, budget);
    return result;
  }
  result.lemmas = check_lemmas(request.game, request.options, budget);
  if (result.lemmas.failure) return result;

  result.proof =
      prove(request.game, result.theorem, request.options.base, budget, {hints_of(request.game)});
  if (result.proof.verdict == Proof::Verdict::fails) result.play = refuting_play(request, result);
  if (result.proof.verdict == Proof::Verdict::undecided && request.domain.empty())
    result.proof.reason += unfinished_run(request.game, {1, max_entry}, request.options);
  if (request.detail && result.proof.verdict == Proof::Verdict::proved)
    result.outline = outline_of(request.game, *result.proof.lemmas, *request.detail, budget);
  return result;
} catch (const EmptyFilter&) {
  throw Error(request.filter->name + " is false at every position");
}

// A proof that was found just in time is still written.
// Lean's checker has no slots or levels, so a proof that has them is sought again by a plan.
std::string write_lean(const Proof& proof, const Limits& limits) {
  const Certificate& lemmas = proved_lemmas(proof);
  const Budget budget(limits);
  if (!lemmas.is_uniform()) {
    const Proof planned = prove(lemmas.game, lemmas.theorem(), 0, budget, {.uses_loops = false});
    if (planned.verdict == Proof::Verdict::proved)
      return lean::write_proof(*planned.lemmas, budget.with_grace());
    budget.check();
  }
  return lean::write_proof(lemmas, budget.with_grace());
}

std::string write_mona(const Proof& proof, const Limits& limits) {
  return write_mona(proved_lemmas(proof), Budget(limits).with_grace());
}

CheckResult check(const CheckRequest& request) {
  const Budget budget(request.options.limits);
  const AnyCertificate read = read_any_certificate(Source(request.certificate));
  if (const auto* periodic = std::get_if<PeriodCertificate>(&read)) {
    Period period = check(*periodic, budget);
    add_claim(period, budget);
    return {periodic->game, std::pair(periodic->mode, std::move(period))};
  }

  const auto& certificate = std::get<Certificate>(read);
  const Proof proof = check(certificate, budget);
  const Scope scope = certificate.domain.empty() ? Scope::inputs : Scope::positions;
  for (const std::string& text : {certificate.claim, certificate.filter}) {
    if (proof.verdict != Proof::Verdict::invalid && !text.empty())
      parse_claim(certificate.game, {text, "claim"}, scope, request.options);  // for its warnings
  }
  return {certificate.game, std::pair(certificate.theorem(), proof)};
}

SolutionResult solution(const SolutionRequest& request) {
  const SolveOptions& options = request.options;
  if (options.misere) throw Error("a solution is of normal play");
  const Machine& machine = machine_to_argue(request.game);
  const Game game = game_to_argue(request.game, options);
  const Claim claim = statement_for_every_input(game, {request.claim}, options).claim.value();
  const Budget budget(options.limits);
  SolutionResult result{.attempt = {.theorem = {claim.text()}}};
  check_base(options.base);
  const Verification tested = test_first_inputs(game, claim, options, budget);
  if (tested.verdict == Verification::Verdict::fails) {
    result.attempt.proof = refutation(tested, result.attempt.theorem);
    return result;
  }

  std::vector<int> bases = bases_for(claim);
  for (const int base : bases_for_lemmas(machine)) {
    if (base != 2 && std::ranges::count(bases, base) == 0) bases.push_back(base);
  }
  const Induction induction = find_induction(machine, lemma_bases(options, bases), budget, claim);
  if (induction.refutation) {
    result.attempt.lemmas = lemma_results(machine, induction);
    return result;
  }
  Proof& proof = result.attempt.proof;
  proof = prove(game, result.attempt.theorem, induction.base,
                budget.with_at_most_time(time_for_the_tuples), {hints_of(game)});
  if (proof.verdict == Proof::Verdict::fails ||
      (proof.limit != Limit::none && budget.expired() != Limit::none))
    return result;

  const SolutionSettings settings{request.markup, request.title, request.layout,
                                  proof.verdict == Proof::Verdict::proved,
                                  static_cast<std::int64_t>(tested.agreed)};
  auto [text, gaps] = write_solution(machine, game, claim, induction, settings, budget);
  result.text = std::move(text);
  result.gaps = std::move(gaps);
  if (!result.gaps.empty()) result.advice = advice_for(machine, induction);
  return result;
}

}  // namespace vecgame
