// The positions that a theorem speaks of, and its sets of them as automata.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "runtime/claim/claim.hpp"
#include "runtime/proof/checker/certificate.hpp"

namespace vecgame {

// The theorem's domain, with a range for each coordinate even where it is that of the inputs.
std::vector<OpenRange> ranges_of(const Theorem& theorem, const Game& game);

// Why the theorem's domain is not a set of the game's positions, or null if it is.
std::optional<std::string> find_domain_flaw(const Theorem& theorem, const Game& game);

// A position at which the lemmas do not confirm a claim.
struct Counterexample {
  std::vector<BigInt> position;
  Outcome found;  // by the lemmas; undecided if they say nothing of the position
};

// Each automaton has a track for each *axis*: a coordinate that varies in the domain or, if none
// does, the first. The other coordinates have their one value. Whatever takes a budget throws
// OutOfReach.
class Subject {
 public:
  // Throws Error if the domain has a flaw, or an expression is malformed.
  Subject(const Game& game, const Theorem& theorem);

  const std::vector<OpenRange>& ranges() const { return ranges_; }
  const std::vector<std::size_t>& axes() const { return axes_; }
  const std::optional<Claim>& claim() const { return claim_; }
  const std::optional<Claim>& filter() const { return filter_; }

  // What an expression calls the axes.
  std::vector<std::string> axis_names() const;

  // The positions of the domain that pass the filter.
  Automaton asked(int base, const Budget& budget) const;

  // Where the claim is true, in the domain or not. There must be a claim.
  Automaton claimed(int base, const Budget& budget) const {
    return where(claim_.value(), base, budget);
  }

  // Whether each axis is a counter, and is not split by the modulus.
  bool is_read_by(const Certificate& certificate) const;

  // Where the lemmas say that the player to move wins, or loses. is_read_by() must hold.
  Automaton proved(const Certificate& certificate, bool are_won, const Budget& budget) const;

  // The lexicographically least position in `asked` where the lemmas do not say that the player to
  // move wins if it is in `claimed`, and loses if it is not.
  std::optional<Counterexample> least_counterexample(const Certificate& certificate,
                                                     const Automaton& claimed,
                                                     const Automaton& asked,
                                                     const Budget& budget) const;

  bool is_decided_by(const Certificate& certificate, const Budget& budget) const {
    return !least_counterexample(certificate, proved(certificate, true, budget),
                                 asked(certificate.base, budget), budget);
  }

 private:
  Position least_position() const;
  Alphabet alphabet(int base) const;
  Automaton where(const Claim& condition, int base, const Budget& budget) const;

  std::vector<std::string> names_;
  bool is_about_inputs_;
  std::vector<OpenRange> ranges_;
  std::vector<std::size_t> axes_;
  std::optional<Claim> claim_;
  std::optional<Claim> filter_;
};

}  // namespace vecgame
