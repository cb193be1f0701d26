#include "interface/report/verdicts/summary.hpp"

#include <algorithm>
#include <map>

#include <fmt/ranges.h>

#include "runtime/proof/checker/checker.hpp"
#include "runtime/proof/finder/formula_finder.hpp"

namespace vecgame {
namespace {

// The state's name, and the other coordinates that are not 0.
std::string control_text(const Game& game, const StateNames& states, const Position& control) {
  std::vector<std::string> words;
  if (const auto* entry = states.find(control))
    words.push_back(fmt::format("{} ({})", entry->state, entry->mover));
  const std::size_t shown = words.empty() ? control.size() : states.registers;
  for (std::size_t i = 0; i < shown; ++i) {
    if (control[i] != 0) words.push_back(fmt::format("{}={}", game.coordinates()[i], control[i]));
  }
  return words.empty() ? "the start" : fmt::to_string(fmt::join(words, " "));
}

}  // namespace

std::string summarise(const Certificate& certificate, const StateNames& states,
                      const Budget& budget) {
  std::vector<std::string> names;
  std::vector<std::string> terms;
  for (std::size_t track = 0; track < certificate.counters.size(); ++track) {
    names.push_back(certificate.game.coordinates()[certificate.counters[track]]);
    const std::int64_t weight = certificate.weights[track];
    terms.push_back(weight == 1 ? names.back() : fmt::format("{}*{}", weight, names.back()));
  }
  std::map<std::pair<Position, bool>, Automaton> sets;  // by control and whether they are lost
  for (const Lemma& lemma : certificate.lemmas) {
    const auto [entry, is_new] = sets.try_emplace({lemma.control, !lemma.is_won}, lemma.automaton);
    if (!is_new) entry->second = combine(entry->second, lemma.automaton, std::logical_or{}, budget);
  }

  const FormulaFinder finder({certificate.base, names.size()}, names, budget);
  std::vector<std::pair<std::string, std::string>> rows;
  std::size_t width = 0;
  for (const auto& [key, set] : sets) {
    const auto& [control, is_lost] = key;
    if (is_empty(set, budget)) continue;
    const auto won = sets.find({control, false});
    if (is_lost && won != sets.end() && !is_empty(won->second, budget)) {
      const bool is_all_else = is_empty(combine(won->second, set, std::equal_to{}, budget), budget);
      rows.back().second +=
          is_all_else ? ", and otherwise loses" : "; loses " + finder.describe(set);
      continue;
    }
    rows.emplace_back(control_text(certificate.game, states, control),
                      (is_lost ? "loses " : "wins ") + finder.describe(set));
    width = std::max(width, rows.back().first.size());
  }
  std::stable_sort(rows.begin() + (rows.empty() ? 0 : 1), rows.end(),
                   [](const auto& left, const auto& right) { return left.first < right.first; });

  std::string text = fmt::format(
      "By induction on {} plus an offset for each of {} lemmas in base {}.\nFor each state and "
      "values of {}, the player to move:\n",
      fmt::join(terms, " + "), certificate.lemmas.size(), certificate.base, fmt::join(names, ", "));
  for (const auto& [control, verdict] : rows)
    text += fmt::format("  {:{}}  {}\n", control, width, verdict);
  return text;
}

}  // namespace vecgame
