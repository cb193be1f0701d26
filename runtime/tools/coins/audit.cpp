#include <algorithm>
#include <bit>

#include <fmt/format.h>
#include <vecgame/coins.hpp>

namespace vecgame::coins {
namespace {

constexpr std::uint64_t max_moves = 3'000'000'000;

// Coin k is bit k - 1.
using Board = std::uint32_t;

Coins heads_of(Board board) {
  Coins heads;
  for (; board != 0; board &= board - 1) heads.push_back(std::countr_zero(board) + 1);
  return heads;
}

Board board_of(const Coins& heads) {
  Board board = 0;
  for (const int coin : heads) board |= Board{1} << (coin - 1);
  return board;
}

}  // namespace

std::uint64_t count_rising_moves(const std::vector<std::vector<Coins>>& moves) {
  const Board boards = Board{1} << (moves.size() - 1);
  std::uint64_t count = 0;
  for (int coin = 1; coin < std::ssize(moves); ++coin) {
    const Board head = board_of({coin});
    for (const Coins& move : moves[coin]) {
      const Board turned = board_of(move);
      for (Board before = head; before < boards; before = (before + 1) | head) {
        count += (before ^ turned) >= before ? 1 : 0;
      }
    }
  }
  return count;
}

Audit audit(const Rule& rule, const std::vector<Value>& values) {
  Audit result{.boards = std::uint64_t{1} << (values.size() - 1)};
  std::vector<Board> turnable;
  for (Board set = 1; set < result.boards; ++set) {
    if (rule.allows(heads_of(set))) turnable.push_back(set);
  }
  if (turnable.size() * result.boards / 2 > max_moves) {
    throw Error(fmt::format("at this width the boards have more than {} moves, which is the limit",
                            max_moves));
  }

  std::vector<Board> nim_values(result.boards);
  std::vector<Board> reached_from(result.boards + 1, ~Board{0});  // by nim-value
  for (Board board = 0; board < result.boards; ++board) {
    for (const Board turned : turnable) {
      if ((board & std::bit_floor(turned)) == 0) continue;
      ++result.moves;
      reached_from[nim_values[board ^ turned]] = board;
    }
    while (reached_from[nim_values[board]] == board) ++nim_values[board];
    result.winning_boards += nim_values[board] != 0 ? 1 : 0;
    result.wrong_boards += nim_values[board] != xor_of(heads_of(board), values) ? 1 : 0;
  }

  // The moves above lower the number by their definition. Those that play offers might not.
  std::vector<std::vector<Coins>> offered(values.size());
  for (int coin = 1; coin < std::ssize(values); ++coin) {
    offered[coin] = legal_moves(rule, {coin}, result.boards).moves;
  }
  result.rising_moves = count_rising_moves(offered);

  for (const NamedRule& named : named_rules()) {
    if (named.closed_form == nullptr || parse_rule(named.code) != rule) continue;
    result.has_closed_form = true;
    for (Value coin = 1; coin < values.size(); ++coin)
      result.wrong_values += values[coin] != named.closed_form(coin) ? 1 : 0;
  }
  return result;
}

}  // namespace vecgame::coins
