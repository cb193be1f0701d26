#include "runtime/repair/edits.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <utility>

#include "runtime/game/orbits.hpp"

namespace vecgame {
namespace {

constexpr std::int64_t near_distance = 3;
// Of the values that no tuple has, only those this close to 0 or to the old one are tried.
constexpr std::int64_t far_distance = 40;
// No list has more edits than this over k, since no time would do to try them.
constexpr std::size_t most_entries = 2'000'000;

using Numbers = std::set<std::int64_t>;

Numbers near_values(std::int64_t value) {
  Numbers values{0, -value};
  for (std::int64_t step = -near_distance; step <= near_distance; ++step)
    values.insert(value + step);
  return values;
}

// A tuple's entries in any order. Constructions repeat these, so one that stands alone is suspect.
Tuple pattern_of(Tuple tuple) {
  std::ranges::sort(tuple);
  return tuple;
}

template <class NewValues>
std::vector<Edit> changes(const Manuscript& manuscript, const NewValues& new_values) {
  std::map<Tuple, int> patterns;
  for (const Manuscript::Term& term : manuscript.terms) {
    for (const Tuple& tuple : term.tuples) ++patterns[pattern_of(tuple)];
  }
  std::multimap<std::pair<bool, std::int64_t>, Edit> ranked;
  for (std::size_t term = 0; term < manuscript.terms.size(); ++term) {
    std::set<std::pair<std::size_t, std::int64_t>> written;
    for (Tuple tuple : manuscript.terms[term].tuples) {
      const bool is_odd = patterns.at(pattern_of(tuple)) == 1;
      for (std::size_t column = 0; column < tuple.size(); ++column) {
        const std::int64_t before = tuple[column];
        if (ranked.size() * tuple.size() > most_entries || !written.emplace(column, before).second)
          continue;
        for (const std::int64_t after : new_values(before)) {
          if (after == before || std::abs(after) > max_entry) continue;
          tuple[column] = after;
          const bool restores_pattern = is_odd && patterns.contains(pattern_of(tuple));
          ranked.insert({{!restores_pattern, std::abs(after - before)},
                         {Edit::Kind::change, term, column, before, after}});
        }
        tuple[column] = before;
      }
    }
  }
  std::vector<Edit> edits;
  edits.reserve(ranked.size());
  for (const auto& [rank, edit] : ranked) edits.push_back(edit);
  return edits;
}

double distance(const Tuple& one, const Tuple& other) {
  double sum = 0;
  for (std::size_t i = 0; i < one.size(); ++i)
    sum += static_cast<double>(std::abs(one[i] - other[i]));
  return sum;
}

}  // namespace

Manuscript edited(Manuscript manuscript, const Edit& edit) {
  if (edit.kind == Edit::Kind::add) {
    manuscript.terms.push_back({edit.tuples, "added by repair"});
    return manuscript;
  }
  if (edit.kind == Edit::Kind::change) {
    for (Tuple& tuple : manuscript.terms[edit.term].tuples) {
      if (tuple[edit.column] == edit.before) tuple[edit.column] = edit.after;
    }
    return manuscript;
  }
  // A copy or an image elsewhere would bring the tuple back.
  Orbits dropped(manuscript.symmetries);
  for (const Tuple& tuple : edit.tuples) dropped.add(tuple);
  for (Manuscript::Term& term : manuscript.terms)
    std::erase_if(term.tuples, [&](const Tuple& tuple) { return dropped.contains(tuple); });
  return manuscript;
}

std::vector<Edit> near_changes(const Manuscript& manuscript) {
  return changes(manuscript, near_values);
}

std::vector<Edit> far_changes(const Manuscript& manuscript) {
  constexpr std::size_t most_used = 200;
  Numbers used{0};
  for (const Manuscript::Term& term : manuscript.terms) {
    for (const Tuple& tuple : term.tuples) {
      if (used.size() < most_used) used.insert(tuple.begin(), tuple.end());
    }
  }
  const Range span{*used.begin() - near_distance, *used.rbegin() + near_distance};
  return changes(manuscript, [&](std::int64_t before) {
    Numbers values = used;
    for (std::int64_t step = -far_distance; step <= far_distance; ++step) {
      for (const std::int64_t value : {step, before + step}) {
        if (span.first <= value && value <= span.last) values.insert(value);
      }
    }
    for (const std::int64_t value : near_values(before)) values.erase(value);
    return values;
  });
}

std::vector<Edit> drops(const Manuscript& manuscript) {
  std::vector<Edit> edits;
  for (std::size_t term = 0; term < manuscript.terms.size(); ++term) {
    const std::vector<Tuple>& tuples = manuscript.terms[term].tuples;
    for (const Tuple& tuple : tuples)
      edits.push_back({.kind = Edit::Kind::drop, .term = term, .tuples = {tuple}});
    if (tuples.size() > 1)
      edits.push_back({.kind = Edit::Kind::drop, .term = term, .tuples = tuples});
  }
  std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return edit.tuples.size(); });
  return edits;
}

std::vector<Edit> near_additions(const Manuscript& manuscript) {
  std::set<Tuple> seen;
  for (const Manuscript::Term& term : manuscript.terms)
    seen.insert(term.tuples.begin(), term.tuples.end());
  std::vector<Edit> edits;
  for (const Edit& change : near_changes(manuscript)) {
    for (Tuple tuple : manuscript.terms[change.term].tuples) {
      if (std::exchange(tuple[change.column], change.after) != change.before) continue;
      if (edits.size() * tuple.size() > most_entries) return edits;
      if (seen.insert(tuple).second) edits.push_back({.kind = Edit::Kind::add, .tuples = {tuple}});
    }
  }
  return edits;
}

std::size_t nearest_term(const Manuscript& manuscript, const Tuple& tuple) {
  std::pair<double, std::size_t> nearest{std::numeric_limits<double>::infinity(), 0};
  for (std::size_t term = 0; term < manuscript.terms.size(); ++term) {
    for (const Tuple& written : manuscript.terms[term].tuples)
      nearest = std::min(nearest, {distance(tuple, written), term});
  }
  return nearest.second;
}

}  // namespace vecgame
