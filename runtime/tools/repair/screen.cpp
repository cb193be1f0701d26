#include "runtime/tools/repair/screen.hpp"

#include <algorithm>

#include "runtime/engines/search/search.hpp"

namespace vecgame {
namespace {

constexpr std::int64_t screened_inputs = 24;

// Constructions take about n² positions, and more if they are long. This is ten times what the
// shipped ones need, and stops an endless game early.
std::uint64_t allowance(const Game& game, std::int64_t input) {
  constexpr double most = 4e6;
  const auto size = static_cast<double>(input + 2);
  return static_cast<std::uint64_t>(
      std::min(most, size * size * (60 + 2 * static_cast<double>(game.tuples().size()))));
}

}  // namespace

Screen::Screen(const Statement& statement, Range inputs, std::size_t dimension, bool misere,
               const Budget& budget)
    : statement_(statement), dimension_(dimension), misere_(misere), budget_(budget) {
  for (auto input = inputs.first;
       input <= std::min(inputs.last, inputs.first + screened_inputs - 1); ++input)
    add(input);
}

void Screen::add(std::int64_t input) {
  Position start(dimension_);
  start[0] = input;
  const auto place = std::ranges::lower_bound(probes_, start, {}, &Probe::start);
  const std::optional<bool> should_win = statement_.at(start, budget_);
  if (!should_win || (place != probes_.end() && place->start == start)) return;
  probes_.insert(place, {start, *should_win ? Outcome::win : Outcome::loss});
  wins_ += *should_win ? 1 : 0;
}

std::vector<Position> Screen::starts() const {
  std::vector<Position> starts;
  starts.reserve(probes_.size());
  for (const Probe& probe : probes_) starts.push_back(probe.start);
  return starts;
}

std::optional<Screen::Score> Screen::score(const Game& game, int most) const {
  const MoveIndex index(game);
  Search search(index, budget_, misere_);
  Score score;
  for (std::size_t i = 0; i < probes_.size(); ++i) {
    const auto& [start, expected] = probes_[i];
    const Outcome found = search.solve(start, allowance(game, start[0]));
    if (found == expected) continue;
    score.faults +=
        1 + (expected == Outcome::win ? static_cast<int>(probes_.size()) - wins_ : wins_);
    score.after_first = std::max(score.after_first, probes_.size() - i);
    if (found == Outcome::undecided || score.faults > most) return std::nullopt;
  }
  return score;
}

}  // namespace vecgame
