#include "runtime/engines/honest/honest_game.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace vecgame {
namespace {

// The compiler makes no shorter modulus, and no fewer answers in the upper half of the remainders.
constexpr std::size_t least_modulus_bits = 5;
constexpr std::size_t least_long_answers = 4;

}  // namespace

// Most answers of a residue game only lower the second coordinate, by amounts that are spread over
// all the remainders. So about half of those amounts are as long in binary as the greatest
// remainder, if the modulus is a power of two. The opening move raises that coordinate.
std::vector<std::int64_t> likely_moduli(const Game& game) {
  std::vector<std::int64_t> moduli;
  const auto raises = [](const Tuple& tuple) { return tuple[1] > 0; };
  if (game.dimension() < 2 || std::ranges::none_of(game.tuples(), raises)) return moduli;
  if (game.modulus) moduli.push_back(*game.modulus);
  std::array<std::size_t, 64> by_length{};
  for (const Tuple& tuple : game.tuples()) {
    if (tuple[1] < 0 && std::ranges::count(tuple, 0) + 1 == std::ssize(tuple))
      ++by_length[std::bit_width(static_cast<std::uint64_t>(-tuple[1]))];
  }
  for (std::size_t length = by_length.size() - 1; length >= least_modulus_bits; --length) {
    if (by_length[length] < std::max(least_long_answers, std::ranges::max(by_length) / 2)) continue;
    if (game.modulus != std::int64_t{1} << length) moduli.push_back(std::int64_t{1} << length);
    break;
  }
  return moduli;
}

std::unique_ptr<HonestGame> honest_by_remainders(const Game& game, const Budget& budget) {
  for (const std::int64_t modulus : likely_moduli(game)) {
    if (auto honest = honest_by_remainders(game, modulus, budget)) return honest;
  }
  return nullptr;
}

std::unique_ptr<HonestGame> find_honest_game(const Game& game, std::vector<std::size_t> counters,
                                             bool misere, const Budget& budget) {
  if (auto honest = misere ? nullptr : honest_by_remainders(game, budget)) return honest;
  return honest_by_coordinates(game, std::move(counters), misere, budget);
}

}  // namespace vecgame
