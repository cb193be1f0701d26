// A proof, as data. Nothing in it is trusted but the game and the theorem; see docs/proofs.md.
#pragma once

#include <cstddef>
#include <cstdint>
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

// Asserts that some positions are won, or lost, for the player to move: those that equal `control`
// outside the counters, and whose counters the automaton accepts.
struct Lemma {
  Position control;  // 0 at the counters, but for a remainder
  bool is_won;
  std::int64_t offset;
  std::vector<std::size_t> moves;  // the tuples that win, if the positions are won
  Automaton automaton;
  bool is_about_cheats = false;  // a note for the outline of a proof, which is not saved
};

// The potential of a position under a lemma is weights . counters + offset.
struct Certificate {
  Game game;
  std::string claim;
  int base;
  std::vector<std::size_t> counters;  // ascending from 0, one for each track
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
