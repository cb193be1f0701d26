// The positions of a box, decided in order by whichever engine has the turn.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "runtime/solve/question.hpp"

namespace vecgame {

class Stream {
 public:
  Stream(const Question& question, const Sink& sink)
      : question_(question), sink_(sink), box_(&question.box), position_(question.box.at(0)) {}

  const Box& box() const { return *box_; }
  const Sink& sink() const { return sink_; }

  // From now on the positions are those of this box, which has the same outcomes in the same order.
  void look_at(const Box& box) {
    box_ = &box;
    position_ = box.at(index_);
  }

  // The next position to decide.
  const Position& position() const { return position_; }
  std::uint64_t index() const { return index_; }
  bool is_over() const { return is_stopped_ || index_ == box().size(); }
  bool is_before(std::uint64_t end) const { return !is_over() && index_ < end; }

  // How many positions make a good block: along the box's axis, before `end`, and within the cache.
  std::size_t block_length(std::uint64_t end) const;

  // All are decided.
  void put(Engine engine, std::string_view letters);
  void put(Engine engine, Outcome outcome);
  void put(Engine engine, std::span<const NimValue> values);

  // Lets the sink pass over what it can from the certificate alone.
  void put_proved(const Certificate& certificate);

  // For a sink that only counts. `count` must put how many positions of the whole box have each
  // value, in any number of parts, and that replaces whatever was counted before. If it throws, its
  // parts still stand in case no engine gets further.
  using PutCounts = std::function<void(const std::vector<std::uint64_t>&)>;
  void count_all(Engine engine, const std::function<void(const PutCounts&)>& count);

  // Leaves the next position undecided. `is_final` leaves all after it so too, as any gap in
  // nim-values does.
  void put_undecided(Engine engine, const Obstacle& obstacle, bool is_final);

  Totals totals() const;

 private:
  void deliver(Engine engine, std::uint64_t count, const auto& send);
  void pass(Engine engine, std::uint64_t count);

  const Question& question_;
  const Sink& sink_;
  const Box* box_;
  Position position_;
  std::uint64_t index_ = 0;
  std::map<Engine, std::uint64_t> answered_;
  std::vector<std::uint64_t> counts_;
  Totals counted_apart_;  // by the latest count_all()
  Obstacle first_obstacle_;
  bool is_stopped_ = false;
};

}  // namespace vecgame
