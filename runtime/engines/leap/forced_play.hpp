// Follows forced play from any position, and learns which coordinates are counters as it goes.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "runtime/engines/leap/runner.hpp"

namespace vecgame {

// Its methods throw OutOfReach.
class ForcedPlay {
 public:
  // `counters` lists the coordinates that are already known to be counters, ascending from 0.
  ForcedPlay(const Game& game, std::vector<std::size_t> counters, bool misere, const Budget& budget)
      : game_(game), counters_(std::move(counters)), misere_(misere), budget_(budget) {}

  const std::vector<std::size_t>& counters() const { return counters_; }

  // Whether some control has been found dead so far.
  bool has_cheats() const { return analysis_ && analysis_->honest->has_cheats(); }

  // Where forced play ends.
  struct End {
    Position position;
    bool is_odd;                // the number of plies before it
    Outcome outcome;            // there; a draw if play never ends, and undecided at a choice
    std::vector<Move> options;  // of the choice; the other moves lose
  };

  // Appends its moves to `recording`, if that is not null.
  End follow(const Position& start, Steps& steps, Recording* recording = nullptr);

  // The best of the legal moves, or the options if there is a real choice.
  std::vector<Move> best_moves(const Position& position, const std::vector<Move>& legal);

  // Whether the move is shown to lose by the control alone.
  bool is_refuted(const Position& position, Move move);

  // The position's control, if that is dead.
  std::optional<Position> dead_control(const Position& position);

 private:
  struct Analysis {
    Analysis(const Game& game, const std::vector<std::size_t>& counters, bool misere,
             const Budget& budget)
        : honest(find_honest_game(game, counters, misere, budget)),
          runner(*honest, misere, budget) {}

    std::unique_ptr<HonestGame> honest;
    Runner runner;
  };

  // How far forced play had got when the time ran out, so that the next turn can go on from there.
  struct Pause {
    Position start;
    Position reached;
    bool is_odd;
  };

  auto with_analysis(const auto& work);

  const Game& game_;
  std::vector<std::size_t> counters_;
  bool misere_;
  Budget budget_;
  std::unique_ptr<Analysis> analysis_;
  std::optional<Pause> paused_;
};

}  // namespace vecgame
