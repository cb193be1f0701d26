#include "runtime/game/moves.hpp"

#include <algorithm>
#include <bit>

namespace vecgame {
namespace {

// Keeps the index no larger than four times the tuples themselves.
constexpr std::size_t max_thresholds = 256;
// A coordinate that more tuples than this take from gets its thresholds from a sample of them.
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
    std::int64_t gain = 0;
    std::int64_t most = 0;
    std::size_t count = 0;
    std::vector<std::int64_t> needs{0};
    for (const Tuple& tuple : tuples) {
      gain = std::max(gain, tuple[coordinate]);
      most = std::max(most, -tuple[coordinate]);
      count += tuple[coordinate] < 0 ? 1 : 0;
    }
    greatest_gains_.push_back(gain);
    greatest_needs_.push_back(most);
    const std::size_t gap = count > max_sorted_needs ? (count / sampled_needs) | 1 : 1;
    is_coarse_ = is_coarse_ || gap > 1;
    for (std::size_t move = 0; move < tuples.size(); move += gap) {
      if (tuples[move][coordinate] < 0) needs.push_back(-tuples[move][coordinate]);
    }
    std::ranges::sort(needs);
    needs.erase(std::unique(needs.begin(), needs.end()), needs.end());
    if (needs.size() == 1) continue;

    Column& column = columns_.emplace_back(Column{coordinate});
    const std::size_t stride = (needs.size() + max_thresholds - 1) / max_thresholds;
    is_coarse_ = is_coarse_ || stride > 1;
    for (std::size_t i = 0; i < needs.size(); i += stride) column.thresholds.push_back(needs[i]);
    column.sets.resize(column.thresholds.size() * words_);
    const std::vector<std::int64_t>& starts = column.thresholds;
    std::size_t above = 1;  // the next tuple of a family is mostly in the same set
    for (Move move = 0; move < tuples.size(); ++move) {
      const std::int64_t need = std::max<std::int64_t>(0, -tuples[move][coordinate]);
      if (need < starts[above - 1] || (above < starts.size() && need >= starts[above]))
        above = std::ranges::upper_bound(starts, need) - starts.begin();
      column.sets[(above - 1) * words_ + move / 64] |= std::uint64_t{1} << (move % 64);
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
