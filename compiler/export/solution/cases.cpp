#include "compiler/export/solution/cases.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace vecgame {
namespace {

// Nobody would read more cases than this for one state.
constexpr std::size_t max_cases = 100;

// Splits the registers' values until each rule is legal throughout a case, or nowhere in it.
class CaseSplitter {
 public:
  // The state whose cases are wanted, and the condition for a position in it to be good.
  struct Subject {
    const State* state;
    Player mover;
    Player next;  // who moves after a `go to`
    Term is_good;
    Automaton good;
    std::vector<std::size_t> winning_rules;
  };

  CaseSplitter(const Machine& machine, const Induction& induction, Subject subject,
               const Budget& budget)
      : machine_(machine), induction_(induction), subject_(std::move(subject)), budget_(budget) {
    for (const Rule& rule : rules())
      playable_.push_back(where_playable(rule, induction.base, budget));
  }

  std::vector<ProofCase> run(const RegisterRanges& ranges) && {
    split(ranges);
    return std::move(cases_);
  }

 private:
  const std::vector<Rule>& rules() const { return subject_.state->rules; }

  Automaton where(const Term& condition) const {
    return where_true(claim_syntax(condition), subject_.good.alphabet, budget_);
  }

  bool meets_case(const Automaton& set) const { return intersects(set, within_, budget_); }

  void check_same(const Automaton& one, const Automaton& other) const {
    if (meets_case(combine(one, other, std::not_equal_to{}, budget_)))
      throw OutOfReach(fmt::format("a case of {} does not pass its check", subject_.state->name));
  }

  void split(const RegisterRanges& ranges) {
    if (++splits_ > 2 * max_cases) {
      throw OutOfReach(
          fmt::format("state {} needs more than {} cases", subject_.state->name, max_cases));
    }
    within_ = where_within(ranges, induction_.base, budget_);
    std::vector<std::size_t> legal;
    std::optional<std::size_t> open;
    for (std::size_t i = 0; i < rules().size(); ++i) {
      if (!meets_case(playable_[i])) continue;
      if (meets_case(complement(playable_[i]))) {
        open = open.value_or(i);
      } else if (winner_after(rules()[i], subject_.mover) == subject_.mover) {
        return add_case(ranges, {i});
      } else {
        legal.push_back(i);
      }
    }
    if (!open) return add_case(ranges, legal);
    const auto [index, cut] = cut_for(rules()[*open], ranges);
    RegisterRanges upper = ranges;
    RegisterRanges lower = ranges;
    upper[index].first = cut;
    lower[index].last = cut - 1;
    split(upper);
    split(lower);
  }

  // A register, and a value inside its range at which the rule may begin or cease to be legal.
  static std::pair<std::size_t, std::int64_t> cut_for(const Rule& rule,
                                                      const RegisterRanges& ranges) {
    std::vector<std::pair<std::size_t, std::int64_t>> cuts;
    for (const auto [index, comparison, bound] : rule.guard) {
      if (comparison != Operation::less && comparison != Operation::greater_equal)
        cuts.emplace_back(index, bound + 1);
      if (comparison != Operation::greater && comparison != Operation::less_equal)
        cuts.emplace_back(index, bound);
    }
    for (std::size_t i = 0; i < ranges.size(); ++i) cuts.emplace_back(i, -rule.delta[i]);
    for (const auto& [index, cut] : cuts) {
      if (ranges[index].first < cut && cut <= ranges[index].last.value_or(cut)) return {index, cut};
    }
    throw OutOfReach("a rule's cases cannot be told apart");
  }

  static std::vector<Term> registers_after(const RegisterRanges& ranges, const Delta& delta) {
    std::vector<Term> values;
    values.reserve(ranges.size());
    for (std::size_t i = 0; i < ranges.size(); ++i) {
      values.push_back(ranges[i].last == ranges[i].first ? constant_term(ranges[i].first + delta[i])
                                                         : register_term(i, delta[i]));
    }
    return values;
  }

  // The condition with these values put for the registers, and simplified within the case at hand.
  // Throws OutOfReach unless the result agrees there with `truth`.
  Term restated(const Term& condition, const std::vector<Term>& values,
                const Automaton& truth) const {
    Term result = simplified(substituted(condition, values), [&](const Term& part) {
      const Automaton set = where(part);
      if (!meets_case(set)) return constant_term(0);
      return meets_case(complement(set)) ? part : constant_term(1);
    });
    check_same(where(result), truth);
    return result;
  }

  CaseMove move_by(std::size_t number, const RegisterRanges& ranges) const {
    const Rule& rule = rules()[number];
    CaseMove move{number, registers_after(ranges, rule.delta)};
    if (rule.ending == Ending::go_to) {
      const StateLemma& next = induction_.of(rule.target, subject_.next);
      move.is_good = restated(condition_of(machine_, next), move.registers,
                              preimage(*next.first_wins, rule.delta, budget_));
    } else {
      move.is_good = constant_term(winner_after(rule, subject_.mover) == Player::first ? 1 : 0);
    }
    const bool is_in_strategy =
        rule.ending != Ending::go_to || std::ranges::count(subject_.winning_rules, number) > 0;
    move.is_chosen =
        subject_.mover == Player::first && is_in_strategy && meets_case(where(move.is_good));
    return move;
  }

  void add_case(const RegisterRanges& ranges, const std::vector<std::size_t>& legal) {
    const bool is_first = subject_.mover == Player::first;
    const Operation join = is_first ? Operation::logical_or : Operation::logical_and;
    ProofCase result{
        .ranges = ranges,
        .is_good = restated(subject_.is_good, registers_after(ranges, Delta(ranges.size())),
                            subject_.good),
        .by_moves = constant_term(is_first ? 0 : 1)};
    Term by_chosen = constant_term(0);
    for (const std::size_t number : legal) {
      const CaseMove& move = result.moves.emplace_back(move_by(number, ranges));
      result.by_moves = joined(join, result.by_moves, move.is_good);
      if (move.is_chosen) by_chosen = joined(join, by_chosen, move.is_good);
    }
    check_same(where(result.by_moves), subject_.good);
    if (is_first) check_same(where(by_chosen), subject_.good);
    cases_.push_back(std::move(result));
  }

  const Machine& machine_;
  const Induction& induction_;
  Subject subject_;
  const Budget& budget_;
  std::vector<Automaton> playable_;  // by rule
  Automaton within_;                 // the case at hand
  std::size_t splits_ = 0;
  std::vector<ProofCase> cases_;
};

}  // namespace

std::vector<ProofCase> cases_of_lemma(const Machine& machine, const Induction& induction,
                                      const StateLemma& lemma, const Budget& budget) {
  return CaseSplitter(machine, induction,
                      {&machine.states[lemma.state], lemma.mover, opponent(lemma.mover),
                       condition_of(machine, lemma), *lemma.first_wins, lemma.winning_rules},
                      budget)
      .run(RegisterRanges(machine.registers.size()));
}

std::vector<ProofCase> cases_of_start(const Machine& machine, const Induction& induction,
                                      const Claim& claim, const Budget& budget) {
  const std::size_t count = machine.registers.size();
  const State start{"the start", {start_rule(machine)}};
  RegisterRanges inputs(count, OpenRange{0, 0});
  inputs[0] = {1, std::nullopt};
  return CaseSplitter(machine, induction,
                      {&start,
                       Player::first,
                       machine.start.player(),
                       condition_of(claim, 1),
                       where_true(claim, {induction.base, count}, budget),
                       {0}},
                      budget)
      .run(inputs);
}

Term condition_of(const Machine& machine, const StateLemma& lemma) {
  return condition_of(claim_of(machine, lemma), machine.registers.size());
}

}  // namespace vecgame
