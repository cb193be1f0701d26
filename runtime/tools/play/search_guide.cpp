// The guide for any game, by the search.
#include <algorithm>
#include <cstdint>
#include <optional>

#include "runtime/engines/search/move_order.hpp"
#include "runtime/engines/search/search.hpp"
#include "runtime/engines/search/strategy.hpp"
#include "runtime/tools/play/guide.hpp"

namespace vecgame {
namespace {

constexpr std::uint64_t thorough_positions = 2'000;

// Each side line that stays undecided halves the budget of the later ones, so that a game full of
// endless branches is still explained at once.
constexpr std::uint64_t first_side_budget = 1 << 21;
constexpr std::uint64_t least_side_budget = 1 << 11;

// The move that every input must start with, if there is just one.
std::optional<Move> opening_move(const MoveIndex& index) {
  Position input(index.game().dimension());
  input[0] = max_entry;
  const std::vector<Move> moves = index.legal_moves(input);
  return moves.size() == 1 ? std::optional(moves[0]) : std::nullopt;
}

class SearchGuide final : public Guide {
 public:
  SearchGuide(const Question& question, Loser loser)
      : Guide(question),
        search_(index_, question.budget, question.misere),
        strategy_(search_, thorough_positions,
                  loser == Loser::plays_fair ? opening_move(index_) : std::nullopt),
        side_budget_(first_side_budget) {}

  Engine engine() const override { return Engine::search; }

  Outcome outcome(const Position& position) override {
    const Outcome outcome = search_.solve(position);
    if (outcome == Outcome::undecided) limit_ = search_.limit();
    return outcome;
  }

  std::optional<Move> best_move(const Position& position) override {
    auto node = strategy_.graph().find(position);
    if (!node || strategy_.graph().nodes()[*node].outcome == Outcome::undecided) {
      const Outcome result = outcome(position);
      if (result == Outcome::undecided) return std::nullopt;
      if (result == Outcome::draw) return drawing_move(position);
      limit_ = strategy_.cover({position});
      if (limit_ != Limit::none) return std::nullopt;
      node = strategy_.graph().find(position);
    }
    const auto edges = strategy_.best_edges(*node);
    return edges.empty() ? std::nullopt : std::optional(edges.front().move);
  }

  Outcome judge(const Position& position, Move move) override {
    const Outcome reply =
        search_.solve(after(position, index_.game().tuples()[move]), side_budget_);
    if (reply == Outcome::undecided) side_budget_ = std::max(side_budget_ / 2, least_side_budget);
    return reversed(reply);
  }

 private:
  // The search's own order favours small positions, and those repeat soonest.
  std::optional<Move> drawing_move(const Position& position) {
    std::vector<Move> moves = order_moves(index_, position, search_.is_misere()).moves;
    std::ranges::reverse(moves);
    for (const Move move : moves) {
      if (outcome(after(position, index_.game().tuples()[move])) == Outcome::draw) return move;
      if (search_.budget().expired() != Limit::none) break;
    }
    return std::nullopt;
  }

  Search search_;
  Strategy strategy_;
  std::uint64_t side_budget_;
};

}  // namespace

std::unique_ptr<Guide> search_guide(const Question& question, Loser loser) {
  return std::make_unique<SearchGuide>(question, loser);
}

}  // namespace vecgame
