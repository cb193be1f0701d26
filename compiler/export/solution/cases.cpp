#include "compiler/export/solution/cases.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "runtime/proof/automata/claim_automaton.hpp"

namespace vecgame {
namespace {

// Of one state. Nobody would read more.
constexpr std::size_t most_cases = 100;

Automaton where_code_holds(const std::string& code, Alphabet alphabet, const Budget& budget) {
  Machine plain;
  for (std::size_t i = 0; i < alphabet.tracks; ++i)
    plain.registers.push_back(fmt::format("x{}", i));
  return where_true(plain, code, alphabet.base, budget);
}

// Splits the registers' values until each rule is legal throughout a case, or nowhere in it.
class CaseSplitter {
 public:
  struct Subject {
    const State* state;
    Player mover;
    Player next;  // who moves after a `go to`
    Phrase is_good;
    Automaton good;
    std::vector<std::size_t> winning_rules;
  };

  CaseSplitter(const Machine& machine, const Induction& induction, Subject subject,
               const Budget& budget)
      : machine_(machine), induction_(induction), subject_(std::move(subject)), budget_(budget) {
    for (const Rule& rule : rules())
      playable_.push_back(where_playable(machine, rule, induction.base, budget));
  }

  std::vector<ProofCase> run(const std::vector<Span>& spans) && {
    split(spans);
    return std::move(cases_);
  }

 private:
  const std::vector<Rule>& rules() const { return subject_.state->rules; }

  Automaton where(const Phrase& condition) const {
    return where_code_holds(code_of(condition), subject_.good.alphabet, budget_);
  }

  bool meets_case(const Automaton& set) const {
    return !is_empty(combine(set, within_, std::logical_and{}, budget_), budget_);
  }

  void check_same(const Automaton& one, const Automaton& other) const {
    if (meets_case(combine(one, other, std::not_equal_to{}, budget_)))
      throw OutOfReach(fmt::format("a case of {} does not pass its check", subject_.state->name));
  }

  void split(const std::vector<Span>& spans) {
    if (++splits_ > 2 * most_cases) {
      throw OutOfReach(
          fmt::format("state {} needs more than {} cases", subject_.state->name, most_cases));
    }
    within_ = where_within(spans, induction_.base, budget_);
    std::vector<std::size_t> legal;
    std::optional<std::size_t> open;
    for (std::size_t i = 0; i < rules().size(); ++i) {
      if (!meets_case(playable_[i])) continue;
      if (meets_case(complement(playable_[i]))) {
        open = open.value_or(i);
      } else if (wins_outright(rules()[i], subject_.mover)) {
        return add_case(spans, {i});
      } else {
        legal.push_back(i);
      }
    }
    if (!open) return add_case(spans, legal);
    const auto [index, cut] = cut_for(rules()[*open], spans);
    std::vector<Span> upper = spans;
    std::vector<Span> lower = spans;
    upper[index].low = cut;
    lower[index].high = cut - 1;
    split(upper);
    split(lower);
  }

  // A register, and a value inside its span at which the rule may begin or cease to be legal.
  static std::pair<std::size_t, std::int64_t> cut_for(const Rule& rule,
                                                      const std::vector<Span>& spans) {
    std::vector<std::pair<std::size_t, std::int64_t>> cuts;
    for (const auto [index, comparison, bound] : rule.guard) {
      if (comparison != Comparison::less && comparison != Comparison::greater_equal)
        cuts.emplace_back(index, bound + 1);
      if (comparison != Comparison::greater && comparison != Comparison::less_equal)
        cuts.emplace_back(index, bound);
    }
    for (std::size_t i = 0; i < spans.size(); ++i) cuts.emplace_back(i, -rule.delta[i]);
    for (const auto& [index, cut] : cuts) {
      if (spans[index].low < cut && cut <= spans[index].high.value_or(cut)) return {index, cut};
    }
    throw OutOfReach("a rule's cases cannot be told apart");
  }

  static std::vector<Phrase> registers_after(const std::vector<Span>& spans, const Delta& delta) {
    std::vector<Phrase> values;
    values.reserve(spans.size());
    for (std::size_t i = 0; i < spans.size(); ++i) {
      values.push_back(spans[i].high == spans[i].low ? constant_term(spans[i].low + delta[i])
                                                     : register_term(i, delta[i]));
    }
    return values;
  }

  // The condition at these values of the registers, which must describe `truth` in this case.
  Phrase restated(const Phrase& condition, const std::vector<Phrase>& values,
                  const Automaton& truth) const {
    Phrase result = simplified(substituted(condition, values), [&](const Phrase& part) {
      const Automaton set = where(part);
      if (!meets_case(set)) return constant_term(0);
      return meets_case(complement(set)) ? part : constant_term(1);
    });
    check_same(where(result), truth);
    return result;
  }

  CaseMove move_by(std::size_t number, const std::vector<Span>& spans) const {
    const Rule& rule = rules()[number];
    CaseMove move{number, registers_after(spans, rule.delta)};
    if (rule.ending == Ending::go_to) {
      const StateLemma& next = induction_.of(rule.target, subject_.next);
      move.is_good = restated(condition_of(machine_, next), move.registers,
                              before(*next.first_wins, rule.delta, budget_));
    } else {
      const bool is_first = subject_.mover == Player::first;
      move.is_good = constant_term(wins_outright(rule, subject_.mover) == is_first ? 1 : 0);
    }
    const bool may_serve =
        rule.ending != Ending::go_to || std::ranges::count(subject_.winning_rules, number) > 0;
    move.is_chosen =
        subject_.mover == Player::first && may_serve && meets_case(where(move.is_good));
    return move;
  }

  void add_case(const std::vector<Span>& spans, const std::vector<std::size_t>& legal) {
    const bool is_first = subject_.mover == Player::first;
    const Operation join = is_first ? Operation::logical_or : Operation::logical_and;
    ProofCase result{
        .spans = spans,
        .is_good =
            restated(subject_.is_good, registers_after(spans, Delta(spans.size())), subject_.good),
        .by_moves = constant_term(is_first ? 0 : 1)};
    Phrase by_chosen = constant_term(0);
    for (const std::size_t number : legal) {
      const CaseMove& move = result.moves.emplace_back(move_by(number, spans));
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
      .run(std::vector<Span>(machine.registers.size()));
}

std::vector<ProofCase> cases_of_start(const Machine& machine, const Induction& induction,
                                      const Claim& claim, const Budget& budget) {
  const std::size_t count = machine.registers.size();
  const Rule opening{.delta = machine.start.delta.value_or(Delta(count)),
                     .target = machine.start.state};
  const State start{"the start", {opening}};
  std::vector<std::size_t> tracks;
  while (tracks.size() < count) tracks.push_back(tracks.size());
  std::vector<Span> inputs(count, Span{0, 0});
  inputs[0] = {1, std::nullopt};
  return CaseSplitter(machine, induction,
                      {&start,
                       Player::first,
                       machine.start.player(),
                       condition_of(claim, 1),
                       claim_automaton(claim, tracks, induction.base, budget),
                       {0}},
                      budget)
      .run(inputs);
}

Phrase condition_of(const Machine& machine, const StateLemma& lemma) {
  return condition_of(Claim(lemma.formula, machine.registers, "lemma"), machine.registers.size());
}

Automaton where_within(const std::vector<Span>& spans, int base, const Budget& budget) {
  std::string code = "true";
  for (std::size_t i = 0; i < spans.size(); ++i) {
    if (spans[i].low > 0) code += fmt::format(" and x{} >= {}", i, spans[i].low);
    if (spans[i].high) code += fmt::format(" and x{} <= {}", i, *spans[i].high);
  }
  return where_code_holds(code, {base, spans.size()}, budget);
}

bool wins_outright(const Rule& rule, Player mover) {
  return rule.ending == Ending::win ||
         rule.ending == (mover == Player::first ? Ending::accept : Ending::reject);
}

}  // namespace vecgame
