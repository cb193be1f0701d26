#include "runtime/search/search.hpp"

#include <algorithm>
#include <bit>

namespace vecgame {
namespace {

// Positions between two looks at the clock and the memory.
constexpr std::uint64_t stride = 256;

// A long search glances around its start once it has examined this many positions, and again at
// every eightfold. A glance is slow for its size, so it is kept to a small share.
constexpr std::uint64_t first_glance = 1 << 19;
constexpr std::uint64_t glance_share = 256;
constexpr std::uint64_t least_glance = 2048;

// A table this small is not worth tidying.
constexpr std::size_t least_aged_table = 1 << 14;

int bits_of(std::int64_t value) {
  return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value)));
}

}  // namespace

Search::Search(const MoveIndex& index, const Limits& limits, bool misere,
               const std::atomic<bool>* cancel)
    : index_(index),
      limits_(limits),
      misere_(misere),
      cancel_(cancel),
      is_endless_(!index.legal_moves(Position(game().dimension())).empty()),
      widths_(game().dimension(), 2) {
  for (const Tuple& tuple : game().tuples()) {
    for (std::size_t i = 0; i < tuple.size(); ++i) {
      widths_[i] = std::max(widths_[i], bits_of(std::abs(tuple[i])) + 1);
    }
  }
}

Outcome Search::known(const Position& position) {
  if (is_endless_) return Outcome::draw;
  const Outcome outcome = depth_first_ ? depth_first_->known(position) : Outcome::undecided;
  if (outcome != Outcome::undecided || !glanced_) return outcome;
  const auto number = glanced_->find(position);
  return number ? glanced_->nodes()[*number].outcome : Outcome::undecided;
}

Outcome Search::solve(const Position& position, std::uint64_t max_positions) {
  if (const Outcome outcome = known(position); outcome != Outcome::undecided) return outcome;
  if (is_too_large(position)) return give_up(Limit::number_size);
  max_positions = std::min(max_positions, limits_.max_positions);
  const std::size_t inherited = depth_first_ ? depth_first_->table_size() : 0;
  Outcome outcome = solve_within_memory(position, max_positions);
  if (outcome != Outcome::undecided) return outcome;
  if (limit_ == Limit::memory) {
    // If earlier inputs held a real share of the memory, this one deserves a try with all of it.
    const bool was_crowded = depth_first_ && inherited > depth_first_->table_size() / 16;
    depth_first_.reset();
    if (was_crowded) outcome = solve_within_memory(position, max_positions);
  }
  if (outcome != Outcome::undecided || limit_ == Limit::time || limit_ == Limit::interrupt) {
    return outcome;
  }
  return glance(position, std::min(max_positions / 16, least_glance));
}

// The fields of the packing are also the bound that keeps an endless branch from hiding the
// others. They widen at once up to about the size of the start, and beyond that only when all else
// has been tried.
Outcome Search::solve_within_memory(const Position& position, std::uint64_t max_positions) {
  const int bound_bits = std::min(bits_of(std::ranges::max(position)) + 2, max_coordinate_bits);
  const std::uint64_t work_before = work_.positions;
  std::uint64_t next_glance = first_glance;
  for (std::vector<Position> outside{position}; widen_for(outside);) {
    depth_first_->begin({position, bound_bits});
    Limit limit = Limit::none;
    Outcome outcome = Outcome::undecided;
    for (auto stop = DepthFirst::Stop::paused; stop == DepthFirst::Stop::paused;) {
      const std::uint64_t spent = work_.positions - work_before;
      limit = cancel_ != nullptr && *cancel_ ? Limit::interrupt : limits_.expired();
      if (spent >= max_positions) limit = Limit::positions;
      if (spent >= next_glance) {
        outcome = glance(position, next_glance / glance_share);
        next_glance *= 8;
      }
      if (limit != Limit::none || outcome != Outcome::undecided) break;
      stop = depth_first_->advance(std::min(stride, max_positions - spent), limits_.memory);
      if (stop == DepthFirst::Stop::out_of_memory) limit = Limit::memory;
    }
    outside = depth_first_->end();
    if (outcome == Outcome::undecided) outcome = depth_first_->known(position);
    if (outcome != Outcome::undecided) return outcome;
    if (limit != Limit::none) return give_up(limit);
    if (std::ranges::all_of(outside, is_too_large)) return give_up(Limit::number_size);
  }
  return give_up(Limit::position_size);
}

// Returns false if the wider keys are too large.
bool Search::widen_for(const std::vector<Position>& positions) {
  const std::vector<int> before = widths_;
  for (const Position& position : positions) {
    for (std::size_t i = 0; i < position.size(); ++i) {
      if (position[i] >> widths_[i] == 0) continue;
      const int wanted = std::max(bits_of(position[i]), before[i] + before[i] / 3 + 1);
      widths_[i] = std::min(wanted, max_coordinate_bits);
    }
  }
  if (depth_first_ && widths_ == before) return true;
  auto wider = DepthFirst::make(index_, Packing(widths_), misere_, work_);
  // The copy may have keys four times as long, and stands beside the original.
  if (wider && depth_first_ && depth_first_->bytes() < limits_.memory / 8) {
    depth_first_->copy_to(*wider);
  }
  depth_first_ = std::move(wider);
  return depth_first_ != nullptr;
}

// Breadth first, to find a short win that the order of moves put behind a huge branch.
Outcome Search::glance(const Position& position, std::uint64_t size) {
  const std::uint64_t bytes_a_position = 512 + 8 * game().dimension();
  PositionGraph graph =
      explore(index_, {position}, misere_, std::min(size, limits_.memory / 8 / bytes_a_position));
  graph.settle();
  const Outcome outcome = graph.nodes()[0].outcome;
  if (outcome != Outcome::undecided) glanced_.emplace(std::move(graph));
  return outcome;
}

Outcome Search::give_up(Limit limit) {
  limit_ = limit;
  return Outcome::undecided;
}

void Search::age() {
  if (++aging_.inputs < aging_.length) return;
  if (!depth_first_ || depth_first_->table_size() < least_aged_table) return;
  const std::uint64_t work = work_.positions - aging_.work_before;
  if (3 * work < depth_first_->table_size()) return;  // tidying would cost more than the search

  // A leap in the work suggests that what was dropped had to be found again. Once leaps outweigh
  // the rest, results are kept for longer.
  if (aging_.usual_work == 0 || work <= 2 * aging_.usual_work) {
    aging_.usual_work = work;
    aging_.credit += work / 2;
  } else if (work <= aging_.credit) {
    aging_.credit -= work;
  } else {
    aging_ = {.length = 4 * aging_.inputs};
  }
  aging_.inputs = 0;
  aging_.work_before = work_.positions;
  if (2 * depth_first_->bytes() <= limits_.memory) depth_first_->drop_stale();
}

}  // namespace vecgame
