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

  explicit TableGuide(const Question& question) : Guide(question), memory_(question.budget) {}

  Engine engine() const override {
    return tables_.empty() ? Engine::proof : tables_.front().engine;
  }
  Outcome outcome(const Position& position) override;
  std::optional<Move> best_move(const Position& position) override;
  Outcome judge(const Position& position, Move move) override;
  Line best_line(const Position& start) override;

 private:
  void spend_on_line(double work);
  const Table* known_table(const Position& position) const;
  const Table* table_for(const Position& position);
  Table make_table(const Position& position);
  std::optional<std::vector<Range>> window_around(const Position& position, std::int64_t plies,
                                                  double most) const;

  Reservation memory_;
  std::uint64_t bytes_ = 0;
  std::deque<Table> tables_;
  std::optional<double> work_left_;  // for the line that is being followed
};

}  // namespace vecgame
