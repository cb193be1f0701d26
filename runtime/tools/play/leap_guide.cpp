// The guide for games whose moves are mostly forced. Its lines come with their loops folded.
#include <algorithm>
#include <map>
#include <utility>

#include "runtime/engines/leap/leaper.hpp"
#include "runtime/tools/play/guide.hpp"

namespace vecgame {
namespace {

// Each side line that stays undecided halves the steps of the later ones.
constexpr std::uint64_t first_side_steps = 1 << 20;
constexpr std::uint64_t least_side_steps = 1 << 12;

// How many more times the moves can be played, from the position that they have led to. They
// must lower some coordinate.
std::int64_t further_rounds(const Game& game, std::span<const Move> moves, const Position& before,
                            const Position& now) {
  std::int64_t rounds = unbounded;
  Position position = before;
  for (const Move move : moves) {
    position = after(std::move(position), game.tuples()[move]);
    for (std::size_t i = 0; i < now.size(); ++i) {
      if (now[i] < before[i]) rounds = std::min(rounds, position[i] / (before[i] - now[i]));
    }
  }
  for (std::size_t i = 0; i < now.size(); ++i) {
    if (now[i] > before[i] && rounds > (least_unbounded - now[i]) / (now[i] - before[i]))
      throw OutOfReach(Limit::number_size);
  }
  return rounds;
}

// The loser plays the moves that are not refuted at once, and so plays fair.
class LeapGuide final : public Guide {
 public:
  LeapGuide(const Question& question, std::vector<std::size_t> counters)
      : Guide(question),
        leaper_(question.game, question.misere, question.budget, std::move(counters)),
        side_steps_(first_side_steps) {}

  Engine engine() const override { return Engine::leap; }

  Outcome outcome(const Position& position) override {
    if (latest_ && latest_->first == position) return latest_->second;
    const Outcome outcome = leaper_.solve(position);
    if (outcome != Outcome::undecided) return latest_.emplace(position, outcome).second;
    limit_ = leaper_.limit();
    return outcome;
  }

  std::optional<Move> best_move(const Position& position) override try {
    const std::vector<Move> legal = index_.legal_moves(position);
    return legal.empty() ? std::nullopt : std::optional(pick(position, legal));
  } catch (const OutOfReach& reach) {
    limit_ = reach.obstacle().limit;
    return std::nullopt;
  }

  Outcome judge(const Position& position, Move move) override try {
    if (leaper_.forced_play().is_refuted(position, move)) return Outcome::loss;
    const Outcome reply = leaper_.solve(after(position, index_.game().tuples()[move]), side_steps_);
    if (reply == Outcome::undecided) side_steps_ = std::max(side_steps_ / 2, least_side_steps);
    return reversed(reply);
  } catch (const OutOfReach&) {
    return Outcome::undecided;
  }

  Line best_line(const Position& start) override {
    Line line{outcome(start), start};
    try {
      Recording recording(question_.budget);
      if (line.outcome == Outcome::undecided) throw OutOfReach(limit_);
      play_on(line, recording);
      line.play = std::move(recording.play);
    } catch (const OutOfReach& reach) {
      if (reach.obstacle().limit == Limit::memory) return follow(start, plies_of_a_start);
      line.end = Line::End::undecided;
      line.limit = reach.obstacle().limit;
    }
    return line;
  }

 private:
  Move pick(const Position& position, const std::vector<Move>& legal) {
    question_.budget.check();
    const std::vector<Move> moves = leaper_.forced_play().best_moves(position, legal);
    return moves.size() == 1 ? moves[0] : leaper_.choose(position, moves);
  }

  // From one real choice to the next, until the outcome is in sight or play repeats.
  void play_on(Line& line, Recording& recording) {
    std::map<Position, std::size_t> choices;  // with the moves before each
    for (Position position = line.start;;) {
      Steps steps = leaper_.fresh_steps();
      const ForcedPlay::End end = leaper_.forced_play().follow(position, steps, &recording);
      if (end.outcome == Outcome::win || end.outcome == Outcome::loss)
        return play_out(end.position, recording);
      if (end.outcome == Outcome::draw ||
          !choices.emplace(end.position, recording.play.moves.size()).second) {
        line.end = Line::End::repeat;
        line.cycle_first =
            end.outcome == Outcome::draw ? recording.endless_from : choices.at(end.position);
        return;
      }
      question_.budget.check();
      recording.play.moves.push_back(leaper_.choose(end.position, end.options));
      position = after(end.position, index_.game().tuples()[recording.play.moves.back()]);
    }
  }

  // The last few plies. In a dead control the loser may go on for as long as the input lasts, which
  // is one more loop.
  void play_out(Position position, Recording& recording) {
    FoldedMoves& play = recording.play;
    std::map<Position, std::pair<std::size_t, Position>> visits;  // by dead control
    for (std::vector<Move> legal; !(legal = index_.legal_moves(position)).empty();) {
      recording.memory.require(3 * play.bytes());
      if (const auto control = leaper_.forced_play().dead_control(position)) {
        const auto [visit, is_new] = visits.try_emplace(*control, play.moves.size(), position);
        if (!is_new) {
          const auto [first, before] = visit->second;
          const std::int64_t rounds =
              further_rounds(index_.game(), std::span(play.moves).subspan(first), before, position);
          if (rounds > 0)
            play.repeats.push_back({first, play.moves.size(), static_cast<std::uint64_t>(rounds)});
          for (std::size_t i = 0; i < position.size(); ++i)
            position[i] += rounds * (position[i] - before[i]);
          visits.clear();
          continue;
        }
      }
      play.moves.push_back(pick(position, legal));
      position = after(position, index_.game().tuples()[play.moves.back()]);
    }
  }

  Leaper leaper_;
  std::optional<std::pair<Position, Outcome>> latest_;  // that was asked for
  std::uint64_t side_steps_;
};

}  // namespace

std::unique_ptr<Guide> leap_guide(const Question& question, std::vector<std::size_t> counters) {
  return std::make_unique<LeapGuide>(question, std::move(counters));
}

}  // namespace vecgame
