#pragma once

#include <string>
#include <vector>

#include "interface/match/match.hpp"
#include "interface/report/coins/coin_table.hpp"
#include "interface/report/output/words.hpp"

namespace vecgame {

inline constexpr int max_played_width = 200;

struct CoinPreset {
  std::string game;
  coins::Row row;
};

inline const Choices<std::optional<CoinPreset>> coin_presets{
    {"twin-ones", CoinPreset{"ruler", {{1, 3}, 8}}},
    {"one-coin", CoinPreset{"ruler", {{6}, 8}}},
    {"already-lost", CoinPreset{"mock-turtles", {{1, 2, 3, 4}, 8}}}};

// A row of coins, whose moves are named by the coins that they turn.
class CoinBoard final : public Board {
 public:
  // The coins' values and their XOR give the game away, so they may be hidden.
  CoinBoard(const Output& output, const CoinTable& table, coins::Coins heads, bool shows_values)
      : output_(output), table_(table), shows_values_(shows_values), rows_{std::move(heads)} {}

  bool begin_turn(bool is_yours) override;
  std::string move_form() const override { return "the coins to turn"; }
  bool play(const std::string& answer) override;
  void play_best() override;
  void hint() override;
  void take_back() override;

  const std::vector<coins::Coins>& rows() const { return rows_; }
  const coins::Coins& heads() const { return rows_.back(); }
  bool is_lost() const;
  coins::Coins best_move() const;

 private:
  void turn(const coins::Coins& turned, bool is_yours);

  const Output& output_;
  const CoinTable& table_;
  bool shows_values_;
  std::vector<coins::Coins> rows_;  // the heads after each ply so far
};

// A row of this width with at least one head.
coins::Row random_row(int width, std::uint64_t seed);

}  // namespace vecgame
