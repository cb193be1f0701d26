#include "runtime/game/window.hpp"

#include <algorithm>
#include <utility>

#include "runtime/base/big_int.hpp"

namespace vecgame {
namespace {

std::optional<Window> window_of_plies(const MoveIndex& index, const Position& position,
                                      std::int64_t plies, double most) {
  Window window;
  double size = 1;
  for (std::size_t i = 0; i < position.size(); ++i) {
    const BigInt first = std::max<BigInt>(0, position[i] - BigInt(plies) * index.greatest_need(i));
    const BigInt last = position[i] + BigInt(plies) * index.greatest_gain(i);
    size *= static_cast<double>(last - first + 1);
    if (size > most || last > max_entry) return std::nullopt;
    window.push_back({static_cast<std::int64_t>(first), static_cast<std::int64_t>(last)});
  }
  return window;
}

}  // namespace

std::optional<Window> window_around(const MoveIndex& index, const Position& position, double usual,
                                    double most) {
  std::optional<Window> window = window_of_plies(index, position, 1, most);
  for (std::int64_t plies = 2; plies <= static_cast<std::int64_t>(usual); plies *= 2) {
    if (auto wider = window_of_plies(index, position, plies, std::min(most, usual)))
      window = std::move(wider);
  }
  return window;
}

bool holds_options(const Window& window, const MoveIndex& index, const Position& position) {
  for (std::size_t i = 0; i < position.size(); ++i) {
    if (window[i].first > std::max<std::int64_t>(0, position[i] - index.greatest_need(i)) ||
        window[i].last < position[i] + index.greatest_gain(i))
      return false;
  }
  return true;
}

}  // namespace vecgame
