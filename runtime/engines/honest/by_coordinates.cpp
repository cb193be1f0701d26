// The honest game whose control is some of the coordinates. A control is *decreasing* if every move
// that it allows lowers the input. An answer takes from no counter here, so the control alone makes
// it legal; a *neutral* one also leaves the input alone.
#include <algorithm>
#include <deque>
#include <numeric>
#include <optional>
#include <utility>

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include "runtime/engines/honest/honest_game.hpp"
#include "runtime/game/values.hpp"

namespace vecgame {
namespace {

// For the budget. An answer that serves is found early, so only a vain search is charged for them
// all.
constexpr double work_per_tried_answer = 25;

// The minimal encoding has about one dead control for each pair of states, but each leads to few.
constexpr std::size_t max_closure = 20'000;

Values view(const auto& values) {
  return {values.data(), values.size()};
}

std::vector<Change> changes_in(const Tuple& tuple, const std::vector<std::size_t>& coordinates) {
  std::vector<Change> changes;
  for (std::size_t i = 0; i < coordinates.size(); ++i) {
    if (tuple[coordinates[i]] != 0) changes.push_back({i, tuple[coordinates[i]]});
  }
  return changes;
}

double total(const auto& values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

// Moves the first move that passes the test to the front, and returns whether there is one.
bool move_to_front(std::vector<Move>& moves, const auto& test) {
  const auto found = std::ranges::find_if(moves, test);
  if (found == moves.end()) return false;
  std::rotate(moves.begin(), found, found + 1);
  return true;
}

class CoordinateControls final : public HonestGame {
 public:
  CoordinateControls(const Game& game, std::vector<std::size_t> counters, bool misere,
                     const Budget& budget);

  const std::vector<std::size_t>& counters() const override { return counters_; }
  SplitPosition split(const Position& position) override;
  Position join(const SplitPosition& place) const override;
  const std::vector<Exit>& exits(Control control) override;
  bool is_dead(Control control) override;
  bool has_cheats() const override { return has_cheats_; }
  std::vector<Move> answers(Control control, Move cheat) override;
  double rise(Move move) const override { return static_cast<double>(game_.tuples()[move][0]); }
  double amount_taken(Move move) const override;
  void note_arrival(const Exit& exit) const override;

 private:
  enum class Liveness { unknown, alive, dead };

  // The coordinates that are not counters.
  using Amounts = boost::container::small_vector<std::int64_t, 4>;

  struct Node {
    Amounts values;
    Liveness liveness = Liveness::unknown;
    std::unique_ptr<std::vector<Exit>> exits;
  };

  struct SparseTuple {
    std::vector<Change> counters;
    std::vector<Change> control;  // what it takes comes first
  };

  // An answer, and a control at one end of it.
  struct Link {
    Move move;
    Control target;
  };

  // Controls that may be dead together, each with the answer that led to it and the control before.
  using Members = boost::unordered_flat_map<Control, Link>;

  void drop_redundant_moves();
  [[noreturn]] void promote_differences(const Amounts& one, const Amounts& other) const;
  bool allows(const Amounts& values, Move move) const;
  Amounts moved(Amounts values, Move move) const;
  Control intern(const Amounts& values);
  std::optional<Control> find_decreasing(const Amounts& values);
  bool has_answer(const Amounts& values);
  std::optional<Link> find_neutral_answer(Control control, Move move, const Members& members);
  void promote_if_pumping(Link answer, Control from, const Members& members) const;
  bool prove_dead(Control root);

  const Game& game_;
  std::vector<std::size_t> counters_;
  std::vector<std::size_t> other_coordinates_;
  bool misere_;
  bool has_cheats_ = false;
  Budget budget_;
  Reservation memory_;
  std::uint64_t bytes_ = 0;

  std::vector<SparseTuple> tuples_;
  // Each list starts with the move that was useful last, which is likely to be useful again.
  std::vector<Move> lowering_moves_;  // that lower the input
  std::vector<Move> other_moves_;
  std::vector<Move> answers_;
  std::vector<Move> neutral_answers_;

  std::deque<Node> nodes_;
  boost::unordered_flat_map<Values, Control, SameValues, SameValues> numbers_;
};

CoordinateControls::CoordinateControls(const Game& game, std::vector<std::size_t> counters,
                                       bool misere, const Budget& budget)
    : game_(game),
      counters_(std::move(counters)),
      misere_(misere),
      budget_(budget),
      memory_(budget) {
  for (std::size_t i = 0; i < game.dimension(); ++i) {
    if (!std::ranges::binary_search(counters_, i)) other_coordinates_.push_back(i);
  }
  for (const Tuple& tuple : game.tuples()) {
    const auto move = static_cast<Move>(tuples_.size());
    SparseTuple& sparse = tuples_.emplace_back(
        SparseTuple{changes_in(tuple, counters_), changes_in(tuple, other_coordinates_)});
    std::ranges::sort(sparse.control, {}, &Change::amount);
    memory_.require(bytes_ +=
                    128 + (sparse.counters.size() + sparse.control.size()) * sizeof(Change));
    (tuple[0] < 0 ? lowering_moves_ : other_moves_).push_back(move);
    if (std::ranges::any_of(sparse.counters, [](Change change) { return change.amount < 0; }))
      continue;
    answers_.push_back(move);
    if (tuple[0] == 0) neutral_answers_.push_back(move);
  }
  drop_redundant_moves();
}

// A control that allows a move of `other_moves_` is not decreasing. So a move that needs at least
// as much of the control as one of those can be ignored. In the minimal encoding a handful are
// left.
void CoordinateControls::drop_redundant_moves() {
  std::ranges::stable_sort(other_moves_, {}, [&](Move move) { return amount_taken(move); });
  std::vector<Move> kept;
  const auto is_redundant = [&](Move move) {
    budget_.check();
    Amounts needs(other_coordinates_.size());
    for (const auto [index, amount] : tuples_[move].control)
      needs[index] = std::max<std::int64_t>(-amount, 0);
    return std::ranges::any_of(kept, [&](Move other) { return allows(needs, other); });
  };
  for (const Move move : other_moves_) {
    if (!is_redundant(move)) kept.push_back(move);
  }
  std::erase_if(lowering_moves_, is_redundant);
  other_moves_ = std::move(kept);
}

SplitPosition CoordinateControls::split(const Position& position) {
  if (is_too_large(position)) throw OutOfReach(Limit::number_size);
  Amounts values;
  for (const std::size_t i : other_coordinates_) values.push_back(position[i]);
  SplitPosition place{intern(values), std::vector<std::int64_t>(counters_.size())};
  for (std::size_t i = 0; i < counters_.size(); ++i) place.counters[i] = position[counters_[i]];
  return place;
}

Position CoordinateControls::join(const SplitPosition& place) const {
  Position position(counters_.size() + other_coordinates_.size());
  for (std::size_t i = 0; i < counters_.size(); ++i) position[counters_[i]] = place.counters[i];
  for (std::size_t i = 0; i < other_coordinates_.size(); ++i)
    position[other_coordinates_[i]] = nodes_[place.control].values[i];
  return position;
}

// From the control. Of two legal moves, a cheat takes less.
double CoordinateControls::amount_taken(Move move) const {
  double amount_taken = 0;
  for (const Change change : tuples_[move].control)
    amount_taken -= static_cast<double>(std::min<std::int64_t>(change.amount, 0));
  return amount_taken;
}

bool CoordinateControls::allows(const Amounts& values, Move move) const {
  for (const auto [index, amount] : tuples_[move].control) {
    if (amount > 0) break;
    if (values[index] + amount < 0) return false;
  }
  return true;
}

CoordinateControls::Amounts CoordinateControls::moved(Amounts values, Move move) const {
  for (const auto [index, amount] : tuples_[move].control) {
    values[index] += amount;
    if (values[index] >> max_coordinate_bits != 0) throw OutOfReach(Limit::number_size);
  }
  return values;
}

Control CoordinateControls::intern(const Amounts& values) {
  if (const auto found = numbers_.find(view(values)); found != numbers_.end()) return found->second;
  budget_.check();
  memory_.require(bytes_ += 2 * sizeof(Node) + values.size() * sizeof(std::int64_t));
  const auto control = static_cast<Control>(nodes_.size());
  numbers_.emplace(view(nodes_.emplace_back(Node{values}).values), control);
  return control;
}

const std::vector<Exit>& CoordinateControls::exits(Control control) {
  Node& node = nodes_[control];
  if (node.exits) return *node.exits;
  std::vector<Exit> exits;
  budget_.charge(5.0 * static_cast<double>(tuples_.size()));
  for (Move move = 0; move < tuples_.size(); ++move) {
    if (!allows(node.values, move)) continue;
    budget_.check();
    const Amounts next = moved(node.values, move);
    if (!misere_ && has_answer(next)) continue;
    budget_.charge(work_per_tried_answer * static_cast<double>(answers_.size()));
    exits.push_back({move, intern(next), tuples_[move].counters});
  }
  memory_.require(bytes_ += exits.capacity() * sizeof(Exit));
  node.exits = std::make_unique<std::vector<Exit>>(std::move(exits));
  return *node.exits;
}

// A move is a cheat only once its answer's control is known to be dead. The smallest such control
// has the fewest cheats of its own.
std::vector<Move> CoordinateControls::answers(Control control, Move cheat) {
  const Amounts values = moved(nodes_[control].values, cheat);
  std::optional<std::pair<double, Move>> best;
  for (const Move answer : is_dead(control) ? neutral_answers_ : answers_) {
    if (!allows(values, answer)) continue;
    const Amounts next = moved(values, answer);
    const auto found = numbers_.find(view(next));
    if (found == numbers_.end() || nodes_[found->second].liveness != Liveness::dead) continue;
    if (!best || total(next) < best->first) best = {total(next), answer};
  }
  return best ? std::vector{best->second} : std::vector<Move>{};
}

bool CoordinateControls::has_answer(const Amounts& values) {
  return move_to_front(answers_, [&](Move answer) {
    if (!allows(values, answer)) return false;
    const std::optional<Control> control = find_decreasing(moved(values, answer));
    return control && is_dead(*control);
  });
}

// The control with these values, if it is decreasing. Only such a control can be shown dead.
std::optional<Control> CoordinateControls::find_decreasing(const Amounts& values) {
  const auto is_allowed = [&](Move move) { return allows(values, move); };
  if (!other_moves_.empty() && is_allowed(other_moves_[0])) return std::nullopt;
  const auto found = numbers_.find(view(values));
  if (found != numbers_.end() && nodes_[found->second].liveness == Liveness::dead)
    return found->second;
  return move_to_front(other_moves_, is_allowed) ? std::nullopt : std::optional(intern(values));
}

bool CoordinateControls::is_dead(Control control) {
  Node& node = nodes_[control];
  if (node.liveness == Liveness::unknown &&
      (misere_ || !find_decreasing(node.values) || !prove_dead(control)))
    node.liveness = Liveness::alive;
  return node.liveness == Liveness::dead;
}

// A neutral answer to the move, which leads to a decreasing control that may then prove dead. The
// first one that does not grow the control will do, since the minimal encoding allows hundreds.
std::optional<CoordinateControls::Link> CoordinateControls::find_neutral_answer(
    Control control, Move move, const Members& members) {
  const Amounts values = moved(nodes_[control].values, move);
  std::optional<Link> best;
  move_to_front(neutral_answers_, [&](Move answer) {
    const auto target =
        allows(values, answer) ? find_decreasing(moved(values, answer)) : std::nullopt;
    if (!target || nodes_[*target].liveness == Liveness::alive) return false;
    const double size = total(nodes_[*target].values);
    const bool will_do = nodes_[*target].liveness == Liveness::dead || members.contains(*target) ||
                         size <= total(nodes_[control].values);
    if (will_do || !best || size < total(nodes_[best->target].values)) best = {answer, *target};
    return will_do;
  });
  return best;
}

// If an answer comes round again and the control has only grown since, it would grow for ever, as
// when the opening move adds to a register. What has grown is then a counter.
void CoordinateControls::promote_if_pumping(Link answer, Control from,
                                            const Members& members) const {
  constexpr int longest_round = 4;
  const Amounts& now = nodes_[answer.target].values;
  for (int back = 0; back < longest_round && members.at(from).target != from;
       ++back, from = members.at(from).target) {
    const Amounts& then = nodes_[from].values;
    if (members.at(from).move == answer.move && std::ranges::equal(then, now, std::less_equal{}))
      promote_differences(then, now);
  }
}

// Gathers decreasing controls in which every move has a neutral answer that leads to one of them.
// The input falls with each such pair of moves, so by induction all of them are lost.
bool CoordinateControls::prove_dead(Control root) {
  Members members{{root, {0, root}}};
  for (std::vector<Control> pending{root}; !pending.empty();) {
    const Control control = pending.back();
    pending.pop_back();
    for (const Move move : lowering_moves_) {
      if (!allows(nodes_[control].values, move)) continue;
      budget_.check();
      const std::optional<Link> answer = find_neutral_answer(control, move, members);
      if (!answer)
        budget_.charge(work_per_tried_answer * static_cast<double>(neutral_answers_.size()));
      if (!answer || members.size() > max_closure) return false;
      if (nodes_[answer->target].liveness == Liveness::dead || members.contains(answer->target))
        continue;
      promote_if_pumping(*answer, control, members);
      members.emplace(answer->target, Link{answer->move, control});
      pending.push_back(answer->target);
    }
  }
  for (const auto& member : members) nodes_[member.first].liveness = Liveness::dead;
  has_cheats_ = true;
  return true;
}

// An honest move uses up the old state and puts down the new one. So a coordinate in which it
// leaves anything else is a counter.
void CoordinateControls::note_arrival(const Exit& exit) const {
  Amounts gifts(other_coordinates_.size());
  for (const auto [index, amount] : tuples_[exit.move].control)
    gifts[index] = std::max<std::int64_t>(amount, 0);
  if (gifts != nodes_[exit.target].values) promote_differences(gifts, nodes_[exit.target].values);
}

void CoordinateControls::promote_differences(const Amounts& one, const Amounts& other) const {
  std::vector<std::size_t> coordinates = counters_;
  for (std::size_t i = 0; i < one.size(); ++i) {
    if (one[i] != other[i]) coordinates.push_back(other_coordinates_[i]);
  }
  std::ranges::sort(coordinates);
  throw Promotion{std::move(coordinates)};
}

}  // namespace

std::unique_ptr<HonestGame> honest_by_coordinates(const Game& game,
                                                  std::vector<std::size_t> counters, bool misere,
                                                  const Budget& budget) {
  return std::make_unique<CoordinateControls>(game, std::move(counters), misere, budget);
}

}  // namespace vecgame
