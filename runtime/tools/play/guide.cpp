#include "runtime/tools/play/guide.hpp"

#include <algorithm>
#include <array>

#include <boost/unordered/unordered_flat_map.hpp>

#include "runtime/solve/lineup.hpp"
#include "runtime/solve/sum.hpp"

namespace vecgame {
namespace {

constexpr std::size_t max_endless_plies = 1000;

// The guide that answered last keeps the questions while it is about as quick as a person reads.
constexpr double first_turns_of_favourite = 20;
// The search compares the lengths of all lines, and the others only follow one. So it starts as the
// favourite, unless some coordinate is above this.
constexpr std::int64_t most_searched_value = 1000;

// For the search, leaps, tables and a sum.
using GuideBids = std::array<Bid, 4>;
constexpr GuideBids near_bids{{{1}, {0.25}, {0.25}, {share_of_a_sum}}};
constexpr GuideBids far_bids{{{0.25}, {0.25}, {1}, {share_of_a_sum}}};

// The guides take turns at each question. A guide changes only at a position that it finds slow,
// which a position met again is not, so a winner still never goes round in circles.
class GuideTeam final : public Guide {
 public:
  GuideTeam(const Question& question, Loser loser)
      : Guide(question),
        turns_(question.budget, near_bids.size(), question.first_turn),
        may_be_sum_(!split_heaps(question).empty()),
        favourite_(question.box.peak() <= most_searched_value ? 0
                   : may_be_sum_                              ? 3
                                                              : 1) {
    for (const Engine engine : {Engine::search, Engine::leap, Engine::automatic}) {
      Question part = question;
      part.engine = engine;
      part.budget = turns_.budget_of(guides_.size());
      guides_.push_back(engine == Engine::automatic ? table_guide(part) : make_guide(part, loser));
    }
    Question part = question;
    part.budget = turns_.budget_of(guides_.size());
    if (may_be_sum_) guides_.push_back(sum_guide(part));
  }

  Engine engine() const override { return guides_[favourite_]->engine(); }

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
    const Outcome found = outcome(start);
    const auto can_begin = [&](Guide& guide) {
      return guide.outcome(start) != Outcome::undecided &&
             (legal_moves(start).empty() || guide.best_move(start));
    };
    if (found != Outcome::undecided && ask(can_begin)) return guides_[favourite_]->best_line(start);
    return {.outcome = found, .start = start, .end = Line::End::undecided, .limit = limit_};
  }

 private:
  // Returns whether some guide had the answer, and so became the favourite.
  bool ask(const auto& has_answer) {
    // The favourite bids alone for the first turn.
    GuideBids bids{{{0}, {0}, {0}, {0}}};
    bids[favourite_] = {1, first_turns_of_favourite * question_.first_turn, false};
    std::optional<std::size_t> next = turns_.next(bids);
    bids = is_near(question_.box, index_) ? near_bids : far_bids;
    if (!may_be_sum_) bids.back().weight = 0;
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

  std::vector<std::unique_ptr<Guide>> guides_;
  Turns turns_;
  bool may_be_sum_;
  std::size_t favourite_;
};

}  // namespace

std::vector<Choice> Guide::choices(const Position& position, std::optional<Choice> known) {
  std::vector<Choice> choices;
  for (const Move move : legal_moves(position)) {
    const bool is_known = known && known->move == move;
    choices.push_back({move, is_known                 ? known->outcome
                             : is_too_large(position) ? Outcome::undecided
                                                      : judge(position, move)});
  }
  return choices;
}

std::vector<Move> Guide::fair_moves(const Position& position) try {
  if (!residues_)
    residues_ = is_misere() ? nullptr : honest_by_remainders(game(), question_.budget);
  std::vector<Move> moves = legal_moves(position);
  if (HonestGame* honest = residues_->get()) {
    const std::vector<Exit>& exits = honest->exits(honest->split(position).control);
    std::erase_if(moves, [&](Move move) {
      return !std::ranges::binary_search(exits, move, {}, &Exit::move);
    });
  }
  return moves;
} catch (const OutOfReach&) {
  return legal_moves(position);
}

Line Guide::follow(const Position& start, std::size_t plies) {
  Line line{.outcome = outcome(start), .start = start, .end = Line::End::undecided};
  const bool is_endless = !legal_moves(Position(start.size())).empty();
  std::vector<Move> moves;
  boost::unordered_flat_map<Position, std::size_t> seen;  // in a draw, with the plies before
  Reservation memory(question_.budget);
  for (Position position = start; line.outcome != Outcome::undecided;) {
    if (!memory.resize(std::uint64_t{seen.size()} * (128 + 8 * start.size()))) {
      limit_ = Limit::memory;
    } else if (line.outcome == Outcome::draw && !seen.emplace(position, moves.size()).second) {
      line.end = Line::End::repeat;
      const auto cycle = moves.begin() + static_cast<std::ptrdiff_t>(seen.at(position));
      line.play.append_folding({moves.begin(), cycle});
      line.cycle_first = line.play.moves.size();
      moves.erase(moves.begin(), cycle);
    } else if (is_endless && (moves.size() == max_endless_plies || is_too_large(position))) {
      line.end = Line::End::endless;
    } else if (legal_moves(position).empty()) {
      line.end = Line::End::no_move;
    } else if (const auto move = moves.size() < plies ? best_move(position) : std::nullopt) {
      moves.push_back(*move);
      position = after(position, game().tuples()[*move]);
      continue;
    } else if (!moves.empty() && question_.budget.expired() == Limit::none &&
               line.outcome != Outcome::draw) {
      line.end = Line::End::cut;
      line.play.moves.assign(moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(std::min(
                                                                moves.size(), plies_of_a_start)));
      return line;
    }
    break;
  }
  line.play.append_folding(moves);
  if (line.end == Line::End::undecided) line.limit = limit_;
  return line;
}

std::unique_ptr<Guide> make_guide(const Question& question, Loser loser) {
  switch (question.engine) {
    case Engine::search:
      // A residue game has too many cheats to compare how long they last.
      return loser == Loser::plays_fair || !likely_moduli(question.game).empty()
                 ? honest_guide(question, loser)
                 : search_guide(question, loser);
    case Engine::leap: return leap_guide(question);
    case Engine::sum: return sum_guide(question);
    case Engine::sweep:
    case Engine::proof: return table_guide(question);
    case Engine::automatic: break;
  }
  return std::make_unique<GuideTeam>(question, loser);
}

}  // namespace vecgame
