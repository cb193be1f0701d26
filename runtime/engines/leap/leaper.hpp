// The engine for games whose moves are mostly forced. It branches only at real choices, and leaps
// from each to the next.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "runtime/engines/leap/forced_play.hpp"
#include "runtime/game/values.hpp"

namespace vecgame {

// Leaps take no memory, so without a limit on steps endless play could go on for ever.
inline constexpr std::uint64_t default_leap_steps = 1'000'000'000;

class Leaper {
 public:
  Leaper(const Game& game, bool misere, const Budget& budget,
         std::vector<std::size_t> counters = {0});

  // What is learnt serves later calls. `max_steps` may tighten the limit for this one.
  Outcome solve(const Position& position, std::uint64_t max_steps = ~std::uint64_t{0});

  // The best of the options at a real choice. By such moves a winner never goes round in circles.
  // Throws OutOfReach.
  Move choose(const Position& position, const std::vector<Move>& options);

  // Why the latest undecided answer was undecided.
  Limit limit() const { return limit_; }

  // To be called between the inputs of a long range. Drops the choices if they have become many.
  void age();

  ForcedPlay& forced_play() { return forced_; }
  Steps fresh_steps() const;

  // What the latest call spent.
  const Steps& steps() const { return steps_; }
  std::uint64_t branches() const { return branches_; }

 private:
  struct Choice;

  struct Branch {
    Choice* from;
    Move move;
    Outcome outcome = Outcome::undecided;  // for the player who takes it
    Choice* to = nullptr;                  // where its forced play ends, if at a choice
    bool is_odd = false;                   // the number of plies after the move
    bool is_followed = false;
  };

  struct Choice {
    Position position;
    std::vector<Branch> branches;
    std::vector<Branch*> incoming;
    std::size_t unlost_branches = 0;
    Outcome outcome = Outcome::undecided;
    Move best = 0;            // the branch that settled it
    std::uint64_t round = 0;  // in which it was last queued
  };

  Choice& choice_at(const Position& position, const std::vector<Move>& options);
  void follow(Branch& branch);
  void settle(Branch& branch, Outcome outcome);
  Outcome search(Choice& root);
  void forget();

  const Game& game_;
  Budget budget_;
  Reservation memory_;
  std::uint64_t bytes_ = 0;
  ForcedPlay forced_;
  std::deque<Choice> choices_;
  boost::unordered_flat_map<Values, Choice*, SameValues, SameValues> by_position_;
  std::uint64_t round_ = 0;
  Steps steps_;
  std::uint64_t branches_ = 0;
  Limit limit_ = Limit::none;
};

}  // namespace vecgame
