// A coin game as a person sees it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <vecgame/coins.hpp>

#include "interface/report/output/output.hpp"

namespace vecgame {

// The library numbers coins from 1, and the user from the origin.
class CoinTable {
 public:
  // `values` are those of the whole row, unless `obstacle` has a limit.
  CoinTable(coins::Rule rule, int origin, std::vector<coins::Value> values, Obstacle obstacle = {})
      : rule_(std::move(rule)),
        origin_(origin),
        values_(std::move(values)),
        obstacle_(std::move(obstacle)) {}

  const coins::Rule& rule() const { return rule_; }
  int origin() const { return origin_; }
  const std::vector<coins::Value>& values() const { return values_; }
  // If the values end early: where, and why.
  std::optional<Obstacle> obstacle() const;

  coins::Coins shown(coins::Coins turned) const;
  std::string text(const coins::Coins& turned) const;

  // "one or two coins"
  std::string rule_text() const;

  void print_rule(const Output& output) const;
  void print_row(const Output& output, const coins::Coins& heads) const;
  void print_ladder(const Output& output, const coins::Coins& heads) const;
  void print_xor_table(const Output& output, const coins::Coins& heads) const;

 private:
  coins::Rule rule_;
  int origin_;
  std::vector<coins::Value> values_;
  Obstacle obstacle_;
};

Status report_coin_values(const Output& output, const CoinTable& table);

// For a board that goes past the table's values: those of the heads that it has.
Status report_undecided_board(const Output& output, const CoinTable& table,
                              const coins::Coins& heads);

// A board's list of winning moves is cut off here.
inline constexpr std::size_t most_winning_turns = 100'000;

// Who wins a board, and how.
void report_coin_board(const Output& output, const CoinTable& table, const coins::Coins& heads,
                       coins::MoveList winning);

Status report_coin_audit(const Output& output, const coins::Audit& audit);

}  // namespace vecgame
