// The positions of a box, decided in order by whichever engine is at work.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string_view>

#include "runtime/solve/question.hpp"

namespace vecgame {

class OutcomeStream {
 public:
  OutcomeStream(const Question& question, OutcomeSink& sink)
      : question_(question), sink_(sink), position_(question.box.at(0)) {}

  const Box& box() const { return question_.box; }

  // The next position to decide.
  const Position& position() const { return position_; }
  std::uint64_t index() const { return index_; }
  bool is_over() const { return is_stopped_ || index_ == box().size(); }
  bool is_before(std::uint64_t end) const { return !is_over() && index_ < end; }

  // How many letters make a good block: along the box's axis, before `end`, and within the cache.
  std::size_t block_length(std::uint64_t end) const;

  void put(Engine engine, std::string_view letters);
  void put(Engine engine, Outcome outcome);
  void put_undecided(Engine engine, const Obstacle& obstacle);
  // Lets the sink pass over what it can from the certificate alone.
  void put_proved(const Certificate& certificate);
  bool only_counts() const { return sink_.only_counts(); }
  // If the sink only counts, and the whole box lies before `end`, calls count(put), which must put
  // the totals of all its positions, in any order.
  using PutCounts = std::function<void(const std::vector<std::uint64_t>&)>;
  void count_all(Engine engine, std::uint64_t end,
                 const std::function<void(const PutCounts&)>& count);
  // Leaves the next position undecided, and all after it.
  void give_up(Engine engine, const Obstacle& obstacle);

  Effort effort() const;

 private:
  void deliver(const Block& block);
  void pass(Engine engine, std::uint64_t count);
  void note(const Obstacle& obstacle);

  const Question& question_;
  OutcomeSink& sink_;
  Position position_;
  std::uint64_t index_ = 0;
  std::map<Engine, std::uint64_t> answered_;
  Obstacle first_obstacle_;
  bool is_stopped_ = false;
};

}  // namespace vecgame
