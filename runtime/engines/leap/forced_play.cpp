#include "runtime/engines/leap/forced_play.hpp"

#include <algorithm>

namespace vecgame {

// Starts the work again after each promotion. There are fewer of them than coordinates.
auto ForcedPlay::with_analysis(const auto& work) {
  while (true) {
    try {
      if (!analysis_) {
        analysis_ = std::make_unique<Analysis>(game_, counters_, misere_, budget_);
        counters_ = analysis_->honest->counters();
      }
      return work(*analysis_->honest);
    } catch (const Promotion& promotion) {
      counters_ = promotion.counters;
      analysis_.reset();
    } catch (const OutOfReach& reach) {
      if (reach.obstacle().limit == Limit::memory) analysis_.reset();
      throw;
    }
  }
}

ForcedPlay::End ForcedPlay::follow(const Position& start, Steps& steps, Recording* recording) {
  const std::size_t moves = recording != nullptr ? recording->play.moves.size() : 0;
  const std::size_t repeats = recording != nullptr ? recording->play.repeats.size() : 0;
  return with_analysis([&](HonestGame& honest) -> End {
    if (recording != nullptr) {
      recording->play.moves.resize(moves);
      recording->play.repeats.resize(repeats);
    }
    const bool resumes = recording == nullptr && paused_ && paused_->start == start;
    const bool starts_odd = resumes && paused_->is_odd;
    SplitPosition place = honest.split(resumes ? paused_->reached : start);
    const Trace* trace = nullptr;
    Runner& runner = analysis_->runner;
    try {
      trace = runner.run(place, steps, recording);
    } catch (const OutOfReach& reach) {
      if (reach.obstacle().limit == Limit::time)
        paused_ = {start, honest.join(place), starts_odd != runner.is_odd()};
      throw;
    }
    const bool is_odd = starts_odd != runner.is_odd();
    if (trace == nullptr) return {honest.join(place), false, Outcome::draw};
    if (trace->kind == Forecast::Kind::choice)
      return {honest.join(place), is_odd, Outcome::undecided, trace->moves};
    return {honest.join(place), is_odd,
            trace->kind == Forecast::Kind::won ? Outcome::win : Outcome::loss};
  });
}

std::vector<Move> ForcedPlay::best_moves(const Position& position, const std::vector<Move>& legal) {
  return with_analysis([&](HonestGame& honest) -> std::vector<Move> {
    const SplitPosition place = honest.split(position);
    std::vector<Move> moves;
    for (const Exit& exit : honest.exits(place.control)) {
      if (std::ranges::binary_search(legal, exit.move) && honest.is_dead(exit.target))
        moves.push_back(exit.move);
    }
    if (!moves.empty())
      return {std::ranges::min(moves, {}, [&](Move move) { return honest.rise(move); })};

    const Forecast forecast = Foresight(honest, misere_).look(place);
    if (forecast.moves.empty())
      return {std::ranges::max(legal, {}, [&](Move move) { return honest.amount_taken(move); })};
    for (const Exit& exit : forecast.moves) moves.push_back(exit.move);
    if (forecast.kind != Forecast::Kind::choice) moves.resize(1);
    return moves;
  });
}

bool ForcedPlay::is_refuted(const Position& position, Move move) {
  return with_analysis([&](HonestGame& honest) {
    return std::ranges::count(honest.exits(honest.split(position).control), move, &Exit::move) == 0;
  });
}

std::optional<Position> ForcedPlay::dead_control(const Position& position) {
  return with_analysis([&](HonestGame& honest) {
    SplitPosition place = honest.split(position);
    std::ranges::fill(place.counters, 0);
    return honest.is_dead(place.control) ? std::optional(honest.join(place)) : std::nullopt;
  });
}

}  // namespace vecgame
