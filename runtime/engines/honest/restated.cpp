#include "runtime/engines/honest/restated.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace vecgame {
namespace {

// Past these, the restated game would be slower than the original.
constexpr std::size_t max_restated_entries = 4'000'000;
constexpr std::size_t max_banks = 8;

constexpr double work_per_restated_entry = 30;

// The controls of honest play, breadth first. Empty if they have too many exits.
std::vector<Control> reachable_controls(HonestGame& honest, Control start, const Budget& budget) {
  std::vector<Control> controls{start};
  std::map<Control, bool> is_seen{{start, true}};
  const std::size_t width = honest.counters().size() + 2 * max_banks;
  for (std::size_t next = 0, entries = 0; next < controls.size(); ++next) {
    for (const Exit& exit : honest.exits(controls[next])) {
      budget.charge(work_per_restated_entry * static_cast<double>(width));
      honest.note_arrival(exit);
      entries += width;
      if (entries > max_restated_entries) return {};
      if (!std::exchange(is_seen[exit.target], true)) controls.push_back(exit.target);
    }
  }
  return controls;
}

// The controls in each bank, such that every exit changes banks. In breadth-first order two banks
// are used if two suffice. Empty if some exit keeps its control, or the banks are too many.
std::vector<std::vector<Control>> fill_banks(HonestGame& honest,
                                             const std::vector<Control>& controls) {
  std::vector<std::vector<Control>> banks;
  std::map<Control, unsigned> own;     // a bit for the control's bank
  std::map<Control, unsigned> barred;  // a bit for the bank of each control that leads to it
  for (const Control control : controls) {
    for (const Exit& exit : honest.exits(control)) {
      if (exit.target == control) return {};
      barred[control] |= own[exit.target];
    }
    const auto bank = static_cast<std::size_t>(std::countr_one(barred[control]));
    if (bank == max_banks) return {};
    banks.resize(std::max(banks.size(), bank + 1));
    banks[bank].push_back(control);
    own[control] = 1U << bank;
    for (const Exit& exit : honest.exits(control)) barred[exit.target] |= own[control];
  }
  return banks;
}

std::map<Control, Position> codes_in(const std::vector<std::vector<Control>>& banks,
                                     std::size_t counters) {
  std::map<Control, Position> codes;
  for (std::size_t bank = 0; bank < banks.size(); ++bank) {
    for (std::int64_t j = 0; j < std::ssize(banks[bank]); ++j) {
      Position& code = codes[banks[bank][j]] = Position(counters + 2 * banks.size());
      code[counters + 2 * bank] = j;
      code[counters + 2 * bank + 1] = std::ssize(banks[bank]) - j;
    }
  }
  return codes;
}

// Throws Promotion.
std::unique_ptr<RestatedGame> restate_by(std::unique_ptr<HonestGame> honest,
                                         const std::vector<Range>& starts, const Budget& budget) {
  const std::vector<std::size_t>& counters = honest->counters();
  const bool is_split = honest->modulus() > 1;
  if (is_split ? starts[1].first < starts[1].last : counters.size() == starts.size())
    return nullptr;
  if (counters.size() + 2 * max_banks > max_coordinates) return nullptr;
  Position first(starts.size());
  std::ranges::transform(starts, first.begin(), &Range::first);
  const SplitPosition start = honest->split(first);
  const std::vector<Control> controls = reachable_controls(*honest, start.control, budget);
  std::map<Control, Position> codes = codes_in(fill_banks(*honest, controls), counters.size());
  if (codes.empty() || !honest->has_cheats()) return nullptr;

  std::vector<Tuple> tuples;
  std::vector<Move> moves;
  for (const Control control : controls) {
    for (const Exit& exit : honest->exits(control)) {
      Tuple& tuple = tuples.emplace_back(codes[exit.target]);
      std::ranges::transform(tuple, codes[control], tuple.begin(), std::minus{});
      for (const auto [counter, amount] : exit.changes) tuple[counter] = amount;
      moves.push_back(exit.move);
    }
  }
  std::vector<Range> ranges = ranges_at(codes[start.control]);
  for (std::size_t i = 0; i < counters.size(); ++i) {
    const Range range = starts[counters[i]];
    ranges[i] = {start.counters[i], start.counters[i] + range.last - range.first};
  }
  Game game(std::vector<std::string>(ranges.size()), std::move(tuples));
  return std::make_unique<RestatedGame>(RestatedGame{std::move(game), std::move(ranges),
                                                     std::move(moves), std::move(honest),
                                                     std::move(codes), start.control});
}

}  // namespace

std::optional<Position> RestatedGame::restated(const Position& original) const {
  const SplitPosition place = honest->split(original);
  const auto code = codes.find(place.control);
  if (code == codes.end()) return std::nullopt;
  Position position = code->second;
  std::ranges::copy(place.counters, position.begin());
  return position;
}

std::unique_ptr<RestatedGame> restate(const Game& game, const std::vector<Range>& starts,
                                      const Budget& budget) try {
  return explore_honest_game<std::unique_ptr<RestatedGame>>(game, starts, budget, [&](auto honest) {
    return restate_by(std::move(honest), starts, budget);
  });
} catch (const OutOfReach&) {
  budget.check();
  return nullptr;  // the original game may need less memory, or smaller numbers
}

}  // namespace vecgame
