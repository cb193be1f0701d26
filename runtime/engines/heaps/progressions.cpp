#include "runtime/engines/heaps/progressions.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <boost/unordered/unordered_flat_set.hpp>

namespace vecgame {
namespace {

// The terms of a progression grow, so each round tries the smallest tuples that are left as first
// terms. The second term must be one of the next few.
constexpr std::ptrdiff_t first_terms_per_round = 1024;
constexpr std::size_t second_terms = 48;

struct HeapMove {
  const Tuple* tuple;
  double size;
  bool is_term = false;
};

// Lets a set of moves be searched for a tuple.
struct ByTuple {
  using is_transparent = void;  // NOLINT(readability-identifier-naming)

  static const Tuple* tuple_of(const Tuple* tuple) { return tuple; }
  static const Tuple* tuple_of(const HeapMove* move) { return move->tuple; }
  std::size_t operator()(const auto* key) const { return boost::hash<Tuple>()(*tuple_of(key)); }
  bool operator()(const auto* one, const auto* other) const {
    return *tuple_of(one) == *tuple_of(other);
  }
};

class ProgressionFinder {
 public:
  ProgressionFinder(std::vector<HeapMove>& moves, const Position& reach, const Budget& budget)
      : reach_(reach), budget_(budget), moves_(moves.size()) {
    for (HeapMove& move : moves) {
      if (left_.size() % 4096 == 0) budget.check();
      left_.push_back(&move);
      moves_.insert(&move);
    }
  }

  // Returns whether it added any.
  bool add_round(std::vector<Progression>& found) {
    std::erase_if(left_, [](const HeapMove* move) { return move->is_term; });
    const auto end = left_.begin() + std::min(std::ssize(left_), first_terms_per_round);
    std::ranges::partial_sort(left_, end, {},
                              [](const HeapMove* move) { return std::pair(move->size, move); });
    const std::size_t known = found.size();
    for (auto first = left_.begin(); first != end; ++first) {
      if ((*first)->is_term) continue;
      budget_.check();
      std::vector<HeapMove*> longest;
      std::size_t tried = 0;
      // A later term of the longest progression would give only part of it, as a second term.
      std::size_t next_term = 0;
      for (auto second = first + 1; second != end && tried < second_terms; ++second) {
        if ((*second)->is_term) continue;
        ++tried;
        if (next_term < longest.size() && longest[next_term] == *second) {
          ++next_term;
          continue;
        }
        follow(*first, *second);
        if (terms_.size() <= longest.size()) continue;
        longest.swap(terms_);
        next_term = 2;
      }
      if (std::ssize(longest) >= shortest_progression) found.push_back(take(longest));
    }
    return found.size() > known;
  }

 private:
  // Sets `terms_`. It stays empty if some entry would shrink or change its sign.
  void follow(HeapMove* first, HeapMove* second) {
    terms_.clear();
    const Tuple& from = *first->tuple;
    const Tuple& to = *second->tuple;
    for (std::size_t i = 0; i < from.size(); ++i) {
      if ((from[i] < 0 && to[i] > from[i]) || (from[i] > 0 && to[i] < from[i])) return;
    }
    terms_.assign({first, second});
    for (next_ = to;;) {
      for (std::size_t i = 0; i < from.size(); ++i) next_[i] += to[i] - from[i];
      const auto found = moves_.find(&next_);
      if (found == moves_.end()) return;
      terms_.push_back(*found);
    }
  }

  Progression take(const std::vector<HeapMove*>& terms) const {
    for (HeapMove* term : terms) term->is_term = true;
    Progression found{*terms[0]->tuple, *terms[1]->tuple, std::ssize(terms), false};
    for (std::size_t heap = 0; heap < reach_.size(); ++heap) {
      found.step[heap] -= found.first[heap];
      found.is_open = found.is_open || found.entry(found.count, heap) < -reach_[heap];
    }
    return found;
  }

  const Position& reach_;
  const Budget& budget_;
  boost::unordered_flat_set<HeapMove*, ByTuple, ByTuple> moves_;
  std::vector<HeapMove*> left_;
  std::vector<HeapMove*> terms_;
  Tuple next_;
};

}  // namespace

HeapMoves find_progressions(const std::vector<Tuple>& tuples, const Position& reach,
                            const Budget& budget) {
  std::vector<HeapMove> moves;
  moves.reserve(tuples.size());
  for (const Tuple& tuple : tuples) {
    const auto fits = [](std::int64_t entry, std::int64_t most) { return std::abs(entry) <= most; };
    if (!std::ranges::equal(tuple, reach, fits)) continue;
    moves.push_back({&tuple, 0});
    for (const std::int64_t entry : tuple)
      moves.back().size += std::abs(static_cast<double>(entry));
  }
  HeapMoves found{.count = moves.size()};
  if (std::ssize(moves) >= shortest_progression) {
    ProgressionFinder finder(moves, reach, budget);
    while (finder.add_round(found.progressions)) budget.check();
  }
  for (const HeapMove& move : moves) {
    if (!move.is_term) found.singles.push_back(*move.tuple);
  }
  return found;
}

}  // namespace vecgame
