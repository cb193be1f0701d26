// The honest game of the residue encoding. Every coordinate is a counter, except that the second is
// split: its remainder is the control, and its quotient the counter.
#include <algorithm>
#include <array>
#include <deque>
#include <numeric>
#include <optional>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>

#include "runtime/base/big_int.hpp"
#include "runtime/base/rounding.hpp"
#include "runtime/engines/honest/honest_game.hpp"
#include "runtime/game/weights.hpp"

namespace vecgame {
namespace {

constexpr std::int64_t max_modulus = 1 << 24;
// A few hundred moves of this size cannot make the second coordinate wrap.
constexpr std::int64_t max_second_entry = std::int64_t{1} << 52;
// A residue game has no more candidates than codes, and a wrong modulus soon has.
constexpr std::size_t max_candidates = 4096;
constexpr Move no_move = ~Move{0};

constexpr double work_per_landing = 10;
constexpr double work_per_lookup = 30;

class RemainderControls final : public HonestGame {
 public:
  RemainderControls(const Game& game, std::int64_t modulus, const Budget& budget)
      : game_(game),
        modulus_(modulus),
        counters_(game.dimension()),
        budget_(budget),
        memory_(budget) {
    std::iota(counters_.begin(), counters_.end(), 0);
    memory_.require(bytes_ = 5 * modulus + game.tuples().size() * (200 + 32 * game.dimension()));
    for (Tuple tuple : game.tuples()) {
      const auto move = static_cast<Move>(steps_.size());
      const std::int64_t quotient = floor_divide(tuple[1], modulus);
      steps_.push_back(tuple[1] - quotient * modulus);
      by_step_[steps_.back()].push_back(move);
      for (const int carry : {0, 1}) {
        tuple[1] = quotient + carry;
        std::vector<Change>& changes = changes_.emplace_back();
        for (std::size_t i = 0; i < tuple.size(); ++i) {
          if (tuple[i] != 0) changes.push_back({i, tuple[i]});
        }
      }
      if (changes_.back().empty()) plain_moves_.push_back(move);
    }
  }

  // Finds the greatest set of candidates in which every move has an answer that leads back into the
  // set or to the origin, such that the two together lower the weighted sum. By induction on that
  // sum, all of them are dead. Returns whether there are any.
  bool find_dead(const Weights& weights) {
    rises_.clear();
    for (const Tuple& tuple : game_.tuples()) rises_.push_back(weighted_sum(weights, tuple));
    dead_ = candidates();
    for (std::size_t before = 0; before != dead_.size();) {
      before = dead_.size();
      mark_plain_answers();
      std::vector<std::int64_t> kept = dead_;
      std::erase_if(kept, [&](std::int64_t remainder) { return !answers_every_move(remainder); });
      dead_ = std::move(kept);
    }
    return has_cheats();
  }

  const std::vector<std::size_t>& counters() const override { return counters_; }
  std::int64_t modulus() const override { return modulus_; }
  bool has_cheats() const override { return !dead_.empty(); }
  double rise(Move move) const override { return static_cast<double>(rises_[move]); }
  double amount_taken(Move move) const override { return -rise(move); }

  SplitPosition split(const Position& position) override {
    if (is_too_large(position)) throw OutOfReach(Limit::number_size);
    SplitPosition place{intern(position[1] % modulus_), position};
    place.counters[1] /= modulus_;
    return place;
  }

  Position join(const SplitPosition& place) const override {
    Position position = place.counters;
    if (position[1] >= (std::int64_t{1} << max_coordinate_bits) / modulus_)
      throw OutOfReach(Limit::number_size);
    position[1] = position[1] * modulus_ + nodes_[place.control].remainder;
    return position;
  }

  const std::vector<Exit>& exits(Control control) override {
    Node& node = nodes_[control];
    if (node.exits) return *node.exits;
    charge_for_all_moves();
    std::vector<Exit> exits;
    for (Move move = 0; move < steps_.size(); ++move) {
      const Landing landing = land(node.remainder, move);
      if (!is_cheat(landing, is_dead(control)))
        exits.push_back({move, intern(landing.remainder), landing.changes});
    }
    memory_.require(bytes_ += exits.capacity() * sizeof(Exit));
    return node.exits.emplace(std::move(exits));
  }

  bool is_dead(Control control) override {
    return std::ranges::binary_search(dead_, nodes_[control].remainder);
  }

  std::vector<Move> answers(Control control, Move cheat) override {
    const Landing landing = land(nodes_[control].remainder, cheat);
    if (has_plain_answer(landing, is_dead(control))) return {plain_answers_[landing.remainder]};
    return seek_answers(landing, is_dead(control));
  }

 private:
  struct Node {
    std::int64_t remainder;
    std::optional<std::vector<Exit>> exits;
  };

  // What a move does from one remainder.
  struct Landing {
    Move move;
    std::int64_t remainder;
    std::span<const Change> changes;
  };

  Landing land(std::int64_t remainder, Move move) const {
    const std::int64_t sum = remainder + steps_[move];
    const int carry = sum >= modulus_ ? 1 : 0;
    return {move, sum - carry * modulus_, changes_[std::size_t{2} * move + carry]};
  }

  Control intern(std::int64_t remainder) {
    const auto [entry, is_new] = numbers_.try_emplace(remainder, nodes_.size());
    if (is_new) nodes_.push_back({remainder});
    memory_.require(bytes_ += is_new ? 2 * sizeof(Node) : 0);
    return entry->second;
  }

  void charge_for_all_moves() const {
    budget_.charge(work_per_landing * static_cast<double>(steps_.size()));
    budget_.check();
  }

  // Calls visit(from, move) for each plain move that leads to the remainder. A *plain* move only
  // lowers the remainder, so it is legal whatever the counters hold.
  void for_each_plain_move_to(std::int64_t remainder, const auto& visit) const {
    charge_for_all_moves();
    for (const Move move : plain_moves_) {
      if (remainder < steps_[move]) visit(remainder + modulus_ - steps_[move], move);
    }
  }

  // Only a guess: the remainders from which no plain move leads to an earlier candidate.
  std::vector<std::int64_t> candidates() const {
    std::vector<std::int64_t> found;
    std::vector<bool> is_won(modulus_);
    for (std::int64_t remainder = 0; remainder < modulus_; ++remainder) {
      if (is_won[remainder]) continue;
      if (found.size() == max_candidates) return {};
      found.push_back(remainder);
      for_each_plain_move_to(remainder,
                             [&](std::int64_t from, Move /*move*/) { is_won[from] = true; });
    }
    return found;
  }

  void mark_plain_answers() {
    plain_answers_.assign(modulus_, no_move);
    for (const std::int64_t remainder : dead_)
      for_each_plain_move_to(remainder,
                             [&](std::int64_t from, Move move) { plain_answers_[from] = move; });
  }

  bool answers_every_move(std::int64_t remainder) const {
    charge_for_all_moves();
    for (Move move = 0; move < steps_.size(); ++move) {
      if (!is_cheat(land(remainder, move), true)) return false;
    }
    return true;
  }

  // With `must_fall`, a move and its answer must together lower the weighted sum.
  bool is_cheat(const Landing& landing, bool must_fall) const {
    return has_plain_answer(landing, must_fall) || !seek_answers(landing, must_fall).empty();
  }

  // Where the move must fall, it is better answered by taking back whatever it has added.
  bool has_plain_answer(const Landing& landing, bool must_fall) const {
    const Move answer = plain_answers_[landing.remainder];
    if (answer == no_move || !must_fall) return answer != no_move;
    return rises_[landing.move] + rises_[answer] < 0 &&
           std::ranges::all_of(landing.changes, [](Change change) { return change.amount < 0; });
  }

  std::vector<Landing> moves_between(std::int64_t from,
                                     std::span<const std::int64_t> targets) const {
    budget_.charge(work_per_lookup * static_cast<double>(targets.size()));
    std::vector<Landing> moves;
    for (const std::int64_t target : targets) {
      const auto found = by_step_.find((target - from + modulus_) % modulus_);
      if (found == by_step_.end()) continue;
      for (const Move move : found->second) moves.push_back(land(from, move));
    }
    return moves;
  }

  static Tuple changed(Tuple counters, std::span<const Change> changes) {
    for (const auto [index, amount] : changes) counters[index] += amount;
    return counters;
  }

  // After the move, the counters hold at least what it has added. Either one answer is legal with
  // just that. Or there is one for each counter that holds more, and one to the origin if none
  // does.
  std::vector<Move> seek_answers(const Landing& cheat, bool must_fall) const {
    std::vector<Landing> replies = moves_between(cheat.remainder, dead_);
    std::erase_if(replies, [&](const Landing& reply) {
      return must_fall && rises_[cheat.move] + rises_[reply.move] >= 0;
    });
    if (replies.empty()) return {};
    Tuple least(counters_.size());
    for (const auto [index, amount] : cheat.changes)
      least[index] = std::max<std::int64_t>(amount, 0);
    // The one that leaves least suits the most weights, which helps a proof.
    const auto best_with = [&](const Tuple& counters) {
      std::optional<std::pair<std::int64_t, Move>> best;
      for (const Landing& reply : replies) {
        const auto [lowest, highest] = std::ranges::minmax(changed(counters, reply.changes));
        if (lowest >= 0 && (!best || highest < best->first)) best = {highest, reply.move};
      }
      return best ? best->second : no_move;
    };
    if (const Move sure = best_with(least); sure != no_move) return {sure};

    std::vector<Move> answers;
    for (const Landing& reply : moves_between(cheat.remainder, std::array<std::int64_t, 1>{0})) {
      if (changed(least, reply.changes) == Tuple(least.size())) answers.push_back(reply.move);
    }
    for (std::size_t i = 0; i < least.size() && !answers.empty(); ++i) {
      answers.push_back(best_with(changed(least, std::array{Change{i, 1}})));
      if (answers.back() == no_move) return {};
    }
    return answers;
  }

  const Game& game_;
  std::int64_t modulus_;
  std::vector<std::size_t> counters_;
  Budget budget_;
  Reservation memory_;
  std::uint64_t bytes_ = 0;

  std::vector<std::int64_t> steps_;           // what each move adds to the remainder
  std::vector<std::vector<Change>> changes_;  // of each move, without a carry and with one
  std::vector<WideInteger> rises_;            // of the weighted sum, by move
  boost::unordered_flat_map<std::int64_t, std::vector<Move>> by_step_;
  std::vector<Move> plain_moves_;

  std::vector<std::int64_t> dead_;   // the remainders, ascending
  std::vector<Move> plain_answers_;  // by remainder
  std::deque<Node> nodes_;
  boost::unordered_flat_map<std::int64_t, Control> numbers_;
};

}  // namespace

// The weights of the residue encoding come first, and then any that every tuple lowers.
std::unique_ptr<HonestGame> honest_by_remainders(const Game& game, std::int64_t modulus,
                                                 const Budget& budget) {
  // An answer may lead to the origin only because no move is legal there.
  const auto suits = [](const Tuple& tuple) {
    return std::ranges::min(tuple) < 0 && std::abs(tuple[1]) <= max_second_entry;
  };
  if (modulus < 2 || modulus > max_modulus || !std::ranges::all_of(game.tuples(), suits))
    return nullptr;
  auto controls = std::make_unique<RemainderControls>(game, modulus, budget);
  Weights usual(game.dimension(), modulus);
  usual[1] = 1;
  if (controls->find_dead(usual)) return controls;
  const std::optional<Weights> lowered = find_weights(game.dimension(), game.tuples(), budget);
  return lowered && controls->find_dead(*lowered) ? std::move(controls) : nullptr;
}

}  // namespace vecgame
