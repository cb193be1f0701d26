// The numbers of a run share all but their last few digits, and automata read those first. So the
// states after the last digits are tabulated, and the shared digits are read once for each state.
#include "runtime/solve/proved_outcomes.hpp"

#include <algorithm>
#include <optional>

namespace vecgame {
namespace {

// The letters that spell the run's first position, and the places in which the run differs from it.
struct Spelling {
  std::vector<std::size_t> letters;  // with 0 on the run's track in the first `places`
  std::size_t unit = 0;              // what a digit 1 on that track adds to a letter
  std::size_t places = 0;
  std::size_t offset = 0;  // the first position's value in those places
  std::size_t span = 1;    // base^places
};

// The run is on the track `axis`, or is a single position if there is no such track.
Spelling spell(Alphabet alphabet, const std::vector<BigInt>& counters, std::size_t axis,
               std::size_t most) {
  Spelling spelling;
  for (std::size_t track = 0; track < alphabet.tracks; ++track) {
    std::vector<int> digits = digits_of(counters[track], alphabet.base);
    for (; track == axis && spelling.span < most; ++spelling.places) {
      digits.resize(std::max(digits.size(), spelling.places + 1));
      spelling.unit = alphabet.place(track);
      spelling.offset += spelling.span * std::exchange(digits[spelling.places], 0);
      spelling.span *= alphabet.base;
    }
    spelling.letters.resize(std::max(spelling.letters.size(), digits.size()));
    for (std::size_t i = 0; i < digits.size(); ++i)
      spelling.letters[i] += digits[i] * alphabet.place(track);
  }
  return spelling;
}

void mark_accepted(const Automaton& automaton, const Spelling& spelling, Outcome outcome,
                   std::string& outcomes) {
  std::vector<AutomatonState> states(spelling.span);
  for (std::size_t place = 0, known = 1; place < spelling.places;
       ++place, known *= automaton.alphabet.base) {
    for (std::size_t digit = automaton.alphabet.base; digit-- > 0;) {
      const std::size_t letter = spelling.letters[place] + digit * spelling.unit;
      for (std::size_t low = 0; low < known; ++low)
        states[digit * known + low] = automaton.next[states[low]][letter];
    }
  }
  std::vector<std::optional<bool>> accepts(automaton.size());
  const std::size_t length = std::min(outcomes.size(), spelling.span - spelling.offset);
  for (std::size_t i = 0; i < length; ++i) {
    const AutomatonState start = states[spelling.offset + i];
    if (!accepts[start]) {
      AutomatonState state = start;
      for (std::size_t place = spelling.places; place < spelling.letters.size(); ++place)
        state = automaton.next[state][spelling.letters[place]];
      accepts[start] = automaton.accepting[state];
    }
    outcomes[i] = *accepts[start] ? static_cast<char>(outcome) : outcomes[i];
  }
}

}  // namespace

std::string proved_outcomes(const Certificate& certificate, const std::vector<BigInt>& first,
                            std::size_t axis, std::size_t most) {
  std::vector<BigInt> control = first;
  if (axis == 1 && certificate.modulus > 1) most = 1;  // the next position has another control
  const std::vector<BigInt> counters = certificate.take_counters(control);
  std::string outcomes(most, '?');
  for (const Lemma& lemma : certificate.lemmas) {
    if (!std::equal(control.begin(), control.end(), lemma.control.begin())) continue;
    const std::optional<std::vector<BigInt>> tracks = lemma.tracks_at(counters);
    if (!tracks) continue;
    std::size_t axis_track = tracks->size();
    for (std::size_t i = 0, track = 0; i < counters.size(); ++i) {
      if (!lemma.slot(i).is_read()) continue;
      if (certificate.counters[i] == axis) axis_track = track;
      ++track;
    }
    mark_accepted(lemma.automaton, spell(lemma.automaton.alphabet, *tracks, axis_track, most),
                  lemma.is_won ? Outcome::win : Outcome::loss, outcomes);
  }
  return outcomes.substr(0, outcomes.find('?'));
}

}  // namespace vecgame
