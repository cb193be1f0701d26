// The positions of a box, decided one after another by whichever engine is at work.
#pragma once

#include <cstdint>
#include <functional>

#include <vecgame/solve.hpp>

#include "runtime/game/box.hpp"

namespace vecgame {

// Takes each position in turn with its outcome. Returns whether to go on.
using OutcomeSink = std::function<bool(const Position&, Outcome)>;

class OutcomeStream {
 public:
  OutcomeStream(const Box& box, const SolveOptions& options, const OutcomeSink& sink)
      : box_(box), options_(options), sink_(sink), position_(box.at(0)) {}

  const Box& box() const { return box_; }
  const SolveOptions& options() const { return options_; }

  // The next position to decide.
  const Position& position() const { return position_; }
  std::uint64_t index() const { return index_; }
  bool is_over() const { return is_stopped_ || index_ == box_.size(); }

  // `limit` is the reason if the outcome is undecided. The clock or an interrupt ends the stream.
  void put(Outcome outcome, Engine engine, Limit limit) {
    if (outcome == Outcome::undecided) {
      if (effort.limit == Limit::none) effort.limit = limit;
      latest_limit = limit;
      is_stopped_ = limit == Limit::time || limit == Limit::interrupt;
    }
    swept_ += engine == Engine::sweep ? 1 : 0;
    is_stopped_ = !sink_(position_, outcome) || is_stopped_;
    effort.engine = 2 * swept_ > ++index_ ? Engine::sweep : Engine::search;
    box_.advance(position_);
    if (options_.progress) options_.progress(index_, box_.size());
  }

  Effort effort;
  Limit latest_limit = Limit::none;

 private:
  const Box& box_;
  const SolveOptions& options_;
  const OutcomeSink& sink_;
  Position position_;
  std::uint64_t index_ = 0;
  std::uint64_t swept_ = 0;
  bool is_stopped_ = false;
};

}  // namespace vecgame
