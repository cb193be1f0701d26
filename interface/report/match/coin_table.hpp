// A coin game as a person sees it.
#pragma once

#include <string>
#include <vector>

#include "interface/report/output/output.hpp"
#include "runtime/tools/coins/row.hpp"

namespace vecgame {

// The library numbers coins from 1, and the user from the origin.
class CoinTable {
 public:
  CoinTable(std::string_view game, int origin) : rule_(coins::parse_rule(game)), origin_(origin) {}

  const coins::Rule& rule() const { return rule_; }
  int origin() const { return origin_; }
  const std::vector<coins::Value>& values() const { return values_; }

  // Finds the values of a row of this many coins.
  void lay(int width);

  using Row = coins::Row;
  Row parse_row(std::string_view text) const { return coins::parse_row(text, origin_); }

  coins::Coins shown(coins::Coins turned) const;
  std::string text(const coins::Coins& turned) const;

  void print_rule(const Output& output) const;
  void print_row(const Output& output, const coins::Coins& heads) const;
  void print_ladder(const Output& output, const coins::Coins& heads) const;
  void print_xor_table(const Output& output, const coins::Coins& heads) const;

 private:
  coins::Rule rule_;
  int origin_;
  std::vector<coins::Value> values_;
};

// The values that were laid.
void report_coin_values(const Output& output, const CoinTable& table);

// Who wins a board within the row that was laid, and how.
void report_coin_board(const Output& output, const CoinTable& table, const coins::Coins& heads);

// Checks the theory on every board of the row that was laid.
Status report_coin_audit(const Output& output, const CoinTable& table);

}  // namespace vecgame
