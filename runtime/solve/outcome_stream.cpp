#include "runtime/solve/outcome_stream.hpp"

#include <algorithm>
#include <new>

namespace vecgame {

std::size_t OutcomeStream::block_length(std::uint64_t end) const {
  constexpr std::uint64_t longest = 1 << 16;
  return static_cast<std::size_t>(std::min({longest, end - index_, box().run_from(position_)}));
}

void OutcomeStream::put(Engine engine, std::string_view letters) {
  deliver({letters, engine});
}

void OutcomeStream::put(Engine engine, Outcome outcome) {
  const auto letter = static_cast<char>(outcome);
  deliver({{&letter, 1}, engine});
}

void OutcomeStream::put_undecided(Engine engine, const Obstacle& obstacle) {
  note(obstacle);
  deliver({"?", engine, obstacle});
}

void OutcomeStream::put_proved(const Certificate& certificate) {
  if (const std::uint64_t count = sink_.take_proved(certificate); count > 0)
    pass(Engine::proof, count);
}

// What has been counted need not be the first positions of the box, so no engine can take over.
void OutcomeStream::count_all(Engine engine, std::uint64_t end,
                              const std::function<void(const PutCounts&)>& count) try {
  if (!only_counts() || index_ > 0 || end < box().size()) return;
  count([&](const std::vector<std::uint64_t>& counts) {
    sink_.take_counts(counts);
    pass(engine, counts[0] + counts[1]);
  });
} catch (const OutOfReach& reach) {
  if (index_ == 0) throw;
  give_up(engine, reach.obstacle());
} catch (const std::bad_alloc&) {
  if (index_ == 0) throw;
  give_up(engine, obstacle_of(Limit::memory));
}

void OutcomeStream::give_up(Engine engine, const Obstacle& obstacle) {
  put_undecided(engine, obstacle);
  is_stopped_ = true;
}

// The sink's limit is no fault of the engine, and no other engine could do better.
void OutcomeStream::deliver(const Block& block) {
  try {
    if (!sink_.take(block)) is_stopped_ = true;
  } catch (const OutOfReach& reach) {
    note(reach.obstacle());
    is_stopped_ = true;
  }
  pass(block.engine, block.letters.size());
}

void OutcomeStream::pass(Engine engine, std::uint64_t count) {
  answered_[engine] += count;
  index_ += count;
  if (count == 1) {
    box().advance(position_);
  } else {
    position_ = box().at(index_);
  }
  if (question_.progress) question_.progress(index_, box().size());
}

void OutcomeStream::note(const Obstacle& obstacle) {
  if (first_obstacle_.limit == Limit::none) first_obstacle_ = obstacle;
}

Effort OutcomeStream::effort() const {
  const auto most =
      std::ranges::max_element(answered_, {}, [](const auto& entry) { return entry.second; });
  return {most != answered_.end() ? most->first : Engine::search, first_obstacle_.limit, "",
          first_obstacle_.text};
}

}  // namespace vecgame
