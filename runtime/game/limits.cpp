#include <vecgame/limits.hpp>

namespace vecgame {

std::string describe(Limit limit) {
  switch (limit) {
    case Limit::none: break;
    case Limit::positions: return "the position limit (--max-positions) was reached";
    case Limit::memory: return "the memory limit (--memory) was reached";
    case Limit::time: return "the time limit (--timeout) was reached";
    case Limit::interrupt: return "interrupted";
    case Limit::number_size: return "a number outgrew the limit of 2^62";
    case Limit::sweep: return "the sweep cannot decide this; try --engine search";
    case Limit::position_size: return "a position outgrew the search's limit of 256 machine words";
    case Limit::variable_size: return "a value outgrew the limit of 2^64 - 1";
  }
  return "no limit was reached";
}

Limit Limits::expired() const {
  if (interrupt != nullptr && interrupt->load(std::memory_order_relaxed)) return Limit::interrupt;
  if (deadline && std::chrono::steady_clock::now() >= *deadline) return Limit::time;
  return Limit::none;
}

}  // namespace vecgame
