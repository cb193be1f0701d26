#include "runtime/tools/play/guide.hpp"

#include "runtime/solve/by_leap.hpp"
#include "runtime/tools/play/advisor.hpp"
#include "runtime/tools/play/leap_guide.hpp"

namespace vecgame {
namespace {

// The search compares the lengths of all lines, and leaps only follow one. So it is preferred while
// it is about as quick as a person reads: below this input, and within this many positions.
constexpr std::int64_t most_searched_value = 1000;
constexpr std::uint64_t most_searched_positions = 30'000;

}  // namespace

std::vector<Choice> Guide::choices(const Position& position, std::optional<Choice> known) {
  std::vector<Choice> choices;
  for (const Move move : index().legal_moves(position)) {
    const bool is_known = known && known->move == move;
    choices.push_back({move, is_known                 ? known->outcome
                             : is_too_large(position) ? Outcome::undecided
                                                      : judge(position, move)});
  }
  return choices;
}

std::unique_ptr<Guide> make_guide(const Game& game, const Position& start, Engine engine,
                                  bool misere, Loser loser, const Budget& budget) {
  if (engine == Engine::leap) return std::make_unique<LeapGuide>(game, budget, misere);
  auto advisor = std::make_unique<Advisor>(game, budget, misere, loser);
  if (engine == Engine::search || !try_leaping(game, start, misere, budget)) return advisor;
  if (std::ranges::max(start) <= most_searched_value &&
      advisor->is_decided_within(start, most_searched_positions))
    return advisor;
  advisor.reset();
  auto guide = std::make_unique<LeapGuide>(game, budget, misere);
  if (guide->outcome(start) != Outcome::undecided || budget.expired() != Limit::none) return guide;
  guide.reset();
  return std::make_unique<Advisor>(game, budget, misere, loser);
}

}  // namespace vecgame
