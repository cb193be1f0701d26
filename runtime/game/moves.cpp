#include "runtime/game/moves.hpp"

#include <algorithm>
#include <bit>

namespace vecgame {
namespace {

// Keeps the index no larger than four times the tuples themselves.
constexpr std::size_t max_thresholds = 256;
// Of more needs than this only a sample is sorted, and it gives fewer thresholds.
constexpr std::size_t max_sorted_needs = 1 << 15;
constexpr std::size_t sampled_needs = 32;

}  // namespace

bool is_legal(const Position& position, const Tuple& tuple) {
  return std::ranges::equal(position, tuple, [](auto have, auto add) { return have + add >= 0; });
}

bool is_too_large(const Position& position) {
  return std::ranges::max(position) >> max_coordinate_bits != 0;
}

Position after(Position position, const Tuple& tuple) {
  for (std::size_t i = 0; i < position.size(); ++i) position[i] += tuple[i];
  return position;
}

MoveIndex::MoveIndex(const Game& game) : game_(game), words_((game.tuples().size() + 63) / 64) {
  const std::vector<Tuple>& tuples = game.tuples();
  for (std::size_t coordinate = 0; coordinate < game.dimension(); ++coordinate) {
    std::vector<std::int64_t> needs{0};
    std::int64_t& gain = greatest_gains_.emplace_back();
    for (const Tuple& tuple : tuples) {
      gain = std::max(gain, tuple[coordinate]);
      if (tuple[coordinate] < 0) needs.push_back(-tuple[coordinate]);
    }
    greatest_needs_.push_back(std::ranges::max(needs));
    if (needs.size() > max_sorted_needs) {
      for (std::size_t i = 1; i < sampled_needs; ++i)
        needs[i] = needs[needs.size() / sampled_needs * i + i];
      needs.resize(sampled_needs);
      is_coarse_ = true;
    }
    std::ranges::sort(needs);
    needs.erase(std::unique(needs.begin(), needs.end()), needs.end());
    if (needs.size() == 1) continue;

    Column& column = columns_.emplace_back(Column{coordinate});
    const std::size_t stride = (needs.size() + max_thresholds - 1) / max_thresholds;
    is_coarse_ = is_coarse_ || stride > 1;
    for (std::size_t i = 0; i < needs.size(); i += stride) column.thresholds.push_back(needs[i]);
    column.sets.resize(column.thresholds.size() * words_);
    for (Move move = 0; move < tuples.size(); ++move) {
      const std::int64_t need = std::max<std::int64_t>(0, -tuples[move][coordinate]);
      const auto set =
          std::ranges::upper_bound(column.thresholds, need) - column.thresholds.begin();
      column.sets[(set - 1) * words_ + move / 64] |= std::uint64_t{1} << (move % 64);
    }
    for (std::size_t i = words_; i < column.sets.size(); ++i) {
      column.sets[i] |= column.sets[i - words_];
    }
  }
}

std::vector<std::uint64_t> MoveIndex::candidates(const Position& position) const {
  std::vector<std::uint64_t> bits(words_, ~std::uint64_t{0});
  if (words_ > 0) bits.back() >>= 64 * words_ - game_.tuples().size();
  for (const auto& [coordinate, thresholds, sets] : columns_) {
    const auto above = std::ranges::upper_bound(thresholds, position[coordinate]);
    const std::uint64_t* set = &sets[(above - thresholds.begin() - 1) * words_];
    for (std::size_t word = 0; word < words_; ++word) bits[word] &= set[word];
  }
  return bits;
}

std::size_t MoveIndex::estimate_moves(const Position& position) const {
  std::size_t count = 0;
  for (const std::uint64_t word : candidates(position)) count += std::popcount(word);
  return count;
}

std::vector<Move> MoveIndex::legal_moves(const Position& position) const {
  const std::vector<std::uint64_t> words = candidates(position);
  std::vector<Move> moves;
  for (std::size_t word = 0; word < words_; ++word) {
    for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1) {
      const auto move = static_cast<Move>(word * 64 + std::countr_zero(bits));
      if (!is_coarse_ || is_legal(position, game_.tuples()[move])) moves.push_back(move);
    }
  }
  return moves;
}

}  // namespace vecgame
