#include "runtime/nim/values.hpp"

namespace vecgame {

Course find_values(const Question& question, ValueSink& sink) {
  const auto start = [&](std::uint64_t index) { return question.box.at(index); };
  const NimValues found = nim_values(question.game, question.box.size(), start, question.budget);
  sink.take(found.values);
  return {Engine::search, found.limit == Limit::none ? Obstacle{} : obstacle_of(found.limit)};
}

}  // namespace vecgame
