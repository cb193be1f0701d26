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

  // The position with these values on the axes.
  std::vector<BigInt> position(const std::vector<BigInt>& values) const;

  // The positions of the domain that pass the filter.
  Automaton asked(int base, const Budget& budget) const;

  // Where the claim is true, in the domain or not. There must be a claim.
  Automaton claimed(int base, const Budget& budget) const {
    return where(claim_.value(), base, budget);
  }

  // Where the lemmas say that the player to move wins, or loses. Each axis must be a counter.
  Automaton proved(const Certificate& certificate, bool are_won, const Budget& budget) const;

 private:
  bool is_axis(std::size_t coordinate) const;
  Alphabet alphabet(int base) const;
  Claim parse(const std::string& text, std::string_view origin) const;
  Automaton where(const Claim& condition, int base, const Budget& budget) const;

  std::vector<std::string> names_;
  bool is_about_inputs_;
  std::vector<OpenRange> ranges_;
  std::vector<std::size_t> axes_;
  std::optional<Claim> claim_;
  std::optional<Claim> filter_;
};

}  // namespace vecgame
