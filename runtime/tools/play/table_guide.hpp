// The guide for positions that only a sweep or a proof can reach. It looks the options up.
#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "runtime/tools/play/guide.hpp"

namespace vecgame {

class TableGuide final : public Guide {
 public:
  // What a table says of a position.
  struct Entry {
    Outcome outcome = Outcome::undecided;
    // A winner who always moves to the lost option of least rank is sure to end the game.
    BigInt rank;
  };

  struct Table {
    Engine engine;
    double work_per_entry;
    std::function<Entry(const Position&)> at;
    // Whether it decides the position, and all the options that best play needs there.
    std::function<bool(const Position&)> serves;
  };

  explicit TableGuide(Question question)
      : question_(std::move(question)), index_(question_.game), memory_(question_.budget) {}

  Engine engine() const override {
    return tables_.empty() ? Engine::proof : tables_.front().engine;
  }
  const MoveIndex& index() const override { return index_; }
  bool is_misere() const override { return question_.misere; }
  Outcome outcome(const Position& position) override;
  std::optional<Move> best_move(const Position& position) override;
  Outcome judge(const Position& position, Move move) override;
  Line best_line(const Position& start) override;
  Limit limit() const override { return limit_; }

 private:
  void spend_on_line(double work);
  const Table* known_table(const Position& position) const;
  const Table* table_for(const Position& position);
  Table make_table(const Position& position);
  std::optional<std::vector<Range>> window_around(const Position& position, std::int64_t plies,
                                                  double most) const;

  Question question_;
  MoveIndex index_;
  Reservation memory_;
  std::uint64_t bytes_ = 0;
  std::deque<Table> tables_;
  std::optional<double> work_left_;  // for the line that is being followed
  Limit limit_ = Limit::none;
};

}  // namespace vecgame
