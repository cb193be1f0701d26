#include <vecgame/limits.hpp>

namespace vecgame {

std::string describe(Limit limit) {
  switch (limit) {
    case Limit::none: break;
    case Limit::positions: return "the position limit was reached";
    case Limit::memory: return "the memory limit was reached";
    case Limit::time: return "the time limit was reached";
    case Limit::interrupt: return "interrupted";
    case Limit::number_size: return "a number outgrew the limit of 2^62";
    case Limit::sweep: return "the sweep cannot decide this";
    case Limit::position_size: return "a position outgrew the search's limit of 256 machine words";
    case Limit::variable_size: return "a value outgrew the limit of 2^64 - 1";
    case Limit::proof: return "no proof covers this";
    case Limit::base: return "no automaton in this base was found";
  }
  return "no limit was reached";
}

Limit Limits::expired() const {
  if (interrupt != nullptr && interrupt->load(std::memory_order_relaxed)) return Limit::interrupt;
  if (deadline && std::chrono::steady_clock::now() >= *deadline) return Limit::time;
  return Limit::none;
}

}  // namespace vecgame
