// What is asserted of some positions.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include <vecgame/solve.hpp>

#include "runtime/claim/claim.hpp"
#include "runtime/formats/sequence.hpp"
#include "runtime/proof/automata/automaton.hpp"

namespace vecgame {

// The player to move wins where the claim is true and loses where it is false, at each position
// that passes the filter. In a statement about nim-values, the claim is the value.
struct Statement {
  std::string text;  // as a verdict shows it
  std::optional<Claim> claim;
  // The inputs at which the claim is true, if it has a quantifier and a small automaton. For a
  // large input this is far quicker than running through a range.
  std::shared_ptr<const Automaton> automaton;
  Expectation expectation;    // in place of a claim
  std::string_view outcomes;  // in place of both: a letter for each position, in order
  std::optional<Claim> filter;
  std::optional<Range> covered;         // the inputs that it speaks of, if not all
  Range usual_inputs = default_inputs;  // to check if none are named
  bool is_of_values = false;
  std::span<const NimValue> values;  // in place of a claim about nim-values, as `outcomes` is

  static Statement of(const Claim& claim);
  // `is_own` if the claim came with the game, and so keeps to its range.
  static Statement of(const Claim& claim, const Game& game, bool is_own);
  static Statement of_values(const Claim& claim);
  // The winning inputs, up to the greatest.
  static Statement of(const Sequence& sequence, const std::string& name);

  Statement where(const Claim& condition) &&;

  bool covers(Range inputs) const {
    return !covered || (covered->first <= inputs.first && inputs.last <= covered->last);
  }

  // Of `outcomes`, past whose end everything is undecided.
  Outcome letter(std::uint64_t index) const {
    return index < outcomes.size() ? static_cast<Outcome>(outcomes[static_cast<std::size_t>(index)])
                                   : Outcome::undecided;
  }
  // The outcome that the position of this index should have, or null if it is not spoken of.
  // `offset` is added to the input, and does not suit an expectation.
  std::optional<Outcome> outcome_at(std::uint64_t index, const Position& position,
                                    const Budget& budget, const BigInt& offset) const;
  bool speaks_of(const Position& position, const Budget& budget, const BigInt& offset) const;
  // The nim-value that it should have, or null past the end of `values`.
  std::optional<BigInt> value_at(std::uint64_t index, const Position& position,
                                 const Budget& budget, const BigInt& offset) const;
  // Whether the player to move should win, for a statement that has no `outcomes`.
  std::optional<bool> at(const Position& position, const Budget& budget) const;
};

}  // namespace vecgame
