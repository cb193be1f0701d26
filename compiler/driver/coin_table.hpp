// A coin game as the `coins` subcommands read it and show it.
#pragma once

#include <string>
#include <vector>

#include "compiler/driver/command.hpp"
#include "runtime/coins/row.hpp"

namespace vecgame {

inline const Parameter coin_game_parameter{"GAME", "",
                                           "A name such as ruler, or a code such as 1-3C(5)"};
inline const Parameter origin_option{"--origin", "0|1",
                                     "The number of the first coin (default: 1)"};
inline const Parameter board_parameter{"BOARD", "", "The heads, as 3 5 8 or as HTTH", true};

// The library numbers coins from 1, and the user from the origin.
class CoinTable {
 public:
  CoinTable(const Arguments& arguments, std::string_view game);

  const coins::Rule& rule() const { return rule_; }
  int origin() const { return origin_; }
  const std::vector<coins::Value>& values() const { return values_; }

  // Finds the values of a row of this many coins.
  void lay(int width);

  using Row = coins::Row;
  Row parse_row(std::string_view text) const { return coins::parse_row(text, origin_); }

  coins::Coins shown(coins::Coins turned) const;
  std::string text(const coins::Coins& turned) const;

  void print_row(const coins::Coins& heads) const;
  void print_ladder(const coins::Coins& heads) const;
  void print_xor_table(const coins::Coins& heads) const;

 private:
  coins::Rule rule_;
  int origin_;
  std::vector<coins::Value> values_;
};

Command coins_play_command();

}  // namespace vecgame
