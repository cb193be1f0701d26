#include "runtime/search/grundy.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include <fmt/format.h>

#include "runtime/game/notation.hpp"

namespace vecgame {
namespace {

constexpr std::uint32_t on_path = ~std::uint32_t{0};

void refuse_endless_tuples(const Game& game) {
  for (const Tuple& tuple : game.tuples()) {
    if (std::ranges::min(tuple) < 0) continue;
    throw Error(
        fmt::format("there are no nim-values, since {} can be played for ever, as on a cycle",
                    tuple_text(tuple)));
  }
}

std::uint32_t least_missing(std::vector<std::uint32_t>& values) {
  std::ranges::sort(values);
  std::uint32_t missing = 0;
  for (const std::uint32_t value : values) missing += value == missing ? 1 : 0;
  return missing;
}

// Each term from `window` on is a function of the `window` terms before it. So once the last window
// has occurred before, the sequence repeats for ever, and the nearest occurrence gives the period.
template <class Term>
std::optional<Periodicity> certify(const std::vector<Term>& terms, std::ptrdiff_t window) {
  const auto last = terms.rbegin();
  const auto earlier =
      std::search(last + 1, terms.rend(), std::boyer_moore_searcher(last, last + window));
  if (earlier == terms.rend()) return std::nullopt;
  const auto preperiod = terms.rend() - std::mismatch(earlier, terms.rend(), last).first;
  return Periodicity{static_cast<std::uint64_t>(earlier - last),
                     static_cast<std::uint64_t>(preperiod)};
}

}  // namespace

Grundy::Grundy(const Game& game, const Limits& limits) : index_(game), limits_(limits) {
  refuse_endless_tuples(game);
}

std::optional<std::uint32_t> Grundy::value(const Position& start) {
  struct Frame {
    Position position;
    std::vector<Move> untried;
    std::vector<std::uint32_t> seen;
  };
  const std::size_t bytes_a_position = 128 + 8 * start.size();
  const std::size_t known_before = values_.size();
  std::vector<Frame> path{{{}, {}, {}}};  // the first frame only receives the answer
  for (Position next = start;;) {
    if (const auto [entry, is_new] = values_.try_emplace(next, on_path); is_new) {
      path.push_back({next, index_.legal_moves(next)});
    } else if (entry->second == on_path) {
      throw Error(fmt::format("there are no nim-values, since play can cycle back to {}",
                              tuple_text(next)));
    } else {
      path.back().seen.push_back(entry->second);
    }
    while (path.size() > 1 && path.back().untried.empty()) {
      const std::uint32_t value = values_[path.back().position] = least_missing(path.back().seen);
      path.pop_back();
      path.back().seen.push_back(value);
    }
    if (path.size() == 1) return path[0].seen[0];

    Limit limit = limits_.expired();
    if (values_.size() - known_before > limits_.max_positions) limit = Limit::positions;
    if ((values_.size() + 3 * path.size()) * bytes_a_position > limits_.memory)
      limit = Limit::memory;
    if (is_too_large(path.back().position)) limit = Limit::number_size;
    if (limit != Limit::none) {
      limit_ = limit;
      values_.clear();
      return std::nullopt;
    }
    next = after(path.back().position, index_.game().tuples()[path.back().untried.back()]);
    path.back().untried.pop_back();
  }
}

Periods find_periods(const Game& game, const Limits& limits) {
  if (game.dimension() != 1) throw Error("periods are for games with one coordinate");
  refuse_endless_tuples(game);
  std::int64_t window = 1;
  for (const Tuple& tuple : game.tuples()) window = std::max(window, -tuple[0]);

  constexpr std::uint64_t bytes_a_heap = 16;
  std::vector<std::uint32_t> values;
  std::vector<char> wins;
  std::vector<std::uint32_t> seen;
  for (std::uint64_t length = 2 * window;; length *= 2) {
    if (length > limits.memory / bytes_a_heap) return {.limit = Limit::memory};
    if (length > limits.max_positions) return {.limit = Limit::positions};
    for (auto heap = std::ssize(values); values.size() < length; ++heap) {
      if (const Limit limit = heap % 1024 == 0 ? limits.expired() : Limit::none;
          limit != Limit::none)
        return {.limit = limit};
      seen.clear();
      for (const Tuple& tuple : game.tuples()) {
        if (heap + tuple[0] >= 0) seen.push_back(values[heap + tuple[0]]);
      }
      values.push_back(least_missing(seen));
      wins.push_back(values.back() != 0 ? 1 : 0);
    }
    if (const auto found = certify(values, window)) return {*found, *certify(wins, window)};
  }
}

}  // namespace vecgame
