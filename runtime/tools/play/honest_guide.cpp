// The search's guide on the honest game. Where play has left that game, a cheat is answered within
// a few plies, and leaps find the answer.
#include <algorithm>
#include <memory>
#include <optional>

#include "runtime/engines/honest/restated.hpp"
#include "runtime/tools/play/guide.hpp"

namespace vecgame {
namespace {

class HonestGuide final : public Guide {
 public:
  HonestGuide(const Question& question, Loser loser) : Guide(question), loser_(loser) {}

  Engine engine() const override { return Engine::search; }

  Outcome outcome(const Position& position) override {
    return ask(position, Outcome::undecided,
               [&](Guide& guide, const Position& seen) { return guide.outcome(seen); });
  }

  std::optional<Move> best_move(const Position& position) override {
    return ask(position, std::optional<Move>(),
               [&](Guide& guide, const Position& seen) -> std::optional<Move> {
                 if (!is_restated(guide)) return guide.best_move(seen);
                 if (guide.legal_moves(seen).empty() || can_reach_dead(position))
                   return move_of_leaps(position);
                 const std::optional<Move> move = guide.best_move(seen);
                 return move ? std::optional(restated_->original_moves[*move]) : move;
               });
  }

  Outcome judge(const Position& position, Move move) override {
    return ask(position, Outcome::undecided, [&](Guide& guide, const Position& seen) {
      if (!is_restated(guide)) return guide.judge(seen, move);
      for (const Move honest : guide.legal_moves(seen)) {
        if (restated_->original_moves[honest] == move) return guide.judge(seen, honest);
      }
      return Outcome::loss;
    });
  }

 private:
  bool is_restated(const Guide& guide) const { return &guide.game() != &game(); }

  Guide& leaps() {
    if (!leaps_) leaps_ = leap_guide(question_, restated_->honest->counters());
    return *leaps_;
  }

  // A cheat may land in the honest game. Only the right answer to it makes progress.
  bool can_reach_dead(const Position& position) {
    HonestGame& honest = *restated_->honest;
    return std::ranges::any_of(honest.exits(honest.split(position).control), [&](const Exit& exit) {
      return honest.is_dead(exit.target) && is_legal(position, game().tuples()[exit.move]);
    });
  }

  std::optional<Move> move_of_leaps(const Position& position) {
    const std::optional<Move> move = leaps().best_move(position);
    if (!move && !legal_moves(position).empty()) throw OutOfReach(leaps().limit());
    return move;
  }

  // Asks the guide that is in charge of the position, in the terms of that guide's game.
  template <class Answer>
  Answer ask(const Position& position, Answer none, const auto& answer_of) try {
    if (!search_) {
      if (!is_misere()) restated_ = restate(game(), question_.box.ranges(), question_.budget);
      search_ = search_guide(
          restated_ ? question_.about(restated_->game, Box(restated_->ranges)) : question_, loser_);
    }
    const std::optional<Position> seen = restated_ ? restated_->restated(position) : position;
    Guide& guide = seen ? *search_ : leaps();
    const Answer answer = answer_of(guide, seen.value_or(position));
    if (answer == none) limit_ = guide.limit();
    return answer;
  } catch (const OutOfReach& reach) {
    limit_ = reach.obstacle().limit;
    return none;
  }

  Loser loser_;
  std::unique_ptr<RestatedGame> restated_;
  std::unique_ptr<Guide> search_;
  std::unique_ptr<Guide> leaps_;
};

}  // namespace

std::unique_ptr<Guide> honest_guide(const Question& question, Loser loser) {
  return std::make_unique<HonestGuide>(question, loser);
}

}  // namespace vecgame
