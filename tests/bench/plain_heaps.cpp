// Baselines for the heap games that a table filled in order does not suit. Each prints the number
// of losses.
//   plain_heaps cycles SIDE X Y X Y ...   two heaps, where no move (X, Y) raises their sum
//   plain_heaps queen SIDE X Y X Y ...    Wythoff's game, and moves that take from both heaps
//   plain_heaps subsets HEAPS MASK ...    heaps of one token; a move takes those in its mask
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

namespace {

using Numbers = std::vector<std::int64_t>;

// Works backwards from the ends, with a count of the moves that are still open at each position.
std::int64_t with_cycles(std::int64_t side, const Numbers& moves) {
  constexpr std::int8_t lost = 0;
  constexpr std::int8_t won = -1;
  const std::int64_t sums = 2 * side - 1;
  const auto exists = [&](std::int64_t x, std::int64_t y) {
    return x >= 0 && y >= 0 && x + y < sums;
  };
  std::vector<std::int8_t> open(sums * sums);
  std::vector<std::uint32_t> news;
  for (std::int64_t x = 0; x < sums; ++x) {
    for (std::int64_t y = 0; exists(x, y); ++y) {
      for (std::size_t i = 0; i < moves.size(); i += 2) {
        if (exists(x + moves[i], y + moves[i + 1])) ++open[x * sums + y];
      }
      if (open[x * sums + y] == lost) news.push_back(static_cast<std::uint32_t>(x << 16 | y));
    }
  }
  while (!news.empty()) {
    const std::int64_t x = news.back() >> 16;
    const std::int64_t y = news.back() & 0xffff;
    news.pop_back();
    for (std::size_t i = 0; i < moves.size(); i += 2) {
      const std::int64_t from_x = x - moves[i];
      const std::int64_t from_y = y - moves[i + 1];
      if (!exists(from_x, from_y)) continue;
      std::int8_t& from = open[from_x * sums + from_y];
      if (from <= lost) continue;
      from = open[x * sums + y] == lost ? won : static_cast<std::int8_t>(from - 1);
      if (from <= lost) news.push_back(static_cast<std::uint32_t>(from_x << 16 | from_y));
    }
  }
  std::int64_t losses = 0;
  for (std::int64_t x = 0; x < side; ++x)
    losses += std::count(&open[x * sums], &open[x * sums + side], lost);
  return losses;
}

// A row, a column or a diagonal has at most one loss, so each needs only a flag.
std::int64_t queen(std::int64_t side, const Numbers& moves) {
  std::vector<char> has_column(side);
  std::vector<char> has_diagonal(2 * side);
  Numbers loss_of(side, side);
  const auto is_won = [&](std::int64_t x, std::int64_t y) {
    if (has_column[y] != 0 || has_diagonal[side + y - x] != 0) return true;
    for (std::size_t i = 0; i < moves.size(); i += 2) {
      if (x + moves[i] >= 0 && loss_of[x + moves[i]] == y + moves[i + 1]) return true;
    }
    return false;
  };
  for (std::int64_t x = 0; x < side; ++x) {
    std::int64_t y = 0;
    while (y < side && is_won(x, y)) ++y;
    if (y == side) continue;
    loss_of[x] = y;
    has_column[y] = has_diagonal[side + y - x] = 1;
  }
  return side - std::ranges::count(loss_of, side);
}

std::int64_t subsets(std::int64_t heaps, const Numbers& masks) {
  std::vector<char> is_lost(std::size_t{1} << heaps);
  for (std::int64_t set = 0; set < std::ssize(is_lost); ++set) {
    is_lost[set] = static_cast<char>(std::ranges::none_of(masks, [&](std::int64_t mask) {
      return (set & mask) == mask && is_lost[set ^ mask] != 0;
    }));
  }
  return std::ranges::count(is_lost, 1);
}

}  // namespace

int main(int count, char** words) {
  const std::string kind = words[1];
  Numbers moves;
  for (int i = 3; i < count; ++i) moves.push_back(std::stoll(words[i]));
  const auto solve = kind == "cycles" ? with_cycles : kind == "queen" ? queen : subsets;
  std::cout << solve(std::stoll(words[2]), moves) << '\n';
}
