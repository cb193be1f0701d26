#include "runtime/engines/leap/controls.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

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

}  // namespace

Controls::Controls(const Game& game, std::vector<std::size_t> counters, bool misere,
                   const Budget& budget)
    : counters_(std::move(counters)), misere_(misere), budget_(budget), memory_(budget) {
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
void Controls::drop_redundant_moves() {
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

SplitPosition Controls::split(const Position& position) {
  if (is_too_large(position)) throw OutOfReach(Limit::number_size);
  Amounts values;
  for (const std::size_t i : other_coordinates_) values.push_back(position[i]);
  SplitPosition place{intern(values), std::vector<std::int64_t>(counters_.size())};
  for (std::size_t i = 0; i < counters_.size(); ++i) place.counters[i] = position[counters_[i]];
  return place;
}

Position Controls::join(const SplitPosition& place) const {
  Position position(counters_.size() + other_coordinates_.size());
  for (std::size_t i = 0; i < counters_.size(); ++i) position[counters_[i]] = place.counters[i];
  for (std::size_t i = 0; i < other_coordinates_.size(); ++i)
    position[other_coordinates_[i]] = nodes_[place.control].values[i];
  return position;
}

double Controls::amount_taken(Move move) const {
  double amount_taken = 0;
  for (const Change change : tuples_[move].control)
    amount_taken -= static_cast<double>(std::min<std::int64_t>(change.amount, 0));
  return amount_taken;
}

bool Controls::allows(const Amounts& values, Move move) const {
  for (const auto [index, amount] : tuples_[move].control) {
    if (amount > 0) break;
    if (values[index] + amount < 0) return false;
  }
  return true;
}

Controls::Amounts Controls::moved(Amounts values, Move move) const {
  for (const auto [index, amount] : tuples_[move].control) {
    values[index] += amount;
    if (values[index] >> max_coordinate_bits != 0) throw OutOfReach(Limit::number_size);
  }
  return values;
}

Control Controls::intern(const Amounts& values) {
  if (const auto found = numbers_.find(view(values)); found != numbers_.end()) return found->second;
  budget_.check();
  memory_.require(bytes_ += 2 * sizeof(Node) + values.size() * sizeof(std::int64_t));
  const auto control = static_cast<Control>(nodes_.size());
  numbers_.emplace(view(nodes_.emplace_back(Node{values}).values), control);
  return control;
}

const std::vector<Controls::Exit>& Controls::exits(Control control) {
  Node& node = nodes_[control];
  if (node.exits) return *node.exits;
  std::vector<Exit> exits;
  budget_.charge(5.0 * static_cast<double>(tuples_.size()));
  for (Move move = 0; move < tuples_.size(); ++move) {
    if (!allows(node.values, move)) continue;
    budget_.check();
    const Amounts next = moved(node.values, move);
    if (!misere_ && is_refuted(next)) continue;
    budget_.charge(work_per_tried_answer * static_cast<double>(answers_.size()));
    exits.push_back({move, intern(next)});
  }
  memory_.require(bytes_ += exits.capacity() * sizeof(Exit));
  node.exits = std::make_unique<std::vector<Exit>>(std::move(exits));
  return *node.exits;
}

bool Controls::is_refuted(const Amounts& values) {
  return move_to_front(answers_, [&](Move answer) {
    if (!allows(values, answer)) return false;
    const std::optional<Control> control = find_decreasing(moved(values, answer));
    return control && is_dead(*control);
  });
}

// The control with these values, if it is decreasing. Only such a control can be shown dead.
std::optional<Control> Controls::find_decreasing(const Amounts& values) {
  const auto is_allowed = [&](Move move) { return allows(values, move); };
  if (!other_moves_.empty() && is_allowed(other_moves_[0])) return std::nullopt;
  const auto found = numbers_.find(view(values));
  if (found != numbers_.end() && nodes_[found->second].liveness == Liveness::dead)
    return found->second;
  return move_to_front(other_moves_, is_allowed) ? std::nullopt : std::optional(intern(values));
}

bool Controls::is_dead(Control control) {
  Node& node = nodes_[control];
  if (node.liveness == Liveness::unknown &&
      (misere_ || !find_decreasing(node.values) || !prove_dead(control)))
    node.liveness = Liveness::alive;
  return node.liveness == Liveness::dead;
}

// A neutral answer to the move, which leads to a decreasing control that may then prove dead. The
// first one that does not grow the control will do, since the minimal encoding allows hundreds.
std::optional<Controls::Exit> Controls::find_neutral_answer(Control control, Move move,
                                                            const Members& members) {
  const Amounts values = moved(nodes_[control].values, move);
  std::optional<Exit> best;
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
void Controls::promote_if_pumping(Exit answer, Control from, const Members& members) const {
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
bool Controls::prove_dead(Control root) {
  Members members{{root, {0, root}}};
  for (std::vector<Control> pending{root}; !pending.empty();) {
    const Control control = pending.back();
    pending.pop_back();
    for (const Move move : lowering_moves_) {
      if (!allows(nodes_[control].values, move)) continue;
      budget_.check();
      const std::optional<Exit> answer = find_neutral_answer(control, move, members);
      if (!answer)
        budget_.charge(work_per_tried_answer * static_cast<double>(neutral_answers_.size()));
      if (!answer || members.size() > max_closure) return false;
      if (nodes_[answer->target].liveness == Liveness::dead || members.contains(answer->target))
        continue;
      promote_if_pumping(*answer, control, members);
      members.emplace(answer->target, Exit{answer->move, control});
      pending.push_back(answer->target);
    }
  }
  for (const auto& member : members) nodes_[member.first].liveness = Liveness::dead;
  has_cheats_ = true;
  return true;
}

void Controls::note_arrival(Exit exit) const {
  Amounts gifts(other_coordinates_.size());
  for (const auto [index, amount] : tuples_[exit.move].control)
    gifts[index] = std::max<std::int64_t>(amount, 0);
  if (gifts != nodes_[exit.target].values) promote_differences(gifts, nodes_[exit.target].values);
}

void Controls::promote_differences(const Amounts& one, const Amounts& other) const {
  std::vector<std::size_t> coordinates;
  for (std::size_t i = 0; i < one.size(); ++i) {
    if (one[i] != other[i]) coordinates.push_back(other_coordinates_[i]);
  }
  throw Promotion{std::move(coordinates)};
}

}  // namespace vecgame
