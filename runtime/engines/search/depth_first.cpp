#include "runtime/engines/search/depth_first.hpp"

#include <cassert>
#include <utility>

#include "runtime/engines/search/packed_rules.hpp"
#include "runtime/engines/search/position_table.hpp"
#include "runtime/engines/search/waiting_room.hpp"

namespace vecgame {
namespace {

// Widening needs to know which coordinates overflow, and a sample tells.
constexpr std::size_t max_sampled_at_bound = 256;

Status status_of(Outcome outcome) {
  if (outcome == Outcome::undecided) return Status::unseen;
  if (outcome == Outcome::draw) return Status::draw;
  return outcome == Outcome::win ? Status::win : Status::loss;
}

Outcome outcome_of(Status status) {
  if (!is_settled(status)) return Outcome::undecided;
  if (status == Status::draw) return Outcome::draw;
  return status == Status::win ? Outcome::win : Outcome::loss;
}

template <std::size_t Words>
class PackedDepthFirst final : public DepthFirst {
 public:
  PackedDepthFirst(const MoveIndex& index, Packing packing, bool misere, Work& work)
      : game_(index.game()),
        packing_(std::move(packing)),
        rules_(index, packing_, misere),
        work_(work) {}

  void begin(const Task& task) override {
    start_ = packing_.pack<Words>(task.start);
    bound_bits_ = task.bound_bits;
    has_begun_ = false;
  }

  Stop advance(std::uint64_t steps, std::uint64_t memory) override {
    if (!make_room(steps, memory)) return Stop::out_of_memory;
    const std::uint64_t pause = work_.positions + steps;
    std::uint64_t retreats = 0;
    if (!std::exchange(has_begun_, true)) visit(start_);
    while (!frames_.empty() && outside_.empty()) {
      if (work_.positions >= pause) return Stop::paused;
      if (untried_.size() == frames_.back().first_untried) {
        // On the way back from a long cycle nothing is visited, but the waiting room grows.
        if (retreats++ == steps) return Stop::paused;
        report(leave_without_win());
        continue;
      }
      const Key<Words> child = untried_.back();
      untried_.pop_back();
      report(visit(child));
    }
    return outside_.empty() ? Stop::finished : Stop::too_narrow;
  }

  std::vector<Position> end() override {
    const std::vector<Key<Words>> at_bound = waiting_.close(frames_.empty());
    for (const Frame& frame : frames_) table_.set(frame.key, Status::unseen);
    frames_.clear();
    untried_.clear();
    const std::size_t stride = at_bound.size() / max_sampled_at_bound + 1;
    const bool was_too_narrow = !outside_.empty();
    for (std::size_t i = 0; i < at_bound.size() && !was_too_narrow; i += stride) {
      for (const Move move : rules_.options(at_bound[i]).moves) {
        Position child = after(packing_.unpack(at_bound[i]), game_.tuples()[move]);
        if (!packing_.fits(child)) outside_.push_back(std::move(child));
      }
    }
    return std::exchange(outside_, {});
  }

  Outcome known(const Position& position) override {
    if (!packing_.fits(position)) return Outcome::undecided;
    const Key<Words> key = packing_.pack<Words>(position);
    const Status status = table_.find(key);
    return is_settled(status) ? outcome_of(status) : rules_.options(key).at_once;
  }

  void copy_to(DepthFirst& wider) const override {
    // The keys come in the order of their hashes, and would pile up in a table that is too small.
    wider.reserve(table_.size());
    table_.for_each_settled([&](const Key<Words>& key, Status status) {
      wider.remember(packing_.unpack(key), outcome_of(status));
    });
  }

  void reserve(std::size_t positions) override {
    while (2 * positions > table_.capacity()) table_.grow();
  }

  void remember(const Position& position, Outcome outcome) override {
    table_.set(packing_.pack<Words>(position), status_of(outcome));
  }

  void drop_stale() override { table_.drop_stale(); }
  std::size_t table_size() const override { return table_.size(); }

  // The stacks count thrice, for the moment when one doubles.
  std::uint64_t bytes() const override {
    return table_.bytes() + waiting_.bytes() + rules_.bytes() +
           3 * (frames_.size() * sizeof(Frame) + untried_.size() * sizeof(Key<Words>));
  }

 private:
  struct Frame {
    Key<Words> key;
    std::uint64_t first_untried : 63;
    std::uint64_t all_won : 1;  // every child so far
  };

  // Each step adds at most one position to the table.
  bool make_room(std::uint64_t steps, std::uint64_t memory) {
    const std::uint64_t wanted = table_.size() + steps;
    while (2 * wanted > table_.capacity() && bytes() + 2 * table_.bytes() <= memory) table_.grow();
    return 8 * wanted <= 7 * table_.capacity() && bytes() <= memory;
  }

  // Returns the position's status, or unseen after pushing a frame for it.
  Status visit(const Key<Words>& key) {
    if (const Status status = table_.find(key); status != Status::unseen) return status;
    ++work_.positions;
    const OrderedMoves& options = rules_.options(key);
    work_.ordered += rules_.take_ordered();
    if (options.at_once != Outcome::undecided) return status_of(options.at_once);

    work_.moves += options.moves.size();
    const std::size_t first = untried_.size();
    bool all_won = true;
    for (const Move move : options.moves) {
      if (Key<Words> child; rules_.play(key, move, child)) {
        table_.prefetch(child);
        untried_.push_back(child);
      } else {
        all_won = false;
        note_overflow(key, move);
      }
    }
    // A child that is known to be lost is better than any that must be searched.
    std::size_t kept = first;
    for (std::size_t i = first; i < untried_.size(); ++i) {
      const Status status = table_.find(untried_[i]);
      if (status == Status::unseen) {
        untried_[kept++] = untried_[i];
        continue;
      }
      ++work_.hits;
      all_won = all_won && status == Status::win;
      if (status == Status::loss) {
        untried_.resize(first);
        table_.set(key, Status::win);
        return Status::win;
      }
    }
    untried_.resize(kept);
    table_.set(key, Status::open);
    frames_.push_back({key, first & (~std::uint64_t{0} >> 1), all_won});
    return Status::unseen;
  }

  void note_overflow(const Key<Words>& key, Move move) {
    Position child = after(packing_.unpack(key), game_.tuples()[move]);
    for (std::size_t i = 0; i < child.size(); ++i) {
      const Field& field = packing_.fields()[i];
      if (child[i] > field.greatest() && field.width < bound_bits_) {
        outside_.push_back(std::move(child));
        return;
      }
    }
  }

  // Tells the top frame the status of its latest child.
  void report(Status child) {
    if (child == Status::loss && !frames_.empty()) {
      leave(Status::win);
    } else if (child != Status::win && child != Status::unseen && !frames_.empty()) {
      frames_.back().all_won = false;
    }
  }

  Status leave(Status status) {
    assert(untried_.size() >= frames_.back().first_untried);
    const Frame frame = frames_.back();
    frames_.pop_back();
    untried_.resize(static_cast<std::size_t>(frame.first_untried));
    if (table_.set(frame.key, status) == Status::watched) waiting_.announce(frame.key, status);
    return status;
  }

  // An open child depends on this frame or on an older one, so it is still open now.
  Status leave_without_win() {
    if (frames_.back().all_won) return leave(Status::loss);
    const Key<Words> key = frames_.back().key;
    frames_.pop_back();
    std::vector<Key<Words>> open_children;
    bool drawn = false;
    bool escapes = false;
    for (const Move move : rules_.options(key).moves) {
      Key<Words> child;
      if (!rules_.play(key, move, child)) {
        escapes = true;
        continue;
      }
      const Status status = table_.find(child);
      drawn = drawn || status == Status::draw;
      if (status == Status::open || status == Status::watched) open_children.push_back(child);
    }
    waiting_.enter(key, open_children, drawn, escapes);
    return Status::open;
  }

  const Game& game_;
  Packing packing_;
  PackedRules<Words> rules_;
  Work& work_;
  PositionTable<Words> table_;
  WaitingRoom<Words> waiting_{table_};

  Key<Words> start_{};
  int bound_bits_ = 0;
  bool has_begun_ = false;
  std::vector<Frame> frames_;
  std::vector<Key<Words>> untried_;  // the children of all frames, the next to try last
  std::vector<Position> outside_;
};

template <std::size_t Words, std::size_t... Wider>
std::unique_ptr<DepthFirst> make_narrowest(const MoveIndex& index, const Packing& packing,
                                           bool misere, Work& work) {
  if (packing.words() <= Words) {
    return std::make_unique<PackedDepthFirst<Words>>(index, packing, misere, work);
  }
  if constexpr (sizeof...(Wider) > 0) return make_narrowest<Wider...>(index, packing, misere, work);
  return nullptr;
}

}  // namespace

std::unique_ptr<DepthFirst> DepthFirst::make(const MoveIndex& index, const Packing& packing,
                                             bool misere, Work& work) {
  return make_narrowest<1, 2, 4, 16, 256>(index, packing, misere, work);
}

}  // namespace vecgame
