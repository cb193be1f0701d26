#include "runtime/proof/checker/subject.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "runtime/proof/automata/claim_automaton.hpp"
#include "runtime/proof/automata/number_sets.hpp"

namespace vecgame {
namespace {

// By their offsets, the last first.
using Mentions = std::map<std::size_t, std::string, std::greater<>>;

void collect_mentions(const Expression& expression, Mentions& mentions) {
  if (expression.operation == Operation::variable)
    mentions.emplace(expression.offset, expression.name);
  for (const Expression& operand : expression.operands) collect_mentions(operand, mentions);
}

}  // namespace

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

std::vector<BigInt> Subject::position(const std::vector<BigInt>& values) const {
  std::vector<BigInt> entries;
  entries.reserve(ranges_.size());
  for (const OpenRange& range : ranges_) entries.emplace_back(range.first);
  for (std::size_t track = 0; track < axes_.size(); ++track) entries[axes_[track]] = values[track];
  return entries;
}

Automaton Subject::asked(int base, const Budget& budget) const {
  Automaton set =
      filter_ ? where(*filter_, base, budget) : constant_automaton(alphabet(base), true);
  for (std::size_t track = 0; track < axes_.size(); ++track) {
    LinearForm axis{std::vector<BigInt>(axes_.size())};
    axis.factors[track] = 1;
    const auto bound = [&](std::int64_t end, int forbidden) {
      const Automaton values = compared_with(
          base, end, [&](int sign) { return sign * forbidden <= 0; }, budget);
      set = combine(set, by_linear_form(values, axis, budget), std::logical_and{}, budget);
    };
    const auto& [first, last] = ranges_[axes_[track]];
    if (first > 0) bound(first, -1);
    if (last) bound(*last, 1);
  }
  return set;
}

Automaton Subject::proved(const Certificate& certificate, bool are_won,
                          const Budget& budget) const {
  Position control;
  for (const OpenRange& range : ranges_) control.push_back(range.first);
  std::vector<std::optional<BigInt>> values;
  for (const std::size_t counter : certificate.counters) {
    values.push_back(is_axis(counter) ? std::nullopt : std::optional<BigInt>(control[counter]));
    control[counter] = 0;
  }
  Automaton set = constant_automaton(alphabet(certificate.base), false);
  for (const Lemma& lemma : certificate.lemmas) {
    if (lemma.is_won == are_won && lemma.control == control)
      set = combine(set, slice(lemma.automaton, values, budget), std::logical_or{}, budget);
  }
  return set;
}

bool Subject::is_axis(std::size_t coordinate) const {
  return std::ranges::binary_search(axes_, coordinate);
}

Alphabet Subject::alphabet(int base) const {
  if (axes_.size() > max_counter_tracks) {
    throw OutOfReach(fmt::format("{} coordinates vary, and a proof takes at most {}", axes_.size(),
                                 max_counter_tracks));
  }
  return {base, axes_.size()};
}

Claim Subject::parse(const std::string& text, std::string_view origin) const {
  return is_about_inputs_ ? Claim::about_inputs(text, names_, origin) : Claim(text, names_, origin);
}

// A claim's automaton takes a coordinate without a track for 0, so other values are written in.
Automaton Subject::where(const Claim& condition, int base, const Budget& budget) const {
  Mentions mentions;
  collect_mentions(condition.expression(), mentions);
  std::string text = condition.text();
  for (const auto& [offset, name] : mentions) {
    const std::size_t column = condition.column_of(name);
    if (is_axis(column) || ranges_[column].first == 0) continue;
    if (text.compare(offset, name.size(), name) != 0)
      throw OutOfReach(fmt::format("{} cannot be replaced by its value", name));
    text.replace(offset, name.size(), std::to_string(ranges_[column].first));
  }
  return claim_automaton(parse(text, "claim"), axes_, alphabet(base).base, budget);
}

}  // namespace vecgame
