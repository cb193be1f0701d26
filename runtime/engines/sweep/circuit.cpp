#include "runtime/engines/sweep/circuit.hpp"

#include <algorithm>
#include <limits>

namespace vecgame {
namespace {

bool meets(const Plan& plan, const Cell& cell, const Box& box) {
  return std::ranges::equal(cell, box.ranges(), [&](std::int64_t value, Range range) {
    return value == large ? range.last >= plan.threshold
                          : range.first <= value && value <= range.last;
  });
}

Sheet bare_sheet(const Plan& plan, const Plane& plane, const Box& box) {
  Sheet sheet{.is_won = plane.is_won, .is_start = meets(plan, plane.cell, box)};
  sheet.offset = plane.offset;
  sheet.low = sheet.high = plan.project(plane.cell);
  for (std::size_t axis = 0; axis < max_counters; ++axis) {
    if (sheet.low[axis] != large) continue;
    sheet.axes.push_back(axis);
    sheet.low[axis] = plan.threshold;
    sheet.high[axis] = std::numeric_limits<std::int64_t>::max();
  }
  return sheet;
}

bool leads_to_full(const Circuit& circuit, const Step& step) {
  return step.is_covered && std::ranges::all_of(step.targets, [&](std::size_t target) {
           return circuit.sheets[target].is_full;
         });
}

// Assumes that all sheets are full, and withdraws that wherever it does not follow. Circular
// support is sound, because the potential makes it an induction.
void mark_full_sheets(Circuit& circuit, const Game& game, const Plan& plan, const Budget& budget) {
  for (Sheet& sheet : circuit.sheets) sheet.is_full = true;
  for (bool changed = true; changed;) {
    budget.check();
    changed = false;
    for (std::size_t number = 0; number < plan.planes.size(); ++number) {
      Sheet& sheet = circuit.sheets[number];
      const auto is_safe = [&](const Step& step) { return leads_to_full(circuit, step); };
      const auto always_wins = [&](const Step& step) {
        const Point least = plus(sheet.low, plan.project(game.tuples()[step.move]));
        return std::ranges::min(least) >= 0 && is_safe(step);
      };
      const auto& steps = plan.planes[number].steps;
      if (sheet.is_full && !(sheet.is_won ? std::ranges::any_of(steps, always_wins)
                                          : std::ranges::all_of(steps, is_safe))) {
        sheet.is_full = false;
        changed = true;
      }
    }
  }
}

// Gives their steps to the sheets that the starts depend on.
void connect_used_sheets(Circuit& circuit, const Game& game, const Plan& plan) {
  std::vector<std::size_t> pending;
  for (std::size_t number = 0; number < plan.planes.size(); ++number) {
    if (circuit.sheets[number].is_start) pending.push_back(number);
  }
  while (!pending.empty()) {
    const std::size_t number = pending.back();
    pending.pop_back();
    Sheet& sheet = circuit.sheets[number];
    if (sheet.is_used || sheet.is_full) continue;
    sheet.is_used = true;
    for (const Step& step : plan.planes[number].steps) {
      if (!sheet.is_won && leads_to_full(circuit, step)) continue;
      sheet.steps.push_back({plan.project(game.tuples()[step.move]), step.targets});
      pending.insert(pending.end(), step.targets.begin(), step.targets.end());
    }
  }
}

// A ring of rows must reach back to the oldest level that is read, perhaps through a copy.
void set_depths(Circuit& circuit) {
  const auto read = [&](std::size_t number, std::int64_t drop) {
    Sheet* sheet = &circuit.sheets[number];
    if (sheet->interior == Interior::copy) {
      drop += circuit.drop(*sheet, sheet->terms[0]);
      sheet = &circuit.sheets[sheet->terms[0].sheet];
    }
    sheet->depth = std::max(sheet->depth, drop + 1);
  };
  for (std::size_t number = 0; number < circuit.sheets.size(); ++number) {
    const Sheet& sheet = circuit.sheets[number];
    read(number, 0);
    for (const SheetTerm& term : sheet.terms) read(term.sheet, circuit.drop(sheet, term));
    for (const auto& [change, targets] : sheet.steps) {
      for (const std::size_t target : targets) {
        read(target, sheet.offset - circuit.level(circuit.sheets[target], change));
      }
    }
  }
}

}  // namespace

std::int64_t Circuit::drop(const Sheet& sheet, const SheetTerm& term) const {
  const Sheet& source = sheets[term.sheet];
  Point there = source.low;
  for (std::size_t i = 0; i < 2; ++i) there[sheet.axes[i]] += term.shift[i];
  return level(sheet, sheet.low) - level(source, there);
}

std::optional<Circuit> build_circuit(const Game& game, const Plan& plan, const Box& box,
                                     const Budget& budget) {
  Circuit circuit{plan.weights};
  for (const Plane& plane : plan.planes) circuit.sheets.push_back(bare_sheet(plan, plane, box));
  mark_full_sheets(circuit, game, plan, budget);
  connect_used_sheets(circuit, game, plan);
  if (std::ranges::any_of(circuit.sheets, [](const Sheet& sheet) {
        return sheet.is_used && sheet.axes.size() > 2;
      })) {
    return std::nullopt;
  }
  simplify_interiors(circuit, budget);
  set_depths(circuit);
  return circuit;
}

}  // namespace vecgame
