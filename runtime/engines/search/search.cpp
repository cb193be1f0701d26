#include "runtime/engines/search/search.hpp"

#include <algorithm>
#include <bit>

namespace vecgame {
namespace {

// How many positions go between two checks of the clock and the memory. A position may cost a pass
// over the tuples, and a key for each. Both grow with k, so a tuple counts once for every 64
// coordinates.
std::uint64_t stride(const Game& game) {
  const std::uint64_t cost = (game.tuples().size() + 1) * ((game.dimension() + 63) / 64);
  return std::clamp<std::uint64_t>((1 << 18) / cost, 1, 256);
}

// A long search also tries breadth first from its start, once it has examined this many positions,
// and again at every eightfold. That is slow for its size, so it is kept to a small share.
constexpr std::uint64_t first_breadth_first = 1 << 19;
constexpr std::uint64_t breadth_first_share = 256;
constexpr std::uint64_t least_breadth_first = 2048;

// A result outlives this many inputs at the least, so that neighbours still share it.
constexpr std::uint64_t inputs_per_generation = 8;
// A table this small is not worth tidying.
constexpr std::size_t least_aged_table = 1 << 14;

// For the budget; see Budget::charge().
constexpr double work_per_searched_position = 80;
constexpr double work_per_ordered_move = 100;
constexpr double work_per_listed_move = 15;
constexpr std::size_t cached_table = 1 << 19;

int bits_of(std::int64_t value) {
  return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value)));
}

}  // namespace

Search::Search(const MoveIndex& index, const Budget& budget, bool misere)
    : index_(index),
      budget_(budget),
      memory_(budget),
      misere_(misere),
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
  if (outcome != Outcome::undecided || !neighbourhood_) return outcome;
  const auto number = neighbourhood_->find(position);
  return number ? neighbourhood_->nodes()[*number].outcome : Outcome::undecided;
}

Outcome Search::solve(const Position& position, std::uint64_t max_positions) {
  if (const Limit limit = budget_.expired(); limit != Limit::none) return give_up(limit);
  if (const Outcome outcome = known(position); outcome != Outcome::undecided) return outcome;
  if (is_too_large(position)) return give_up(Limit::number_size);
  max_positions = std::min(max_positions, budget_.max_positions());
  const std::size_t inherited = table_size();
  Outcome outcome = solve_within_memory(position, max_positions);
  if (outcome != Outcome::undecided) return outcome;
  if (limit_ == Limit::memory) {
    // If earlier inputs held a real share of the memory, this one deserves a try with all of it.
    const bool was_crowded = depth_first_ && inherited > depth_first_->table_size() / 16;
    depth_first_.reset();
    memory_.record(0);
    if (was_crowded) outcome = solve_within_memory(position, max_positions);
  }
  if (outcome != Outcome::undecided || limit_ == Limit::time || limit_ == Limit::interrupt) {
    return outcome;
  }
  return search_breadth_first(position, std::min(max_positions / 16, least_breadth_first));
}

// The fields of the packing are also the bound that keeps an endless branch from hiding the
// others. They widen at once up to about the size of the start, and beyond that only when all else
// has been tried.
Outcome Search::solve_within_memory(const Position& position, std::uint64_t max_positions) {
  const int bound_bits = std::min(bits_of(std::ranges::max(position)) + 2, max_coordinate_bits);
  const std::uint64_t work_before = work_.positions;
  std::uint64_t next_breadth_first = first_breadth_first;
  for (std::vector<Position> outside{position}; widen_for(outside);) {
    depth_first_->begin({position, bound_bits});
    Limit limit = Limit::none;
    Outcome outcome = Outcome::undecided;
    for (auto stop = DepthFirst::Stop::paused; stop == DepthFirst::Stop::paused;) {
      const std::uint64_t spent = work_.positions - work_before;
      limit = budget_.expired();
      if (spent >= max_positions) limit = Limit::positions;
      if (spent >= next_breadth_first) {
        outcome = search_breadth_first(position, next_breadth_first / breadth_first_share);
        next_breadth_first *= 8;
      }
      if (limit != Limit::none || outcome != Outcome::undecided) break;
      const Work before = work_;
      // The first positions are the slowest, since the order of their moves is not yet known.
      const std::uint64_t steps =
          std::min({stride(game()), max_positions - spent, 8 + work_.positions / 4});
      stop = depth_first_->advance(steps, memory_.ceiling());
      budget_.charge(work_since(before));
      memory_.record(depth_first_->bytes());
      if (stop == DepthFirst::Stop::out_of_memory) limit = Limit::memory;
    }
    outside = depth_first_->end();
    memory_.record(depth_first_->bytes());
    if (outcome == Outcome::undecided) outcome = depth_first_->known(position);
    if (outcome != Outcome::undecided) return outcome;
    if (limit != Limit::none) return give_up(limit);
    if (std::ranges::all_of(outside, is_too_large)) return give_up(Limit::number_size);
  }
  return give_up(Limit::position_size);
}

// A position costs more once the table has outgrown the cache.
double Search::work_since(const Work& before) const {
  const auto positions = static_cast<double>(work_.positions - before.positions);
  const auto moves = static_cast<double>(work_.moves - before.moves);
  const double slowness = table_size() > cached_table ? 2 : 1;
  const auto ordered = static_cast<double>(work_.ordered - before.ordered);
  const std::size_t index_words = game().dimension() * (game().tuples().size() / 64 + 8);
  return ordered * (work_per_ordered_move + static_cast<double>(index_words)) +
         slowness * (work_per_searched_position * positions + work_per_listed_move * moves);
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
  if (wider && depth_first_ && depth_first_->bytes() < memory_.ceiling() / 8) {
    depth_first_->copy_to(*wider);
  }
  depth_first_ = std::move(wider);
  return depth_first_ != nullptr;
}

// Finds a short win that the order of moves put behind a huge branch.
Outcome Search::search_breadth_first(const Position& position, std::uint64_t size) {
  PositionGraph graph = explore(index_, {position}, misere_, size, memory_.ceiling() / 8, budget_);
  graph.settle();
  const Outcome outcome = graph.nodes()[0].outcome;
  if (outcome != Outcome::undecided) neighbourhood_.emplace(std::move(graph));
  return outcome;
}

Outcome Search::give_up(Limit limit) {
  limit_ = limit;
  return Outcome::undecided;
}

// On cyclic.tuples up to 2,048, dropping old results is 3 times as quick as keeping everything, in
// a thirteenth of the memory. Where old results are wanted again, as in seven_state.vg, it costs up
// to twice the time.
void Search::age() {
  if (++inputs_since_drop_ < inputs_per_generation) return;
  if (!depth_first_ || depth_first_->table_size() < least_aged_table) return;
  // Tidying must not cost more than the search since the last time, and needs room for two tables.
  if (3 * (work_.positions - work_at_drop_) < depth_first_->table_size()) return;
  if (2 * depth_first_->bytes() > memory_.ceiling()) return;
  inputs_since_drop_ = 0;
  work_at_drop_ = work_.positions;
  depth_first_->drop_stale();
  memory_.record(depth_first_->bytes());
}

}  // namespace vecgame
