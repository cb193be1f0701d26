#include "runtime/proof/checker/subject.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "runtime/proof/automata/claim_automaton.hpp"
#include "runtime/proof/automata/number_sets.hpp"
#include "runtime/proof/checker/checker.hpp"

namespace vecgame {

std::vector<OpenRange> ranges_of(const Theorem& theorem, const Game& game) {
  if (!theorem.domain.empty()) return theorem.domain;
  std::vector<OpenRange> ranges{{1, std::nullopt}};
  ranges.resize(game.dimension(), {0, 0});
  return ranges;
}

std::optional<std::string> find_domain_flaw(const Theorem& theorem, const Game& game) {
  const std::vector<OpenRange> ranges = ranges_of(theorem, game);
  if (ranges.size() != game.dimension()) return "the domain needs a range for each coordinate";
  for (const auto& [first, last] : ranges) {
    if (first < 0 || last.value_or(first) > max_entry)
      return "the domain has a bound outside 0..10^18";
    if (last && *last < first) return "the domain has an empty range";
  }
  return std::nullopt;
}

Subject::Subject(const Game& game, const Theorem& theorem)
    : names_(game.coordinates()),
      is_about_inputs_(theorem.domain.empty()),
      ranges_(ranges_of(theorem, game)) {
  if (const auto flaw = find_domain_flaw(theorem, game)) throw Error(*flaw);
  for (std::size_t i = 0; i < ranges_.size(); ++i) {
    if (ranges_[i].last != ranges_[i].first) axes_.push_back(i);
  }
  if (axes_.empty()) axes_.push_back(0);
  const auto parse = [&](const std::string& text, std::string_view origin) {
    return is_about_inputs_ ? Claim::about_inputs(text, names_, origin, game.definitions)
                            : Claim(text, names_, origin, game.definitions);
  };
  if (!theorem.claim.empty()) claim_ = parse(theorem.claim, "claim");
  if (!theorem.filter.empty()) filter_ = parse(theorem.filter, "where");
}

std::vector<std::string> Subject::axis_names() const {
  if (is_about_inputs_) return {"n"};
  std::vector<std::string> names;
  names.reserve(axes_.size());
  for (const std::size_t axis : axes_) names.push_back(names_[axis]);
  return names;
}

Automaton Subject::asked(int base, const Budget& budget) const {
  std::vector<OpenRange> tracks(alphabet(base).tracks);
  std::ranges::transform(axes_, tracks.begin(), [&](std::size_t axis) { return ranges_[axis]; });
  const Automaton set = where_within(tracks, base, budget);
  return filter_ ? intersection(set, where(*filter_, base, budget), budget) : set;
}

bool Subject::is_read_by(const Certificate& certificate) const {
  return std::ranges::includes(certificate.counters, axes_) &&
         (certificate.modulus == 1 || !std::ranges::binary_search(axes_, 1U));
}

Automaton Subject::proved(const Certificate& certificate, bool are_won,
                          const Budget& budget) const {
  Position control = least_position();
  std::vector<Slot> known;
  for (const std::int64_t value : certificate.take_counters(control)) {
    const bool is_axis = std::ranges::binary_search(axes_, certificate.counters[known.size()]);
    known.push_back(is_axis ? Slot{} : Slot{Slot::Kind::exactly, value});
  }
  const Tuple no_change(known.size());
  Automaton set = constant_automaton(alphabet(certificate.base), false);
  for (const Lemma& lemma : certificate.lemmas) {
    if (lemma.is_won == are_won && lemma.control == control)
      set = united(set, before_move(lemma, no_change, known, certificate.base, budget), budget);
  }
  return set;
}

std::optional<Counterexample> Subject::least_counterexample(const Certificate& certificate,
                                                            const Automaton& claimed,
                                                            const Automaton& asked,
                                                            const Budget& budget) const {
  const Automaton won = proved(certificate, true, budget);
  const Automaton lost = proved(certificate, false, budget);
  const Automaton confirmed =
      united(intersection(won, claimed, budget), difference(lost, claimed, budget), budget);
  const auto values = least_member(difference(asked, confirmed, budget), budget);
  if (!values) return std::nullopt;
  const Position least = least_position();
  std::vector<BigInt> position(least.begin(), least.end());
  for (std::size_t track = 0; track < axes_.size(); ++track)
    position[axes_[track]] = (*values)[track];
  const Outcome unless_won = lost.accepts(*values) ? Outcome::loss : Outcome::undecided;
  return Counterexample{std::move(position), won.accepts(*values) ? Outcome::win : unless_won};
}

Position Subject::least_position() const {
  Position position(ranges_.size());
  std::ranges::transform(ranges_, position.begin(), &OpenRange::first);
  return position;
}

Alphabet Subject::alphabet(int base) const {
  if (axes_.size() > max_counter_tracks) {
    throw OutOfReach(fmt::format("{} coordinates vary, and a proof takes at most {}", axes_.size(),
                                 max_counter_tracks));
  }
  return {base, axes_.size()};
}

Automaton Subject::where(const Claim& condition, int base, const Budget& budget) const {
  return claim_automaton(condition, axes_, alphabet(base).base, budget, least_position());
}

}  // namespace vecgame
