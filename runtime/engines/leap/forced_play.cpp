#include "runtime/engines/leap/forced_play.hpp"

#include <algorithm>

namespace vecgame {

// Starts the work again after each promotion. There are fewer of them than coordinates.
auto ForcedPlay::with_analysis(const auto& work) {
  while (true) {
    try {
      if (!analysis_) analysis_ = std::make_unique<Analysis>(game_, counters_, misere_, budget_);
      return work(analysis_->controls);
    } catch (const Promotion& promotion) {
      counters_.insert(counters_.end(), promotion.coordinates.begin(), promotion.coordinates.end());
      std::ranges::sort(counters_);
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
  return with_analysis([&](Controls& controls) -> End {
    if (recording != nullptr) {
      recording->play.moves.resize(moves);
      recording->play.repeats.resize(repeats);
    }
    const bool resumes = recording == nullptr && paused_ && paused_->start == start;
    const bool starts_odd = resumes && paused_->is_odd;
    SplitPosition place = controls.split(resumes ? paused_->reached : start);
    const Trace* trace = nullptr;
    Runner& runner = analysis_->runner;
    try {
      trace = runner.run(place, steps, recording);
    } catch (const OutOfReach& reach) {
      if (reach.obstacle().limit == Limit::time)
        paused_ = {start, controls.join(place), starts_odd != runner.is_odd()};
      throw;
    }
    const bool is_odd = starts_odd != runner.is_odd();
    if (trace == nullptr) return {controls.join(place), false, Outcome::draw};
    if (trace->kind == Forecast::Kind::choice)
      return {controls.join(place), is_odd, Outcome::undecided, trace->moves};
    return {controls.join(place), is_odd,
            trace->kind == Forecast::Kind::won ? Outcome::win : Outcome::loss};
  });
}

std::vector<Move> ForcedPlay::best_moves(const Position& position, const std::vector<Move>& legal) {
  return with_analysis([&](Controls& controls) -> std::vector<Move> {
    const SplitPosition place = controls.split(position);
    // Against a dead control, the winner makes progress by keeping the input low.
    std::vector<Move> moves;
    for (const auto [move, target] : controls.exits(place.control)) {
      if (std::ranges::binary_search(legal, move) && controls.is_dead(target))
        moves.push_back(move);
    }
    if (!moves.empty())
      return {std::ranges::min(moves, {}, [&](Move move) { return game_.tuples()[move][0]; })};

    const Forecast forecast = Foresight(controls).look(place);
    if (forecast.moves.empty())
      return {std::ranges::max(legal, {}, [&](Move move) { return controls.amount_taken(move); })};
    for (const Controls::Exit exit : forecast.moves) moves.push_back(exit.move);
    if (forecast.kind != Forecast::Kind::choice) moves.resize(1);
    return moves;
  });
}

bool ForcedPlay::is_refuted(const Position& position, Move move) {
  return with_analysis([&](Controls& controls) {
    return std::ranges::count(controls.exits(controls.split(position).control), move,
                              &Controls::Exit::move) == 0;
  });
}

std::optional<Position> ForcedPlay::dead_control(const Position& position) {
  return with_analysis([&](Controls& controls) {
    SplitPosition place = controls.split(position);
    std::ranges::fill(place.counters, 0);
    return controls.is_dead(place.control) ? std::optional(controls.join(place)) : std::nullopt;
  });
}

}  // namespace vecgame
