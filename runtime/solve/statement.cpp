#include "runtime/solve/statement.hpp"

#include <algorithm>

#include "runtime/base/printable.hpp"
#include "runtime/claim/print.hpp"
#include "runtime/proof/automata/claim_automaton.hpp"

namespace vecgame {
namespace {

bool is_true(const Claim& condition, const Position& position, const Budget& budget,
             const BigInt& offset) {
  if (offset == 0) return condition.is_true_at(position, budget);
  return condition.formula().on_big_ints(std::vector{offset + position[0]}, budget) != 0;
}

std::shared_ptr<const Automaton> automaton_of(const Claim& claim) try {
  if (!claim.formula().has_quantifier() || claim.columns() != std::vector<std::size_t>{0})
    return nullptr;
  const Budget share =
      Budget().with_at_most_memory(4 << 20).with_at_most_time(std::chrono::milliseconds(500));
  return std::make_shared<const Automaton>(where_true(claim, {bases_for(claim).front(), 1}, share));
} catch (const OutOfReach&) {
  return nullptr;
} catch (const Error&) {
  return nullptr;  // a part that `and` or `or` may skip has no value
}

}  // namespace

Statement Statement::of(const Claim& claim) {
  return {claim_text(claim.text()), claim, automaton_of(claim)};
}

Statement Statement::of(const Claim& claim, const Game& game, bool is_own) {
  Statement statement = of(claim);
  if (is_own) statement.covered = game.range;
  if (game.range) statement.usual_inputs = *game.range;
  return statement;
}

Statement Statement::of_values(const Claim& claim) {
  return {.text = "the nim-value is " + claim_text(claim.text(), true),
          .claim = claim,
          .is_of_values = true};
}

Statement Statement::of(const Sequence& sequence, const std::string& name) {
  // A list that runs past this, as most b-files do, is checked on the usual inputs.
  constexpr std::int64_t longest_usual = 1 << 20;
  const auto last = static_cast<std::int64_t>(std::min<BigInt>(sequence.last, max_entry));
  Statement statement{.text = "the list in " + printable_line(name), .covered = Range{0, last}};
  statement.expectation = [terms = sequence.terms](const Position& position) {
    return terms.contains(position[0]);
  };
  if (last <= longest_usual) statement.usual_inputs = {std::min<std::int64_t>(1, last), last};
  return statement;
}

Statement Statement::where(const Claim& condition) && {
  text += " where " + claim_text(condition.text());
  filter = condition;
  return std::move(*this);
}

std::optional<Outcome> Statement::outcome_at(std::uint64_t index, const Position& position,
                                             const Budget& budget, const BigInt& offset) const {
  if (!speaks_of(position, budget, offset)) return std::nullopt;
  if (!outcomes.empty()) return letter(index);
  constexpr std::int64_t large_input = 32;
  if (automaton && (offset != 0 || position[0] > large_input))
    return automaton->accepts({offset + position[0]}) ? Outcome::win : Outcome::loss;
  const std::optional<bool> should_win =
      claim ? is_true(*claim, position, budget, offset) : expectation(position);
  if (!should_win) return std::nullopt;
  return *should_win ? Outcome::win : Outcome::loss;
}

bool Statement::speaks_of(const Position& position, const Budget& budget,
                          const BigInt& offset) const {
  return !filter || is_true(*filter, position, budget, offset);
}

std::optional<BigInt> Statement::value_at(std::uint64_t index, const Position& position,
                                          const Budget& budget, const BigInt& offset) const {
  if (!claim)
    return index < values.size() ? std::optional<BigInt>(values[static_cast<std::size_t>(index)])
                                 : std::nullopt;
  if (const auto word = offset == 0 ? claim->formula().on_words(position, &budget) : std::nullopt)
    return *word;
  std::vector<BigInt> heaps(position.begin(), position.end());
  heaps[0] += offset;
  return claim->formula().on_big_ints(heaps, budget);
}

std::optional<bool> Statement::at(const Position& position, const Budget& budget) const {
  const std::optional<Outcome> outcome = outcome_at(0, position, budget, 0);
  return outcome ? std::optional(outcome == Outcome::win) : std::nullopt;
}

}  // namespace vecgame
