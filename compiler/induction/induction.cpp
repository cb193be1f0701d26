// The author's lemmas are first tested, which names a false one at its least position. Then the
// missing ones are guessed, and all are checked against each other.
#include "compiler/induction/induction.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <numeric>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <vecgame/box.hpp>

#include "compiler/encode/referee.hpp"
#include "compiler/induction/potential.hpp"
#include "compiler/induction/register_sets.hpp"
#include "runtime/engines/plan/plan.hpp"
#include "runtime/engines/search/search.hpp"
#include "runtime/proof/automata/automaton.hpp"
#include "runtime/proof/automata/claim_automaton.hpp"
#include "runtime/proof/finder/formula_finder.hpp"
#include "runtime/proof/finder/prover.hpp"
#include "runtime/solve/solve.hpp"

namespace vecgame {
namespace {

using Registers = std::vector<BigInt>;
using LemmaStatus = StateLemma::Status;

// How far each register is tested, by the number of registers: a few thousand positions in all.
constexpr std::array<std::int64_t, 8> tested_sides{256, 32, 12, 6, 4, 3, 2, 1};
constexpr std::size_t max_tested_registers = 12;

// The registers after the rule, or null if it cannot be played.
std::optional<Registers> after_rule(const Rule& rule, Registers registers) {
  if (!is_playable(rule, registers)) return std::nullopt;
  for (std::size_t i = 0; i < registers.size(); ++i) registers[i] += rule.delta[i];
  return registers;
}

// A minimal set of the first player's rules, one of which wins wherever the lemma is true. Rules
// that take less from the registers are dropped first, since a potential is less likely to fall
// along them.
std::vector<std::size_t> needed_rules(const State& state, const Induction& induction,
                                      const StateLemma& lemma, const Budget& budget) {
  std::vector<Automaton> wins;
  wins.reserve(state.rules.size());
  for (const Rule& rule : state.rules)
    wins.push_back(induction.where_good_for_first(rule, Player::first, budget));
  std::vector<std::size_t> kept(wins.size());
  std::iota(kept.begin(), kept.end(), 0);
  std::vector<std::size_t> order = kept;
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t number) {
    const Rule& rule = state.rules[number];
    // There are at most max_counters registers, so the sum cannot overflow.
    return std::pair(rule.ending == Ending::go_to,
                     std::accumulate(rule.delta.begin(), rule.delta.end(), std::int64_t{0}));
  });
  for (const std::size_t dropped : order) {
    Automaton uncovered = *lemma.first_wins;
    for (const std::size_t other : kept) {
      if (other != dropped) uncovered = difference(uncovered, wins[other], budget);
    }
    if (is_empty(uncovered, budget)) std::erase(kept, dropped);
  }
  return kept;
}

// Small positions share one search and its table. Larger ones go to whichever engine suits them.
constexpr std::int64_t max_searched_register = 256;
constexpr std::uint64_t positions_per_start = 200'000;
constexpr std::chrono::seconds time_per_large_start(2);

// Finds out who wins in a state of a machine, with the runtime's engines and its prover.
class StateSolver {
 public:
  StateSolver(const Machine& machine, const Budget& budget)
      : budget_(budget),
        registers_(machine.registers.size()),
        encoded_(encode_rules_only(machine)),
        index_(encoded_.game),
        search_(index_, budget.with_at_most_positions(positions_per_start)) {}

  // Whether the first player wins. Null if that is undecided, or a register is too large to tell.
  std::optional<bool> first_wins(std::size_t state, Player mover,
                                 const std::vector<BigInt>& registers) {
    if (std::ranges::max(registers) > max_entry) return std::nullopt;
    Position position = encoded_.codes[state][mover];
    for (std::size_t i = 0; i < registers_; ++i)
      position[i] = static_cast<std::int64_t>(registers[i]);
    Outcome outcome = Outcome::undecided;
    if (std::ranges::max(registers) <= max_searched_register) {
      outcome = search_.solve(position);
    } else {
      const Budget share = budget_.with_at_most_time(time_per_large_start);
      outcome =
          static_cast<Outcome>(solve({encoded_.game, Box(ranges_at(position)), share}).outcomes[0]);
    }
    budget_.check();
    if (outcome == Outcome::undecided) return std::nullopt;
    return outcome == (mover == Player::first ? Outcome::win : Outcome::loss);
  }

  // The set of all registers at which the first player wins, if the prover finds it.
  std::optional<Automaton> where_first_wins(std::size_t state, Player mover, int base) const {
    const Position control = encoded_.codes[state][mover];
    Domain domain;
    for (std::size_t i = 0; i < control.size(); ++i)
      domain.push_back({control[i], i < registers_ ? max_entry : control[i]});
    const std::optional<Certificate> certificate =
        Prover(encoded_.game, domain, {base}, false, budget_).run().certificate;
    budget_.check();
    if (!certificate || certificate->counters.size() != registers_) return std::nullopt;
    return subject_of(encoded_.game, domain).proved(*certificate, mover == Player::first, budget_);
  }

 private:
  const Budget& budget_;
  std::size_t registers_;
  RulesGame encoded_;
  MoveIndex index_;
  Search search_;
};

class InductionFinder {
 public:
  InductionFinder(const Machine& machine, const Budget& budget)
      : machine_(machine), budget_(budget) {
    const std::vector<ByPlayer<bool>> turns = find_turns(machine);
    for (std::size_t state = 0; state < turns.size(); ++state) {
      for (const Player mover : both_players) {
        if (turns[state][mover]) best_.lemmas.push_back({state, mover});
      }
    }
    for (const auto& [state, mover, formula, line] : machine.lemmas) {
      given_.push_back(best_.number_of(state, mover));
      best_.lemmas[given_.back()].formula = formula;
      best_.lemmas[given_.back()].line = line;
    }
  }

  Induction run(const std::vector<int>& bases) && {
    try {
      solver_.emplace(machine_, budget_);
      test_given();
      if (machine_.registers.size() > max_counters)
        throw OutOfReach(fmt::format("lemmas are proved for at most {} registers", max_counters));
      const Induction tested = best_;
      for (auto base = bases.begin();
           base != bases.end() && !best_.refutation && !best_.is_proved(); ++base) {
        Induction attempt = tested;
        attempt.base = *base;
        prove_in_base(attempt);
        if (base == bases.begin() || attempt.refutation ||
            count_proved(attempt) > count_proved(best_))
          best_ = std::move(attempt);
      }
    } catch (const OutOfReach& reach) {
      best_.obstacle = reach.obstacle();
    } catch (const std::bad_alloc&) {
      best_.obstacle = obstacle_of(Limit::memory);
    }
    return std::move(best_);
  }

 private:
  static std::ptrdiff_t count_proved(const Induction& induction) {
    return std::ranges::count(induction.lemmas, LemmaStatus::proved, &StateLemma::status);
  }

  // A lemma counts as tested only if every position of the range was decided.
  void test_given() {
    const std::size_t count = machine_.registers.size();
    if (count > max_tested_registers) return;
    best_.tested_to = tested_sides[std::min(count, tested_sides.size()) - 1];
    const Box box(Game(std::vector<std::string>(count), {}),
                  std::vector(count, Range{0, best_.tested_to}));
    for (const std::size_t number : given_) {
      StateLemma& lemma = best_.lemmas[number];
      const Claim claim = claim_of(machine_, lemma);
      std::uint64_t agreed = 0;
      for (Position position = box.at(0); agreed < box.size(); ++agreed, box.advance(position)) {
        const Registers registers(position.begin(), position.end());
        const std::optional<bool> truth = solver_->first_wins(lemma.state, lemma.mover, registers);
        if (!truth) break;
        if (*truth == claim.is_true_at(position, budget_)) continue;
        best_.refutation = refute(number, registers, *truth);
        return;
      }
      if (agreed == box.size()) lemma.status = LemmaStatus::tested;
    }
  }

  // The first rule after which, by `first_wins`, the first player wins if that is the mover, or
  // fails to win if not.
  std::optional<std::size_t> best_rule(const StateLemma& lemma, const Registers& registers,
                                       const auto& first_wins) const {
    const std::vector<Rule>& rules = machine_.states[lemma.state].rules;
    for (std::size_t i = 0; i < rules.size(); ++i) {
      const std::optional<Registers> next = after_rule(rules[i], registers);
      if (!next) continue;
      const std::optional<bool> result =
          rules[i].ending == Ending::go_to
              ? first_wins(rules[i].target, opponent(lemma.mover), *next)
              : winner_after(rules[i], lemma.mover) == Player::first;
      if (result == (lemma.mover == Player::first)) return i;
    }
    return std::nullopt;
  }

  Refutation refute(std::size_t number, const Registers& registers, bool truth) {
    return {number, registers, truth,
            best_rule(best_.lemmas[number], registers,
                      std::bind_front(&StateSolver::first_wins, &*solver_))};
  }

  void prove_in_base(Induction& induction) {
    std::vector<bool> is_guess(induction.lemmas.size());
    std::optional<FormulaFinder> finder;
    for (std::size_t number = 0; number < induction.lemmas.size(); ++number) {
      StateLemma& lemma = induction.lemmas[number];
      if (lemma.line == 0) {
        if (!finder)
          finder.emplace(Alphabet{induction.base, machine_.registers.size()}, machine_.registers,
                         budget_);
        lemma.formula = guess(*finder, lemma);
        is_guess[number] = !lemma.formula.empty();
      }
      translate(induction, lemma);
    }
    // Each round replaces a guess by a set from the prover, and none comes back, so the loop ends.
    for (auto mismatch = first_mismatch(induction); mismatch;
         mismatch = first_mismatch(induction)) {
      if (!blame(induction, mismatch->first, mismatch->second, is_guess)) return;
    }
    const std::vector<std::size_t> chosen = self_contained(induction);
    for (const std::size_t number : chosen) {
      StateLemma& lemma = induction.lemmas[number];
      if (lemma.mover == Player::first)
        lemma.winning_rules = needed_rules(machine_.states[lemma.state], induction, lemma, budget_);
    }
    if (!has_potential(machine_, induction, chosen, budget_)) {
      induction.obstacle = {
          .text = "the lemmas follow from each other, but no weighted sum of the registers falls"};
      return;
    }
    for (const std::size_t number : chosen) induction.lemmas[number].status = LemmaStatus::proved;
  }

  std::string guess(const FormulaFinder& finder, const StateLemma& lemma) {
    bool is_known = true;
    const auto formula = finder.guess([&](const std::vector<std::int64_t>& point) {
      const auto truth =
          is_known ? solver_->first_wins(lemma.state, lemma.mover, {point.begin(), point.end()})
                   : std::nullopt;
      is_known = truth.has_value();
      return truth.value_or(false);
    });
    return is_known ? formula.value_or("") : "";
  }

  // Finds the automaton of a lemma, from its formula or else with the prover. If neither works, the
  // reason becomes the obstacle of the induction.
  void translate(Induction& induction, StateLemma& lemma) const try {
    const Alphabet alphabet{induction.base, machine_.registers.size()};
    lemma.first_wins =
        lemma.formula.empty()
            ? std::nullopt
            : std::optional(where_true(claim_of(machine_, lemma), alphabet, budget_));
    // A failed search takes seconds and leaves little to prove, so none is tried after the first.
    if (!lemma.first_wins && induction.obstacle.text.empty())
      lemma.first_wins = solver_->where_first_wins(lemma.state, lemma.mover, induction.base);
    if (!lemma.first_wins)
      throw OutOfReach(
          fmt::format("no lemma was found for state {}", machine_.states[lemma.state].name));
  } catch (const OutOfReach& reach) {
    budget_.check();
    if (induction.obstacle.text.empty()) induction.obstacle = reach.obstacle();
  } catch (const Error&) {
    // A register is named as a keyword is, or a part that `and` would skip has no value.
    if (induction.obstacle.text.empty())
      induction.obstacle = {.text = "no automaton expresses " + lemma.formula};
  }

  // The lemmas that have an automaton, and from whose states play reaches only other such lemmas.
  // The author's come first, in the order of their lines.
  std::vector<std::size_t> self_contained(const Induction& induction) const {
    std::vector<bool> is_kept;
    is_kept.reserve(induction.lemmas.size());
    for (const StateLemma& lemma : induction.lemmas)
      is_kept.push_back(lemma.first_wins.has_value());
    for (bool has_changed = true; std::exchange(has_changed, false);) {
      budget_.check();
      for (std::size_t number = 0; number < is_kept.size(); ++number) {
        const StateLemma& lemma = induction.lemmas[number];
        for (const Rule& rule : machine_.states[lemma.state].rules) {
          if (!is_kept[number] || rule.ending != Ending::go_to ||
              is_kept[induction.number_of(rule.target, opponent(lemma.mover))])
            continue;
          is_kept[number] = false;
          has_changed = true;
        }
      }
    }
    std::vector<std::size_t> kept;
    for (std::size_t number = 0; number < is_kept.size(); ++number) {
      if (is_kept[number]) kept.push_back(number);
    }
    std::ranges::stable_sort(kept, {},
                             [&](std::size_t number) { return induction.lemmas[number].line - 1; });
    return kept;
  }

  // A lemma and the least registers at which it disagrees with its rules and the next lemmas.
  std::optional<std::pair<std::size_t, Registers>> first_mismatch(
      const Induction& induction) const {
    for (const std::size_t number : self_contained(induction)) {
      const StateLemma& lemma = induction.lemmas[number];
      const bool is_first = lemma.mover == Player::first;
      // The first player wins where some rule is good, or, if the second moves, where none is bad.
      Automaton derived = constant_automaton(lemma.first_wins->alphabet, !is_first);
      for (const Rule& rule : machine_.states[lemma.state].rules) {
        const Automaton good = induction.where_good_for_first(rule, lemma.mover, budget_);
        if (is_first) {
          derived = united(derived, good, budget_);
        } else {
          const Automaton playable = where_playable(rule, induction.base, budget_);
          derived = difference(derived, difference(playable, good, budget_), budget_);
        }
      }
      const Automaton wrong = combine(derived, *lemma.first_wins, std::not_equal_to{}, budget_);
      if (!is_empty(wrong, budget_)) return std::pair(number, *least_member(wrong, budget_));
    }
    return std::nullopt;
  }

  // At a mismatch, this lemma or one of the next is false. Refutes the author's lemma if that is
  // the false one, and else replaces the guesses among them. Returns whether it replaced any.
  bool blame(Induction& induction, std::size_t number, const Registers& registers,
             std::vector<bool>& is_guess) {
    const StateLemma& lemma = induction.lemmas[number];
    std::vector<std::pair<std::size_t, Registers>> suspects{{number, registers}};
    for (const Rule& rule : machine_.states[lemma.state].rules) {
      if (const auto next = after_rule(rule, registers); next && rule.ending == Ending::go_to)
        suspects.emplace_back(induction.number_of(rule.target, opponent(lemma.mover)), *next);
    }
    for (const auto& [suspect, where] : suspects) {
      const StateLemma& each = induction.lemmas[suspect];
      const auto truth =
          each.line != 0 ? solver_->first_wins(each.state, each.mover, where) : std::nullopt;
      if (truth != !each.first_wins->accepts(where)) continue;
      induction.refutation = refute(suspect, where, *truth);
      return false;
    }
    bool has_replaced = false;
    for (const auto& [suspect, where] : suspects) {
      if (!is_guess[suspect]) continue;
      is_guess[suspect] = false;
      induction.lemmas[suspect].formula.clear();
      translate(induction, induction.lemmas[suspect]);
      has_replaced = true;
    }
    if (has_replaced) return true;
    const auto by_lemma = [&](std::size_t state, Player mover, const Registers& where) {
      return std::optional(induction.of(state, mover).first_wins->accepts(where));
    };
    induction.refutation = {number, registers, !lemma.first_wins->accepts(registers),
                            best_rule(lemma, registers, by_lemma), true};
    for (const auto& [suspect, where] : suspects) {
      std::vector<std::size_t>& next = induction.refutation->next_lemmas;
      if (suspect != number && induction.lemmas[suspect].line != 0 &&
          std::ranges::count(next, suspect) == 0)
        next.push_back(suspect);
    }
    return false;
  }

  const Machine& machine_;
  const Budget& budget_;
  std::optional<StateSolver> solver_;
  std::vector<std::size_t> given_;  // in the order of the source
  Induction best_;
};

}  // namespace

bool Induction::is_proved() const {
  return std::ranges::all_of(
      lemmas, [](const StateLemma& lemma) { return lemma.status == LemmaStatus::proved; });
}

std::size_t Induction::number_of(std::size_t state, Player mover) const {
  const auto key = [](const StateLemma& lemma) { return std::pair(lemma.state, lemma.mover); };
  return std::ranges::lower_bound(lemmas, std::pair(state, mover), {}, key) - lemmas.begin();
}

Automaton Induction::where_good_for_first(const Rule& rule, Player mover,
                                          const Budget& budget) const {
  Automaton playable = where_playable(rule, base, budget);
  if (const std::optional<Player> winner = winner_after(rule, mover))
    return winner == Player::first ? playable : constant_automaton(playable.alphabet, false);
  const Automaton& next = *of(rule.target, opponent(mover)).first_wins;
  return intersection(playable, preimage(next, rule.delta, budget), budget);
}

std::vector<int> bases_for_lemmas(const Machine& machine) {
  std::set<int> suggested{2};
  for (const GivenLemma& lemma : machine.lemmas)
    suggested.insert(
        bases_for(Claim(lemma.formula, machine.registers, "lemma", machine.definitions)).front());
  // Base 2 is also what a lemma with no preference suggests, so the others go first.
  return {suggested.rbegin(), suggested.rend()};
}

Claim claim_of(const Machine& machine, const StateLemma& lemma) {
  return Claim(lemma.formula, machine.registers, "lemma", machine.definitions);
}

Induction find_induction(const Machine& machine, const std::vector<int>& bases,
                         const Budget& budget) {
  return InductionFinder(machine, budget).run(bases);
}

}  // namespace vecgame
