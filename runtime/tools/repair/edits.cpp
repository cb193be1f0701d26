#include "runtime/tools/repair/edits.hpp"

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
std::vector<Edit> changes(const SourceTuples& source_tuples, const NewValues& new_values) {
  std::map<Tuple, int> patterns;
  for (const SourceTuples::Term& term : source_tuples.terms) {
    for (const Tuple& tuple : term.tuples) ++patterns[pattern_of(tuple)];
  }
  std::multimap<std::pair<bool, std::int64_t>, Edit> ranked;
  for (std::size_t term = 0; term < source_tuples.terms.size(); ++term) {
    std::set<std::pair<std::size_t, std::int64_t>> written;
    for (Tuple tuple : source_tuples.terms[term].tuples) {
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

SourceTuples edited(SourceTuples source_tuples, const Edit& edit) {
  if (edit.kind == Edit::Kind::add) {
    source_tuples.terms.push_back({edit.tuples, "added by repair"});
    return source_tuples;
  }
  if (edit.kind == Edit::Kind::change) {
    for (Tuple& tuple : source_tuples.terms[edit.term].tuples) {
      if (tuple[edit.column] == edit.before) tuple[edit.column] = edit.after;
    }
    return source_tuples;
  }
  // A copy or an image elsewhere would bring the tuple back.
  Orbits dropped(source_tuples.symmetries);
  for (const Tuple& tuple : edit.tuples) dropped.add(tuple);
  for (SourceTuples::Term& term : source_tuples.terms)
    std::erase_if(term.tuples, [&](const Tuple& tuple) { return dropped.contains(tuple); });
  return source_tuples;
}

std::vector<Edit> near_changes(const SourceTuples& source_tuples) {
  return changes(source_tuples, near_values);
}

std::vector<Edit> far_changes(const SourceTuples& source_tuples) {
  constexpr std::size_t most_used = 200;
  Numbers used{0};
  for (const SourceTuples::Term& term : source_tuples.terms) {
    for (const Tuple& tuple : term.tuples) {
      if (used.size() < most_used) used.insert(tuple.begin(), tuple.end());
    }
  }
  const Range span{*used.begin() - near_distance, *used.rbegin() + near_distance};
  return changes(source_tuples, [&](std::int64_t before) {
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

std::vector<Edit> drops(const SourceTuples& source_tuples) {
  std::vector<Edit> edits;
  for (std::size_t term = 0; term < source_tuples.terms.size(); ++term) {
    const std::vector<Tuple>& tuples = source_tuples.terms[term].tuples;
    for (const Tuple& tuple : tuples)
      edits.push_back({.kind = Edit::Kind::drop, .term = term, .tuples = {tuple}});
    if (tuples.size() > 1)
      edits.push_back({.kind = Edit::Kind::drop, .term = term, .tuples = tuples});
  }
  std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return edit.tuples.size(); });
  return edits;
}

std::vector<Edit> near_additions(const SourceTuples& source_tuples) {
  std::set<Tuple> seen;
  for (const SourceTuples::Term& term : source_tuples.terms)
    seen.insert(term.tuples.begin(), term.tuples.end());
  std::vector<Edit> edits;
  for (const Edit& change : near_changes(source_tuples)) {
    for (Tuple tuple : source_tuples.terms[change.term].tuples) {
      if (std::exchange(tuple[change.column], change.after) != change.before) continue;
      if (edits.size() * tuple.size() > most_entries) return edits;
      if (seen.insert(tuple).second) edits.push_back({.kind = Edit::Kind::add, .tuples = {tuple}});
    }
  }
  return edits;
}

std::size_t nearest_term(const SourceTuples& source_tuples, const Tuple& tuple) {
  std::pair<double, std::size_t> nearest{std::numeric_limits<double>::infinity(), 0};
  for (std::size_t term = 0; term < source_tuples.terms.size(); ++term) {
    for (const Tuple& written : source_tuples.terms[term].tuples)
      nearest = std::min(nearest, {distance(tuple, written), term});
  }
  return nearest.second;
}

}  // namespace vecgame
