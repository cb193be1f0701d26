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

Spelling spell(const Certificate& certificate, const std::vector<BigInt>& counters,
               std::size_t axis, std::size_t most) {
  const Alphabet alphabet{certificate.base, certificate.counters.size()};
  Spelling spelling;
  for (std::size_t track = 0; track < alphabet.tracks; ++track) {
    std::vector<int> digits = digits_of(counters[track], alphabet.base);
    for (; certificate.counters[track] == axis && spelling.span < most; ++spelling.places) {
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
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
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
  const Spelling spelling = spell(certificate, certificate.take_counters(control), axis, most);
  std::string outcomes(std::min(most, spelling.span - spelling.offset), '?');
  for (const Lemma& lemma : certificate.lemmas) {
    if (std::equal(control.begin(), control.end(), lemma.control.begin()))
      mark_accepted(lemma.automaton, spelling, lemma.is_won ? Outcome::win : Outcome::loss,
                    outcomes);
  }
  return outcomes.substr(0, outcomes.find('?'));
}

}  // namespace vecgame
