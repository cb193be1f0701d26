// The author's lemmas are first tested, which names a false one at its least position. Then the
// missing ones are guessed, and all are checked against each other: by automata where they can be,
// and else on samples.
#include "compiler/induction/induction.hpp"

#include <algorithm>
#include <new>
#include <numeric>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "compiler/induction/derive.hpp"
#include "compiler/induction/lemma_guesser.hpp"
#include "compiler/induction/potential.hpp"
#include "runtime/engines/plan/plan.hpp"

namespace vecgame {
namespace {

using Registers = std::vector<BigInt>;
using LemmaStatus = StateLemma::Status;

// The registers after the rule, or null if it cannot be played.
std::optional<Registers> after_rule(const Rule& rule, Registers registers) {
  if (!is_playable(rule, registers)) return std::nullopt;
  for (std::size_t i = 0; i < registers.size(); ++i) registers[i] += rule.delta[i];
  return registers;
}

// A minimal set of the first player's rules that `suffices` accepts. Rules that take less from the
// registers are dropped first, since a potential is less likely to fall along them.
std::vector<std::size_t> needed_rules(const State& state, const auto& suffices) {
  std::vector<std::size_t> kept(state.rules.size());
  std::iota(kept.begin(), kept.end(), 0);
  std::vector<std::size_t> order = kept;
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t number) {
    const Rule& rule = state.rules[number];
    return std::pair(rule.ending == Ending::go_to,
                     std::accumulate(rule.delta.begin(), rule.delta.end(), BigInt()));
  });
  for (const std::size_t dropped : order) {
    std::vector<std::size_t> others = kept;
    std::erase(others, dropped);
    if (suffices(others)) kept = std::move(others);
  }
  return kept;
}

// Rules of which one wins wherever the lemma is true, by the automata.
std::vector<std::size_t> covering_rules(const State& state, const Induction& induction,
                                        const StateLemma& lemma, const Budget& budget) {
  std::vector<Automaton> wins;
  wins.reserve(state.rules.size());
  for (const Rule& rule : state.rules)
    wins.push_back(induction.where_good_for_first(rule, Player::first, budget));
  return needed_rules(state, [&](const std::vector<std::size_t>& rules) {
    Automaton uncovered = *lemma.first_wins;
    for (const std::size_t rule : rules) uncovered = difference(uncovered, wins[rule], budget);
    return is_empty(uncovered, budget);
  });
}

class InductionFinder {
 public:
  InductionFinder(const Machine& machine, const std::optional<Claim>& claim, const Budget& budget)
      : machine_(machine), claim_(claim), budget_(budget) {
    const std::vector<ByPlayer<bool>> turns = find_turns(machine);
    for (std::size_t state = 0; state < turns.size(); ++state) {
      for (const Player mover : both_players) {
        if (!turns[state][mover]) continue;
        StateLemma& lemma = best_.lemmas.emplace_back(StateLemma{state, mover});
        lemma.winning_rules.resize(machine.states[state].rules.size());
        std::iota(lemma.winning_rules.begin(), lemma.winning_rules.end(), 0);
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
      tester_.emplace(machine_, *solver_, budget_);
      guesser_.emplace(machine_, claim_, *solver_, *tester_, budget_);
      best_.tested_to = tester_->side();
      test_given();
      if (!best_.refutation) prove(bases);
      if (!best_.refutation) test_steps();
      if (!best_.refutation) guesser_->describe_the_rest(best_);
    } catch (const OutOfReach& reach) {
      best_.obstacle = reach.obstacle();
    } catch (const std::bad_alloc&) {
      best_.obstacle = obstacle_of(Limit::memory);
    }
    return std::move(best_);
  }

 private:
  static std::ptrdiff_t progress_of(const Induction& induction) {
    return std::ranges::count(induction.lemmas, LemmaStatus::proved, &StateLemma::status) +
           std::ranges::count(induction.lemmas, true, &StateLemma::follows);
  }

  void test_given() {
    for (const std::size_t number : given_) {
      StateLemma& lemma = best_.lemmas[number];
      const auto [mismatch, is_complete] = tester_->compare(lemma, lemma.formula);
      if (is_complete) lemma.status = LemmaStatus::tested;
      if (!mismatch) continue;
      const Registers registers(mismatch->begin(), mismatch->end());
      best_.refutation = refute(number, registers, !tester_->says(lemma.formula, registers));
      return;
    }
  }

  void prove(const std::vector<int>& bases) {
    if (machine_.registers.size() > max_counters) {
      guesser_->guess_missing(best_);
      best_.obstacle = {
          .text = fmt::format("lemmas are proved for at most {} registers", max_counters)};
      return;
    }
    const Induction tested = best_;
    for (auto base = bases.begin(); base != bases.end() && !best_.refutation && !best_.is_proved();
         ++base) {
      Induction attempt = tested;
      attempt.base = *base;
      guesser_->guess_missing(attempt);
      prove_in_base(attempt);
      if (base == bases.begin() || attempt.refutation || progress_of(attempt) > progress_of(best_))
        best_ = std::move(attempt);
    }
  }

  // Tests the steps that automata have not checked. A guess that fails is dropped, and the steps
  // that would need it are then not tested.
  void test_steps() {
    if (!best_.is_proved()) guesser_->derive_missing(best_);
    for (std::size_t number = 0; number < best_.lemmas.size() && !best_.refutation; ++number) {
      StateLemma& lemma = best_.lemmas[number];
      if (lemma.follows || lemma.formula.empty() || !has_next_formulas(machine_, best_, lemma))
        continue;
      const LemmaTester::StepTest test = tester_->test_step(best_, lemma);
      if (test.mismatch) {
        blame(best_, number, {test.mismatch->begin(), test.mismatch->end()}, [](StateLemma& each) {
          if (each.line != 0 || each.status == LemmaStatus::proved) return false;
          each.formula.clear();
          each.status = LemmaStatus::unknown;
          return true;
        });
      } else if (lemma.mover == Player::first) {
        lemma.winning_rules = needed_rules(machine_.states[lemma.state], [&](const auto& rules) {
          return std::ranges::all_of(test.choices, [&](const auto& choice) {
            return std::ranges::find_first_of(choice, rules) != choice.end();
          });
        });
      }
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
    for (StateLemma& lemma : induction.lemmas) translate(induction, lemma);
    // Each round replaces a guess by a set from the prover, and none comes back, so the loop ends.
    const auto replace_guess = [&](StateLemma& lemma) {
      if (lemma.line != 0 || lemma.formula.empty()) return false;
      lemma.formula.clear();
      lemma.status = LemmaStatus::unknown;
      translate(induction, lemma);
      return true;
    };
    while (const auto mismatch = first_mismatch(induction)) {
      if (!blame(induction, mismatch->first, mismatch->second, replace_guess)) return;
    }
    const std::vector<std::size_t> chosen = self_contained(induction);
    for (const std::size_t number : chosen) {
      StateLemma& lemma = induction.lemmas[number];
      lemma.follows = true;
      if (lemma.mover == Player::first)
        lemma.winning_rules =
            covering_rules(machine_.states[lemma.state], induction, lemma, budget_);
    }
    if (!winning_moves_end(machine_, induction, chosen, budget_)) {
      induction.obstacle = {
          .text = "the lemmas follow from each other, but no weighted sum of the registers falls"};
      return;
    }
    for (const std::size_t number : chosen) induction.lemmas[number].status = LemmaStatus::proved;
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

  bool says(const StateLemma& lemma, const Registers& registers) {
    return lemma.first_wins ? lemma.first_wins->accepts(registers)
                            : tester_->says(lemma.formula, registers);
  }

  // At a mismatch, this lemma or one of the next is false. Refutes the author's lemma if that is
  // the false one, and else offers each of them to `replace_guess`. Returns whether that took any.
  bool blame(Induction& induction, std::size_t number, const Registers& registers,
             const std::function<bool(StateLemma&)>& replace_guess) {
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
      if (truth != !says(each, where)) continue;
      induction.refutation = refute(suspect, where, *truth);
      return false;
    }
    bool has_replaced = false;
    for (const auto& [suspect, where] : suspects)
      has_replaced = replace_guess(induction.lemmas[suspect]) || has_replaced;
    if (has_replaced) return true;
    const auto by_lemma = [&](std::size_t state, Player mover, const Registers& where) {
      return std::optional(says(induction.of(state, mover), where));
    };
    induction.refutation = {number, registers, !says(lemma, registers),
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
  const std::optional<Claim>& claim_;
  const Budget& budget_;
  std::optional<StateSolver> solver_;
  std::optional<LemmaTester> tester_;
  std::optional<LemmaGuesser> guesser_;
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
                         const Budget& budget, const std::optional<Claim>& claim) {
  return InductionFinder(machine, claim, budget).run(bases);
}

}  // namespace vecgame
