#include "interface/match/coin_board.hpp"

#include <algorithm>
#include <random>

#include <vecgame/coins.hpp>

namespace vecgame {

bool CoinBoard::begin_turn(bool is_yours) {
  output_.write("\n");
  table_.print_row(output_, heads());
  if (shows_values_ && !heads().empty()) {
    output_.write("\n");
    table_.print_ladder(output_, heads());
    output_.write("\n");
    table_.print_xor_table(output_, heads());
  }
  if (!coins::legal_moves(table_.rule(), heads(), 1).moves.empty()) return true;
  review_.result = is_yours ? Outcome::loss : Outcome::win;
  output_.write(is_yours ? "You have no move. The solver wins.\n"
                         : "The solver has no move. You win.\n");
  return false;
}

bool CoinBoard::play(const std::string& answer) try {
  const coins::Coins turned = coins::parse_row(answer, table_.origin()).heads;
  if (turned.empty()) throw Error("name the coins to turn");
  if (!table_.rule().allows(turned)) throw Error("a move turns over " + table_.rule_text());
  if (!std::ranges::binary_search(heads(), turned.back()))
    throw Error(fmt::format("the highest coin that you turn must be a head, and coin {} is a tail",
                            table_.text({turned.back()})));
  turn(turned, true);
  return true;
} catch (const Error& error) {
  output_.print("Not a move: {}.\n", error.what());
  return false;
}

void CoinBoard::play_best() {
  const coins::Coins turned = best_move();
  output_.print("The solver turns {}.\n", table_.text(turned));
  turn(turned, false);
}

void CoinBoard::turn(const coins::Coins& turned, bool is_yours) {
  rows_.push_back(coins::after(heads(), turned));
  review_.moves.push_back({is_yours, table_.text(turned)});
}

void CoinBoard::take_back() {
  rows_.pop_back();
  review_.moves.pop_back();
}

void CoinBoard::hint() {
  output_.print("{}\n", is_lost() ? "Every move loses." : "Turn " + table_.text(best_move()) + ".");
}

bool CoinBoard::is_lost() const {
  return coins::xor_of(heads(), table_.values()) == 0;
}

coins::Coins CoinBoard::best_move() const {
  const auto list = is_lost() ? coins::legal_moves(table_.rule(), heads(), 1)
                              : coins::winning_moves(table_.rule(), heads(), table_.values(), 1);
  if (list.moves.empty()) throw Error("the winning move is too costly to find on so wide a board");
  return list.moves[0];
}

coins::Row random_row(int width, std::uint64_t seed) {
  coins::Row row{{}, width};
  for (std::mt19937_64 random(seed); row.heads.empty();) {
    for (int coin = 1; coin <= width; ++coin) {
      if (random() % 2 == 0) row.heads.push_back(coin);
    }
  }
  return row;
}

}  // namespace vecgame
