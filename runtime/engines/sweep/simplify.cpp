#include <algorithm>
#include <map>

#include "runtime/engines/sweep/circuit.hpp"

namespace vecgame {
namespace {

// Each rewrite holds only where its term lands far enough from the borders.
void require(Sheet& sheet, const Pair& shift, const Pair& least) {
  for (std::size_t i = 0; i < 2; ++i)
    sheet.margin[i] = std::max(sheet.margin[i], least[i] - shift[i]);
}

// A set term decides an OR, and a clear term an AND. Returns whether this one does.
bool fold_constant(Sheet& sheet, bool is_set) {
  if (is_set != sheet.is_won) return false;
  sheet.interior = is_set ? Interior::ones : Interior::zeros;
  sheet.terms.clear();
  return true;
}

void classify(Sheet& sheet, std::size_t number) {
  std::ranges::sort(sheet.terms);
  sheet.terms.erase(std::unique(sheet.terms.begin(), sheet.terms.end()), sheet.terms.end());
  if (sheet.terms.empty()) {
    sheet.interior = sheet.is_won ? Interior::zeros : Interior::ones;
  } else {
    const bool is_copy = sheet.terms.size() == 1 && sheet.terms[0].sheet != number;
    sheet.interior = is_copy ? Interior::copy : Interior::rows;
  }
}

void read_steps(Circuit& circuit, std::size_t number) {
  Sheet& sheet = circuit.sheets[number];
  const Pair corner{sheet.low[sheet.axes[0]], sheet.low[sheet.axes[1]]};
  sheet.margin = corner;
  for (const auto& [change, targets] : sheet.steps) {
    const Pair shift{change[sheet.axes[0]], change[sheet.axes[1]]};
    require(sheet, shift, corner);
    Point deep = plus(sheet.low, change);
    for (std::size_t i = 0; i < 2; ++i) deep[sheet.axes[i]] = corner[i];
    const auto target =
        std::ranges::find_if(targets, [&](auto i) { return circuit.sheets[i].contains(deep); });
    if (target != targets.end() && !circuit.sheets[*target].is_full) {
      sheet.terms.push_back({*target, shift});
    } else if (fold_constant(sheet, target != targets.end())) {
      return;
    }
  }
  classify(sheet, number);
}

// Replaces the terms that are constants or copies. Returns whether there were any.
bool substitute(Circuit& circuit, std::size_t number) {
  Sheet& sheet = circuit.sheets[number];
  bool changed = false;
  std::vector<SheetTerm> terms;
  for (const SheetTerm term : sheet.terms) {
    const Sheet& source = circuit.sheets[term.sheet];
    if (source.interior == Interior::rows) {
      terms.push_back(term);
      continue;
    }
    changed = true;
    require(sheet, term.shift, source.margin);
    if (source.interior == Interior::copy) {
      const SheetTerm& next = source.terms[0];
      terms.push_back({next.sheet, {term.shift[0] + next.shift[0], term.shift[1] + next.shift[1]}});
    } else if (fold_constant(sheet, source.interior == Interior::ones)) {
      return true;
    }
  }
  if (changed) {
    sheet.terms = std::move(terms);
    classify(sheet, number);
  }
  return changed;
}

// Of two sheets whose formulas differ only by a shift, the later becomes a copy of the earlier.
bool merge_one_pair(Circuit& circuit, const std::vector<std::size_t>& numbers) {
  std::map<std::pair<bool, std::vector<SheetTerm>>, std::size_t> formulas;
  for (std::size_t later : numbers) {
    if (circuit.sheets[later].terms.size() < 2) continue;
    std::vector<SheetTerm> formula = circuit.sheets[later].terms;
    const Pair origin = formula[0].shift;
    for (SheetTerm& term : formula)
      term.shift = {term.shift[0] - origin[0], term.shift[1] - origin[1]};
    const auto [entry, is_new] =
        formulas.try_emplace({circuit.sheets[later].is_won, formula}, later);
    if (is_new) continue;

    std::size_t earlier = entry->second;
    const auto lag = [&](std::size_t i) {
      return circuit.drop(circuit.sheets[i], circuit.sheets[i].terms[0]);
    };
    if (lag(later) < lag(earlier)) std::swap(earlier, later);
    Sheet& copy = circuit.sheets[later];
    const Sheet& original = circuit.sheets[earlier];
    const Pair shift{copy.terms[0].shift[0] - original.terms[0].shift[0],
                     copy.terms[0].shift[1] - original.terms[0].shift[1]};
    require(copy, shift, original.margin);
    copy.terms = {{earlier, shift}};
    copy.interior = Interior::copy;
    return true;
  }
  return false;
}

}  // namespace

void simplify_interiors(Circuit& circuit, const Budget& budget) {
  std::vector<std::size_t> numbers;
  for (std::size_t number = 0; number < circuit.sheets.size(); ++number) {
    const Sheet& sheet = circuit.sheets[number];
    if (sheet.is_used && sheet.axes.size() == 2) numbers.push_back(number);
  }
  for (const std::size_t number : numbers) read_steps(circuit, number);
  for (bool changed = true; changed;) {
    budget.check();
    changed = false;
    for (const std::size_t number : numbers) changed = substitute(circuit, number) || changed;
    changed = changed || merge_one_pair(circuit, numbers);
  }

  // If all rows would only pass their bits along, none need be stored.
  if (std::ranges::any_of(numbers, [&](auto i) { return circuit.sheets[i].terms.size() > 1; }))
    return;
  for (Sheet& sheet : circuit.sheets) {
    if (sheet.interior == Interior::rows) sheet.interior = Interior::conveyor;
  }
}

}  // namespace vecgame
