#include "runtime/engines/leap/foresight.hpp"

#include <algorithm>
#include <utility>

namespace vecgame {
namespace {

using Kind = Forecast::Kind;

// A false guard is refuted in one ply, and a true one before an illegal rule in three.
constexpr int lookahead_plies = 3;
// The moves tried for one position. A compiled program needs a few dozen.
constexpr int most_tried_moves = 2000;
// Two true guards with one target meet after three plies, or six if each has two checks.
constexpr int most_merging_plies = 8;
constexpr std::size_t most_merged_lines = 8;

}  // namespace

void Foresight::play(SplitPosition& place, const Exit& exit) {
  place.control = exit.target;
  for (const auto [counter, amount] : exit.changes) {
    place.counters[counter] += amount;
    if (place.counters[counter] >= least_unbounded) throw OutOfReach(Limit::number_size);
  }
}

// A legal move bounds the counters that it takes from, and an illegal one the first that blocks it.
bool Foresight::is_legal(const SplitPosition& place, const Exit& exit) {
  ++tested_moves_;
  for (const auto [counter, amount] : exit.changes) {
    if (place.counters[counter] + amount >= 0) continue;
    margins_.push_back({counter, unbounded, -amount - 1 - place.counters[counter]});
    return false;
  }
  for (const auto [counter, amount] : exit.changes) {
    if (amount < 0) margins_.push_back({counter, place.counters[counter] + amount, unbounded});
  }
  return true;
}

// Drops the margins of an argument that has failed, keeping the first `margins`. Returns false.
bool Foresight::give_up(std::size_t margins) {
  if (!keeps_every_margin_) margins_.resize(margins);
  return false;
}

bool Foresight::holds_after(SplitPosition& place, const Exit& exit, bool won, int plies) {
  const Control control = place.control;
  play(place, exit);
  const bool holds = won ? is_won(place, plies) : is_lost(place, plies);
  for (const auto [counter, amount] : exit.changes) place.counters[counter] -= amount;
  place.control = control;
  return holds;
}

bool Foresight::is_won(SplitPosition& place, int plies) {
  const std::size_t before = margins_.size();
  const std::vector<Exit>& exits = honest_.exits(place.control);
  moves_left_ -= std::ssize(exits);
  if (moves_left_ < 0) return false;
  if (misere_ &&
      std::ranges::none_of(exits, [&](const Exit& exit) { return is_legal(place, exit); }))
    return true;
  for (const Exit& exit : exits) {
    give_up(before);
    if (plies > 0 && is_legal(place, exit) && holds_after(place, exit, false, plies - 1))
      return true;
  }
  return give_up(before);
}

bool Foresight::is_lost(SplitPosition& place, int plies) {
  const std::size_t before = margins_.size();
  const std::vector<Exit>& exits = honest_.exits(place.control);
  moves_left_ -= std::ssize(exits);
  if (moves_left_ < 0) return false;
  bool has_move = false;
  for (const Exit& exit : exits) {
    if (!is_legal(place, exit)) continue;
    has_move = true;
    if (plies == 0 || !holds_after(place, exit, true, plies - 1)) return give_up(before);
  }
  return has_move || !misere_ || give_up(before);
}

// The shorter arguments come first, so a winner always makes progress and a loser lasts.
Forecast Foresight::look_ahead(SplitPosition& place) {
  moves_left_ = most_tried_moves;
  std::vector<Exit> open = honest_.exits(place.control);
  std::erase_if(open, [&](const Exit& exit) { return !is_legal(place, exit); });
  if (open.empty()) return {misere_ ? Kind::won : Kind::lost};
  Exit last_dropped{};
  for (int plies = 0; plies <= lookahead_plies && !open.empty(); ++plies) {
    for (const Exit& exit : open) {
      if (holds_after(place, exit, false, plies)) return {Kind::won, {exit}};
    }
    std::erase_if(open, [&](const Exit& exit) {
      const bool loses = holds_after(place, exit, true, plies);
      if (loses) last_dropped = exit;
      return loses;
    });
  }
  if (open.empty()) return {Kind::lost, {last_dropped}};
  return {open.size() == 1 ? Kind::forced : Kind::choice, std::move(open)};
}

// Follows the options side by side while each is forced. Options that meet count as one.
Forecast Foresight::merge(const SplitPosition& place, const std::vector<Exit>& options) {
  struct Branch {
    SplitPosition place;
    std::vector<Exit> moves;
  };
  std::vector<Branch> branches;
  for (const Exit& exit : options) play(branches.emplace_back(Branch{place, {exit}}).place, exit);
  for (int plies = 1; plies < most_merging_plies && branches.size() > 1; ++plies) {
    std::vector<Branch> apart;
    for (Branch& branch : branches) {
      const Forecast next = look_ahead(branch.place);
      if (next.kind == Kind::forced) {
        play(branch.place, next.moves[0]);
        branch.moves.push_back(next.moves[0]);
      }
      const auto meets = [&](const Branch& other) {
        return other.place == branch.place && other.moves.size() % 2 == branch.moves.size() % 2;
      };
      if (std::ranges::none_of(apart, meets)) apart.push_back(std::move(branch));
    }
    branches = std::move(apart);
  }
  return branches.size() == 1 ? Forecast{Kind::forced, std::move(branches[0].moves)}
                              : Forecast{Kind::choice, options};
}

Forecast Foresight::look_and_merge(SplitPosition& place) {
  Forecast forecast = look_ahead(place);
  if (forecast.kind != Kind::choice || forecast.moves.size() > most_merged_lines) return forecast;
  return merge(place, forecast.moves);
}

// The forecast "a choice" stays true even where one option has become easy to refute, and would
// hide the forced move there. So its margins are those of every test, failed arguments included.
Forecast Foresight::look(const SplitPosition& place) {
  SplitPosition scratch = place;
  const std::size_t before = margins_.size();
  keeps_every_margin_ = false;
  if (Forecast forecast = look_and_merge(scratch); forecast.kind != Kind::choice) return forecast;
  margins_.resize(before);
  keeps_every_margin_ = true;
  return look_and_merge(scratch);
}

}  // namespace vecgame
