// The guide for any game, by the search.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/engines/search/search.hpp"
#include "runtime/engines/search/strategy.hpp"
#include "runtime/tools/play/guide.hpp"

namespace vecgame {

class Advisor final : public Guide {
 public:
  Advisor(const Game& game, const Budget& budget, bool misere, Loser loser = Loser::tries_anything);

  Engine engine() const override { return Engine::search; }
  const MoveIndex& index() const override { return index_; }
  bool is_misere() const override { return search_.is_misere(); }
  Outcome outcome(const Position& position) override;
  std::optional<Move> best_move(const Position& position) override;
  Outcome judge(const Position& position, Move move) override;
  Line best_line(const Position& start) override;
  Limit limit() const override { return limit_; }

 private:
  std::optional<Move> drawing_move(const Position& position);

  MoveIndex index_;
  Search search_;
  Strategy strategy_;
  std::uint64_t side_budget_;
  Limit limit_ = Limit::none;
};

}  // namespace vecgame
