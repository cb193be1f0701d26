// A match, played again from its start at each request. The solver has no chance in it, so the
// person's moves name the whole of it.
#pragma once

#include <string>
#include <vector>

#include "interface/match/match.hpp"
#include "interface/playground/exchange.hpp"

namespace vecgame::playground {

class Replay {
 public:
  explicit Replay(const Exchange& exchange);
  Replay(const Replay&) = delete;

  // For the board.
  const Output& output() const { return output_; }

  // Plays up to the first answer that is no move, and then gives the hint if one is wanted.
  void run(Board& board);

  bool has_ended() const { return ending_.has_value(); }
  bool has_hint() const { return has_hint_; }
  bool is_yours(std::size_t ply) const { return (ply % 2 == 0) == you_start_; }

  // The members that every kind of match has. `plies` has the words for each.
  JsonObject turn(const std::vector<std::string>& plies, bool misere) const;
  Status status() const { return ending_.value_or(Status::done); }

 private:
  const Exchange& exchange_;
  bool you_start_;
  Output output_;
  std::string last_words_;  // of the board: a refusal, a hint and an ending each come last
  std::size_t accepted_ = 0;
  bool has_refusal_ = false;
  bool has_hint_ = false;
  std::optional<Status> ending_;
};

}  // namespace vecgame::playground
