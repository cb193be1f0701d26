// The guide for any game, by the search.
#pragma once

#include <cstdint>
#include <optional>

#include "runtime/engines/search/search.hpp"
#include "runtime/engines/search/strategy.hpp"
#include "runtime/tools/play/guide.hpp"

namespace vecgame {

class SearchGuide final : public Guide {
 public:
  SearchGuide(const Question& question, Loser loser);

  Engine engine() const override { return Engine::search; }
  Outcome outcome(const Position& position) override;
  std::optional<Move> best_move(const Position& position) override;
  Outcome judge(const Position& position, Move move) override;

 private:
  std::optional<Move> drawing_move(const Position& position);

  Search search_;
  Strategy strategy_;
  std::uint64_t side_budget_;
};

}  // namespace vecgame
