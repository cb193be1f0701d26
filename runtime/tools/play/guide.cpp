#include "runtime/tools/play/guide.hpp"

#include <algorithm>
#include <array>

#include "runtime/base/turns.hpp"
#include "runtime/tools/play/advisor.hpp"
#include "runtime/tools/play/leap_guide.hpp"
#include "runtime/tools/play/table_guide.hpp"

namespace vecgame {
namespace {

// So many plies are kept of a line that is cut.
constexpr std::size_t plies_of_a_start = 24;

// The guide that answered last keeps the questions while it is about as quick as a person reads.
constexpr double first_turns_of_favourite = 20;
// The search compares the lengths of all lines, and the others only follow one. So it starts as the
// favourite, unless some coordinate is above this.
constexpr std::int64_t most_searched_value = 1000;

// For the search, leaps and tables. A table must begin again at each turn, so it gets the most.
constexpr std::array<Bid, 3> usual_bids{{{0.125}, {0.25}, {1}}};

// The guides take turns at each question. A guide changes only at a position that it finds slow,
// which a position met again is not, so a winner still never goes round in circles.
class GuideTeam final : public Guide {
 public:
  GuideTeam(const Question& question, Loser loser)
      : favourite_turn_(first_turns_of_favourite * question.first_turn),
        turns_(question.budget, usual_bids.size(), question.first_turn),
        favourite_(question.box.peak() <= most_searched_value ? 0 : 1) {
    Question lookups = question;
    lookups.budget = turns_.budget_of(2);
    guides_ = {
        std::make_unique<Advisor>(question.game, turns_.budget_of(0), question.misere, loser),
        std::make_unique<LeapGuide>(question.game, turns_.budget_of(1), question.misere),
        std::make_unique<TableGuide>(std::move(lookups))};
  }

  Engine engine() const override { return guides_[favourite_]->engine(); }
  const MoveIndex& index() const override { return guides_[0]->index(); }
  bool is_misere() const override { return guides_[0]->is_misere(); }
  Limit limit() const override { return limit_; }

  Outcome outcome(const Position& position) override {
    Outcome outcome = Outcome::undecided;
    ask([&](Guide& guide) { return (outcome = guide.outcome(position)) != Outcome::undecided; });
    return outcome;
  }

  std::optional<Move> best_move(const Position& position) override {
    std::optional<Move> move;
    if (!legal_moves(position).empty())
      ask([&](Guide& guide) { return (move = guide.best_move(position)).has_value(); });
    return move;
  }

  Outcome judge(const Position& position, Move move) override {
    return guides_[favourite_]->judge(position, move);
  }

  Line best_line(const Position& start) override {
    Line line{.outcome = outcome(start), .start = start, .end = Line::End::undecided};
    const auto can_begin = [&](Guide& guide) {
      return guide.outcome(start) != Outcome::undecided &&
             (legal_moves(start).empty() || guide.best_move(start));
    };
    if (line.outcome == Outcome::undecided || !ask(can_begin)) {
      line.limit = limit_;
      return line;
    }
    line = guides_[favourite_]->best_line(start);
    const bool is_too_long = line.limit == Limit::memory && line.outcome != Outcome::draw;
    return is_too_long ? guides_[favourite_]->follow(start, plies_of_a_start) : line;
  }

 private:
  // Returns whether some guide had the answer, and so became the favourite.
  bool ask(const auto& has_answer) {
    // The favourite bids alone for the first turn.
    std::array<Bid, 3> bids{{{0}, {0}, {0}}};
    bids[favourite_] = {1, favourite_turn_, false};
    std::optional<std::size_t> next = turns_.next(bids);
    bids = usual_bids;
    for (; next && !has_answer(*guides_[*next]); next = turns_.next(bids)) {
      const Limit limit = guides_[*next]->limit();
      if (turns_.pauses(*next, limit)) continue;
      bids[*next].weight = 0;
      // The search applies to every game, so its reason tells the most.
      if (*next == 0) limit_ = limit;
    }
    turns_.reset();
    favourite_ = next.value_or(favourite_);
    return next.has_value();
  }

  double favourite_turn_;
  std::array<std::unique_ptr<Guide>, 3> guides_;
  Turns turns_;
  std::size_t favourite_;
  Limit limit_ = Limit::none;
};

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

Line Guide::follow(const Position& start, std::size_t plies) {
  Line line{.outcome = outcome(start), .start = start, .end = Line::End::cut};
  std::vector<Move> moves;
  for (Position position = start; line.outcome != Outcome::undecided && !is_too_large(position);) {
    if (legal_moves(position).empty()) line.end = Line::End::no_move;
    const std::optional<Move> move =
        line.end == Line::End::cut && moves.size() < plies ? best_move(position) : std::nullopt;
    if (!move) break;
    moves.push_back(*move);
    position = after(std::move(position), index().game().tuples()[*move]);
  }
  if (line.end == Line::End::no_move) {
    line.play.append_folding(moves);
  } else if (moves.empty()) {
    line.end = Line::End::undecided;
    line.limit = limit();
  } else {
    moves.resize(std::min(moves.size(), plies_of_a_start));
    line.play.moves = std::move(moves);
  }
  return line;
}

std::unique_ptr<Guide> make_guide(const Question& question, Loser loser) {
  switch (question.engine) {
    case Engine::search:
      return std::make_unique<Advisor>(question.game, question.budget, question.misere, loser);
    case Engine::leap:
      return std::make_unique<LeapGuide>(question.game, question.budget, question.misere);
    case Engine::sweep:
    case Engine::proof: return std::make_unique<TableGuide>(question);
    case Engine::automatic: break;
  }
  return std::make_unique<GuideTeam>(question, loser);
}

}  // namespace vecgame
