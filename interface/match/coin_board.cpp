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
  output_.write(is_yours ? "You have no move. The machine wins.\n"
                         : "The machine has no move. You win.\n");
  return false;
}

bool CoinBoard::play(const std::string& answer) try {
  const coins::Coins turned = coins::parse_row(answer, table_.origin()).heads;
  if (turned.empty()) throw Error("name the coins to turn");
  if (!std::ranges::binary_search(heads(), turned.back()))
    throw Error("the rightmost coin must be a head");
  if (!table_.rule().allows(turned)) throw Error("this game does not allow that set");
  rows_.push_back(coins::after(heads(), turned));
  return true;
} catch (const Error& error) {
  output_.print("Not a move: {}.\n", error.what());
  return false;
}

void CoinBoard::play_best() {
  const coins::Coins turned = best_move();
  output_.print("The machine turns {}.\n", table_.text(turned));
  rows_.push_back(coins::after(heads(), turned));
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
