// The guide for a sum. A move changes the nim-value of one group, and wins if the XOR becomes 0.
#include <algorithm>
#include <array>
#include <deque>
#include <map>

#include "runtime/game/window.hpp"
#include "runtime/proof/checker/periods/proved_period.hpp"
#include "runtime/solve/sum.hpp"
#include "runtime/tools/play/guide.hpp"

namespace vecgame {
namespace {

// Below this many positions, any engine fills a window at once.
constexpr double most_searched_window = 1 << 14;
constexpr double work_per_summed_option = 100;
constexpr std::uint64_t bytes_per_lone_value = 128;

// The nim-values of one group, from its period, from windows, or else one by one.
class GroupValues {
 public:
  GroupValues(const HeapGroup& group, const Question& whole)
      : group_(group), whole_(whole), index_(group.rules->game), memory_(whole.budget) {}

  // The engine that settles the position tells how its options are best found.
  void prepare_options(const Position& position, const Budget& budget) {
    if (period() != nullptr || std::ranges::any_of(windows_, [&](const GroupTable& table) {
          return holds_options(table.box().ranges(), index_, position);
        }))
      return;
    at(position, budget);
    double below = 1;
    for (const std::int64_t heap : position) below *= static_cast<double>(heap + 1);
    if (period() != nullptr || (!is_swept_ && below > most_searched_window)) return;
    // A window may fill a quarter of the memory.
    const double room = static_cast<double>(budget.free_memory()) / (4 * sizeof(NimValue));
    const double most = is_swept_ ? room : most_searched_window;
    if (const auto window = window_around(index_, position, usual_window, most))
      windows_.emplace_front(group_, whole_, budget, Box(*window));
  }

  NimValue at(const Position& position, const Budget& budget) {
    if (std::ranges::max(position) > max_entry) throw OutOfReach(Limit::number_size);
    if (period() != nullptr) return period()->value(position);
    for (const GroupTable& table : windows_) {
      if (index_in(table.box().ranges(), position)) return table.at(position);
    }
    if (const auto known = lone_.find(position); known != lone_.end()) return known->second;
    const GroupTable table(group_, whole_, budget, Box(ranges_at(position)));
    is_swept_ = table.engine() == Engine::sweep;
    memory_.require((lone_.size() + 1) * (bytes_per_lone_value + 8 * position.size()));
    return lone_[position] = table.at(position);
  }

 private:
  const ProvedPeriod* period() const { return group_.rules->findings.period.get(); }

  const HeapGroup& group_;
  const Question& whole_;
  MoveIndex index_;
  Reservation memory_;
  std::deque<GroupTable> windows_;  // the latest first
  std::map<Position, NimValue> lone_;
  bool is_swept_ = false;  // the latest lone position was
};

class SumGuide final : public Guide {
 public:
  explicit SumGuide(const Question& question) : Guide(question), budget_(question.budget) {}

  Engine engine() const override { return Engine::sum; }

  Outcome outcome(const Position& position) override try {
    look_at(position);
    return sum_ == 0 ? Outcome::loss : Outcome::win;
  } catch (const OutOfReach& reach) {
    limit_ = reach.obstacle().limit;
    return Outcome::undecided;
  }

  // Every move makes progress, so taking more or less only hurries or delays the end.
  std::optional<Move> best_move(const Position& position) override try {
    budget_.check();
    look_at(position);
    const std::vector<Move> moves = legal_moves(position);
    std::optional<Move> best;
    double best_gain = 0;
    for (const Move move : moves) {
      double gain = 0;
      for (const std::int64_t entry : game().tuples()[move]) gain += static_cast<double>(entry);
      if (best && (sum_ == 0 ? gain <= best_gain : gain >= best_gain)) continue;
      if (sum_ != 0 && judge(position, move) != Outcome::win) continue;
      best = move;
      best_gain = gain;
    }
    budget_.charge(work_per_summed_option * static_cast<double>(moves.size()));
    return best;
  } catch (const OutOfReach& reach) {
    limit_ = reach.obstacle().limit;
    return std::nullopt;
  }

  Outcome judge(const Position& position, Move move) override try {
    look_at(position);
    if (sum_ == 0) return Outcome::loss;
    const Tuple& tuple = game().tuples()[move];
    const auto is_moved = [&](std::size_t coordinate) { return tuple[coordinate] != 0; };
    std::size_t i = 0;
    while (std::ranges::none_of(groups_[i].coordinates, is_moved)) ++i;
    option_.clear();
    for (const std::size_t heap : groups_[i].coordinates)
      option_.push_back(position[heap] + tuple[heap]);
    return values_[i].at(option_, budget_) == (sum_ ^ summands_[i]) ? Outcome::win : Outcome::loss;
  } catch (const OutOfReach& reach) {
    limit_ = reach.obstacle().limit;
    return Outcome::undecided;
  }

  // However costly the first move is, the line has that. The rest share one turn.
  Line best_line(const Position& start) override {
    best_move(start);
    Turns turns(question_.budget, 1, most_work_for_line(start));
    turns.next(std::array{Bid{.may_run_on = false}});
    budget_ = turns.budget_of(0);
    Line line = Guide::best_line(start);
    budget_ = question_.budget;
    return line;
  }

 private:
  void look_at(const Position& position) {
    if (position == position_) return;
    position_.clear();
    find_groups(groups_, question_, budget_);
    sum_ = 0;
    summands_.clear();
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      if (i == values_.size()) values_.emplace_back(groups_[i], question_);
      const Position part = groups_[i].part_of(position);
      values_[i].prepare_options(part, budget_);
      sum_ ^= summands_.emplace_back(values_[i].at(part, budget_));
    }
    position_ = position;
  }

  Budget budget_;  // the question's, or that of a line
  std::vector<HeapGroup> groups_;
  std::deque<GroupValues> values_;
  Position position_;               // the latest that was looked at
  std::vector<NimValue> summands_;  // the value of each group there
  NimValue sum_ = 0;
  Position option_;  // of one group; kept for its memory
};

}  // namespace

std::unique_ptr<Guide> sum_guide(const Question& question) {
  return std::make_unique<SumGuide>(question);
}

}  // namespace vecgame
