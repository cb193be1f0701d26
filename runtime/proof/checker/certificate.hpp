// A proof, as data. Nothing in it is trusted but the game and the theorem; see docs/prover.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <vecgame/game.hpp>
#include <vecgame/prove.hpp>

#include "runtime/base/source.hpp"
#include "runtime/proof/automata/automaton.hpp"
#include "runtime/proof/checker/periods/period_certificate.hpp"

namespace vecgame {

inline constexpr std::size_t max_counter_tracks = 3;
inline constexpr std::size_t max_lemmas = 400'000;
// The largest alphabet of a lemma.
inline constexpr std::size_t max_letters = 1 << 14;

// Whether so many tracks have at most max_letters letters.
bool fits_alphabet(int base, std::size_t tracks);

// What a lemma says of one counter: that its automaton reads it, or how it compares with `value`.
struct Slot {
  enum class Kind { read, exactly, at_least };

  Kind kind = Kind::read;
  std::int64_t value = 0;  // 0 if it is read

  bool is_read() const { return kind == Kind::read; }
  bool is_exact() const { return kind == Kind::exactly; }
  bool allows(const BigInt& counter) const {
    return is_exact() ? counter == value : counter >= value;
  }
  friend auto operator<=>(const Slot&, const Slot&) = default;
};

// The number weights . counters + offset.
struct Level {
  std::vector<std::int64_t> weights;
  std::int64_t offset = 0;
};

// Asserts that some positions are won, or lost, for the player to move: those that equal `control`
// outside the counters, whose counters suit the slots, and which the automaton accepts.
struct Lemma {
  Position control;  // 0 at the counters, but for a remainder
  bool is_won;
  std::int64_t offset;
  std::vector<std::size_t> moves;  // the tuples that win, if the positions are won
  Automaton automaton;             // with a track for each counter that is read
  // These two are notes for the outline of a proof, and are not saved.
  bool is_about_cheats = false;
  bool is_derived = false;    // it follows from the others without an induction of its own
  std::vector<Slot> slots;    // one for each counter, or none if all are read
  std::vector<Level> levels;  // of the potential, the most significant first

  Slot slot(std::size_t counter) const { return slots.empty() ? Slot{} : slots[counter]; }
  // The counters that the automaton reads, or null if another does not suit its slot.
  std::optional<std::vector<BigInt>> tracks_at(const std::vector<BigInt>& counters) const;
};

// The potential of a position under a lemma is a list: the lemma's levels, then as many zeros as
// make all lists equally long, and last weights . counters + offset. Lists compare as words do in a
// dictionary.
struct Certificate {
  Game game;
  std::string claim;
  int base;
  std::vector<std::size_t> counters;  // coordinates, ascending from 0
  std::vector<std::int64_t> weights;
  std::vector<Lemma> lemmas;
  bool misere = false;  // the player with no move wins
  std::vector<OpenRange> domain;
  std::string filter;
  // If it is not 1, the second coordinate is a counter whose track holds only its quotient by this.
  // Its remainder is part of the control.
  std::int64_t modulus = 1;

  // Leaves only the control in a position, and returns its counters. With a tuple added to a
  // control, those are the changes that the tuple makes.
  template <class Number>
  std::vector<Number> take_counters(std::vector<Number>& position) const {
    std::vector<Number> values;
    for (const std::size_t counter : counters) {
      const std::int64_t divisor = counter == 1 ? modulus : 1;
      const Number rest = (position[counter] % divisor + divisor) % divisor;
      values.push_back((position[counter] - rest) / divisor);
      position[counter] = rest;
    }
    return values;
  }

  // Whether no lemma has slots or levels, as in the versions before 4.
  bool is_uniform() const;

  Theorem theorem() const { return {claim, domain, filter, misere}; }
};

// Writes the earliest version that can hold it, so that older readers still understand it.
std::string write_certificate(const Certificate& certificate);

std::string write_certificate(const PeriodCertificate& certificate);

using AnyCertificate = std::variant<Certificate, PeriodCertificate>;

// Throws Error unless the text has the keys and types of a certificate. Whether its numbers make
// sense is for the checker to say.
AnyCertificate read_any_certificate(const Source& source);

}  // namespace vecgame
