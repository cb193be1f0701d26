// The author's lemmas are first tested, which names a false one at its least position. Then the
// missing ones are guessed, and all are checked against each other.
#include "compiler/induction/induction.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <vecgame/box.hpp>

#include "compiler/induction/honest_game.hpp"
#include "compiler/induction/measure.hpp"
#include "runtime/claim/claim.hpp"
#include "runtime/engines/plan/plan.hpp"
#include "runtime/proof/finder/formula_finder.hpp"

namespace vecgame {
namespace {

using Registers = std::vector<BigInt>;
using LemmaStatus = StateLemma::Status;

// By the number of registers; a few thousand positions in all.
constexpr std::array<std::int64_t, 8> tested_sides{256, 32, 12, 6, 4, 3, 2, 1};
constexpr std::size_t most_tested_registers = 12;

// One with the fewest digits.
std::optional<Registers> some_member(const Automaton& set) {
  struct Path {
    AutomatonState state;
    Registers numbers;
    BigInt place;
  };
  std::vector<Path> paths{{0, Registers(set.alphabet.tracks), 1}};
  std::set<AutomatonState> seen{0};
  for (std::size_t next = 0; next < paths.size(); ++next) {
    if (set.accepting[paths[next].state]) return paths[next].numbers;
    for (std::size_t letter = 0; letter < set.alphabet.size(); ++letter) {
      Path longer = paths[next];
      longer.state = set.next[longer.state][letter];
      if (!seen.insert(longer.state).second) continue;
      for (std::size_t track = 0; track < set.alphabet.tracks; ++track)
        longer.numbers[track] += longer.place * set.alphabet.digit(letter, track);
      longer.place *= set.alphabet.base;
      paths.push_back(std::move(longer));
    }
  }
  return std::nullopt;
}

// Null if the rule cannot be played.
std::optional<Registers> after_rule(const Rule& rule, Registers registers) {
  for (const auto [index, comparison, bound] : rule.guard) {
    const BigInt& value = registers[index];
    const std::array holds{value == bound, value != bound,  (value < bound),
                           value <= bound, (value > bound), value >= bound};
    if (!holds[static_cast<std::size_t>(comparison)]) return std::nullopt;
  }
  for (std::size_t i = 0; i < registers.size(); ++i) registers[i] += rule.delta[i];
  return std::ranges::min(registers) >= 0 ? std::optional(registers) : std::nullopt;
}

class Inducer {
 public:
  Inducer(const Machine& machine, const Budget& budget) : machine_(machine), budget_(budget) {
    const std::vector<ByPlayer<bool>> turns = find_turns(machine);
    for (std::size_t state = 0; state < turns.size(); ++state) {
      for (const Player mover : both_players) {
        if (turns[state][mover]) best_.lemmas.push_back({state, mover});
      }
    }
    for (const auto& [state, mover, formula, line] : machine.lemmas) {
      given_.push_back(number_of(state, mover));
      best_.lemmas[given_.back()].formula = formula;
      best_.lemmas[given_.back()].line = line;
    }
  }

  Induction run(const std::vector<int>& bases) && {
    try {
      game_.emplace(machine_, budget_);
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

  std::size_t number_of(std::size_t state, Player mover) const {
    return &best_.of(state, mover) - best_.lemmas.data();
  }

  // A lemma counts as tested only if every position of the range was decided.
  void test_given() {
    const std::size_t count = machine_.registers.size();
    if (count > most_tested_registers) return;
    best_.tested_to = tested_sides[std::min(count, tested_sides.size()) - 1];
    const Box box(Game(std::vector<std::string>(count), {}),
                  std::vector(count, Range{0, best_.tested_to}));
    for (const std::size_t number : given_) {
      StateLemma& lemma = best_.lemmas[number];
      const Claim claim(lemma.formula, machine_.registers, "lemma");
      std::uint64_t agreed = 0;
      for (Position position = box.at(0); agreed < box.size(); ++agreed, box.advance(position)) {
        const Registers registers(position.begin(), position.end());
        const std::optional<bool> truth = game_->first_wins(lemma.state, lemma.mover, registers);
        if (!truth) break;
        if (*truth == claim.is_true_at(position, budget_)) continue;
        best_.refutation = refute(number, registers, *truth);
        return;
      }
      if (agreed == box.size()) lemma.status = LemmaStatus::tested;
    }
  }

  // The first rule that leaves the mover with what `first_wins` says.
  std::optional<std::size_t> serving_rule(const StateLemma& lemma, const Registers& registers,
                                          const auto& first_wins) const {
    const std::vector<Rule>& rules = machine_.states[lemma.state].rules;
    for (std::size_t i = 0; i < rules.size(); ++i) {
      const std::optional<Registers> next = after_rule(rules[i], registers);
      if (!next) continue;
      const std::optional<bool> result =
          rules[i].ending == Ending::go_to
              ? first_wins(rules[i].target, opponent(lemma.mover), *next)
              : ends_well_for_first(rules[i], lemma.mover);
      if (result == (lemma.mover == Player::first)) return i;
    }
    return std::nullopt;
  }

  Refutation refute(std::size_t number, const Registers& registers, bool truth) {
    return {number, registers, truth,
            serving_rule(best_.lemmas[number], registers,
                         std::bind_front(&HonestGame::first_wins, &*game_))};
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
    // A guess that is caught gives way to the prover, so this ends.
    for (auto flaw = first_flaw(induction); flaw; flaw = first_flaw(induction)) {
      if (!blame(induction, flaw->first, flaw->second, is_guess)) return;
    }
    const std::vector<std::size_t> chosen = self_contained(induction);
    if (!find_measure(machine_, induction, chosen, budget_)) {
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
          is_known ? game_->first_wins(lemma.state, lemma.mover, {point.begin(), point.end()})
                   : std::nullopt;
      is_known = truth.has_value();
      return truth.value_or(false);
    });
    return is_known ? formula.value_or("") : "";
  }

  // Gives the lemma its automaton, or else the induction its obstacle.
  void translate(Induction& induction, StateLemma& lemma) const try {
    lemma.first_wins =
        lemma.formula.empty()
            ? std::nullopt
            : std::optional(where_true(machine_, lemma.formula, induction.base, budget_));
    // Each vain search takes seconds, and after one little can be proved.
    if (!lemma.first_wins && induction.obstacle.text.empty())
      lemma.first_wins = game_->where_first_wins(lemma.state, lemma.mover, induction.base);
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

  // The lemmas from whose states play meets only those with an automaton, the author's first.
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
              is_kept[number_of(rule.target, opponent(lemma.mover))])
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

  // A lemma, and registers at which it is not what its rules and the next lemmas make it.
  std::optional<std::pair<std::size_t, Registers>> first_flaw(const Induction& induction) const {
    for (const std::size_t number : self_contained(induction)) {
      const StateLemma& lemma = induction.lemmas[number];
      const bool is_first = lemma.mover == Player::first;
      Automaton served = constant_automaton(lemma.first_wins->alphabet, false);
      for (const Rule& rule : machine_.states[lemma.state].rules) {
        Automaton serves = where_good_for_first(machine_, induction, lemma.mover, rule, budget_);
        if (!is_first)
          serves = combine(where_playable(machine_, rule, induction.base, budget_), serves,
                           std::greater{}, budget_);
        served = minimise(combine(served, serves, std::logical_or{}, budget_), budget_);
      }
      const auto differs = [&](bool is_served, bool first_wins) {
        return (is_served == is_first) != first_wins;
      };
      if (auto registers = some_member(combine(served, *lemma.first_wins, differs, budget_)))
        return std::pair(number, std::move(*registers));
    }
    return std::nullopt;
  }

  // One of the lemmas at a flaw is false. Returns whether a guess was replaced.
  bool blame(Induction& induction, std::size_t number, const Registers& registers,
             std::vector<bool>& is_guess) {
    const StateLemma& lemma = induction.lemmas[number];
    std::vector<std::pair<std::size_t, Registers>> suspects{{number, registers}};
    for (const Rule& rule : machine_.states[lemma.state].rules) {
      if (const auto next = after_rule(rule, registers); next && rule.ending == Ending::go_to)
        suspects.emplace_back(number_of(rule.target, opponent(lemma.mover)), *next);
    }
    for (const auto& [suspect, where] : suspects) {
      const StateLemma& each = induction.lemmas[suspect];
      const auto truth =
          each.line != 0 ? game_->first_wins(each.state, each.mover, where) : std::nullopt;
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
                            serving_rule(lemma, registers, by_lemma), true};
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
  std::optional<HonestGame> game_;
  std::vector<std::size_t> given_;  // in the order of the source
  Induction best_;
};

}  // namespace

bool Induction::is_proved() const {
  return std::ranges::all_of(
      lemmas, [](const StateLemma& lemma) { return lemma.status == LemmaStatus::proved; });
}

const StateLemma& Induction::of(std::size_t state, Player mover) const {
  return *std::ranges::lower_bound(
      lemmas, std::pair(state, mover), {},
      [](const StateLemma& lemma) { return std::pair(lemma.state, lemma.mover); });
}

Induction find_induction(const Machine& machine, const std::vector<int>& bases,
                         const Budget& budget) {
  return Inducer(machine, budget).run(bases);
}

}  // namespace vecgame
