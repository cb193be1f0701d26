// Positions are listed breadth first, so that an endless branch cannot hide a short win, and each
// outcome is passed back to the parents as soon as it is known. The listing restarts from the root
// with twice the quota now and then, which abandons the branches that have ceased to matter. When
// it runs out of open positions, neither player can force an end: that is a draw.
#include "compiler/machine/interpreter.hpp"

#include <algorithm>
#include <limits>
#include <span>

#include <boost/unordered/unordered_flat_set.hpp>
#include <fmt/format.h>

#include "compiler/machine/print.hpp"
#include "runtime/game/values.hpp"

namespace vecgame {
namespace {

using Index = std::uint32_t;
using Registers = std::span<const std::int64_t>;
using Trace = std::function<void(std::string_view)>;

constexpr Index none = std::numeric_limits<Index>::max();
constexpr Index root = 0;
// Any delta can be added to a register up to this without wrapping.
constexpr std::int64_t max_register = std::int64_t{1} << 62;

class Interpreter {
 public:
  Interpreter(const Machine& machine, const Budget& budget, std::int64_t input)
      : machine_(machine),
        budget_(budget),
        memory_(budget),
        known_(0, SamePosition{this}, SamePosition{this}) {
    // The opening move is the only rule of a state of its own.
    const Start& start = machine.start;
    if (start.delta) opening_.rules.push_back(start_rule(machine));
    rows_.resize(width());
    rows_[0] = input;
    rows_.back() = place(start.delta ? machine.states.size() : start.state, Player::first);
    intern_last_row();
  }

  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;

  Interpretation solve() {
    for (std::size_t quota = 1024;; quota *= 2) {
      if (const std::optional<Interpretation> result = explore(quota)) return *result;
    }
  }

  // Follows best play from a root that is won, lost or drawn.
  void trace(const Trace& write) const {
    boost::unordered_flat_set<Index> visited;
    Index node = root;
    while (visited.insert(node).second && budget_.expired() == Limit::none) {
      const auto [rule, child] = best_move(node);
      if (rule == nullptr) return write(describe(node) + ": no move, and loses");
      write(
          fmt::format("{}: {} (line {})", describe(node), print_rule(machine_, *rule), rule->line));
      if (child == none) return;
      node = child;
      if (visited.contains(node)) write(describe(node) + ": the position repeats, a draw");
    }
  }

 private:
  struct Node {
    Outcome outcome = Outcome::undecided;  // for the player to move
    std::uint8_t round = 0;                // the last pass of explore() that queued it
    Index first_edge = none;               // none until it is expanded
    Index edge_count = 0;
    Index open_edges = 0;   // those not yet known to lead to a win for the opponent
    Index incoming = none;  // the head of a list through Edge::next_incoming
    Index plies = 0;        // to the end of the game, by the proof that was found
  };

  struct Edge {
    Index parent;
    Index child;
    Index next_incoming;
    Index rule;
  };

  // Hashes and compares nodes by their rows.
  struct SamePosition {
    const Interpreter* owner;
    std::size_t operator()(Index node) const { return SameValues{}(owner->row(node)); }
    bool operator()(Index one, Index other) const {
      return SameValues{}(owner->row(one), owner->row(other));
    }
  };

  // A node's row holds its registers and then its place: the state and the player to move.
  static std::int64_t place(std::size_t state, Player mover) {
    return static_cast<std::int64_t>(2 * state) + (mover == Player::second ? 1 : 0);
  }
  std::size_t width() const { return machine_.registers.size() + 1; }
  Values row(Index node) const { return {&rows_[node * width()], width()}; }
  Registers registers(Index node) const { return {row(node).data(), width() - 1}; }
  Player mover(Index node) const { return both_players[row(node).back() % 2]; }
  const State& state(Index node) const {
    const std::size_t index = row(node).back() / 2;
    return index < machine_.states.size() ? machine_.states[index] : opening_;
  }
  std::span<const Edge> edges(Index node) const {
    return std::span(edges_).subspan(nodes_[node].first_edge, nodes_[node].edge_count);
  }

  // One pass over the undecided positions. Returns nothing if it must expand more than `quota`.
  std::optional<Interpretation> explore(std::size_t quota) {
    nodes_[root].round = ++round_;
    std::vector<Index> queue{root};
    bool is_closed = true;
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const Index node = queue[head];
      if (nodes_[node].first_edge == none) {
        if (quota-- == 0) return std::nullopt;
        if (const Limit limit = reached_limit(); limit != Limit::none) return {{.limit = limit}};
        if (std::ranges::max(registers(node)) > max_register) {
          is_closed = false;
          continue;
        }
        expand(node);
        if (nodes_[root].outcome != Outcome::undecided) return {{nodes_[root].outcome}};
      }
      if (nodes_[node].outcome != Outcome::undecided) continue;
      for (const Edge& edge : edges(node)) {
        if (std::exchange(nodes_[edge.child].round, round_) != round_) queue.push_back(edge.child);
      }
    }
    return is_closed ? Interpretation{Outcome::draw} : Interpretation{.limit = Limit::number_size};
  }

  Limit reached_limit() {
    if (expanded_ >= budget_.max_positions()) return Limit::positions;
    // A growing vector briefly needs its old buffer and one of twice the size.
    const std::size_t node_bytes =
        sizeof(Node) + width() * sizeof(std::int64_t) + 3 * sizeof(Index);
    const std::uint64_t bytes =
        3 * (std::uint64_t{nodes_.size()} * node_bytes + edges_.size() * sizeof(Edge));
    if (!memory_.resize(bytes) || edges_.size() > none / 2) return Limit::memory;
    return expanded_ % 1024 == 0 ? budget_.expired() : Limit::none;
  }

  // The node of the row at the end of `rows_`, which is dropped again if it is not new.
  Index intern_last_row() {
    const auto [entry, is_new] = known_.insert(static_cast<Index>(nodes_.size()));
    if (is_new) nodes_.emplace_back();
    rows_.resize(nodes_.size() * width());
    return *entry;
  }

  Index play(Index node, const Rule& rule) {
    for (std::size_t i = 0; i < rule.delta.size(); ++i) {
      rows_.push_back(registers(node)[i] + rule.delta[i]);
    }
    rows_.push_back(place(rule.target, opponent(mover(node))));
    return intern_last_row();
  }

  const Rule* winning_rule(Index node) const {
    for (const Rule& rule : state(node).rules) {
      if (winner_after(rule, mover(node)) == mover(node) && is_playable(rule, registers(node)))
        return &rule;
    }
    return nullptr;
  }

  // A rule that hands the game to the opponent gets no edge: it is as good as no move.
  void expand(Index node) {
    ++expanded_;
    nodes_[node].first_edge = static_cast<Index>(edges_.size());
    if (winning_rule(node) != nullptr) return decide(node, Outcome::win);

    const std::vector<Rule>& rules = state(node).rules;
    bool can_win = false;
    for (Index i = 0; i < rules.size(); ++i) {
      if (rules[i].ending != Ending::go_to || !is_playable(rules[i], registers(node))) continue;
      const Index child = play(node, rules[i]);
      const auto edge = static_cast<Index>(edges_.size());
      edges_.push_back({node, child, std::exchange(nodes_[child].incoming, edge), i});
      ++nodes_[node].edge_count;
      if (nodes_[child].outcome != Outcome::win) ++nodes_[node].open_edges;
      can_win = can_win || nodes_[child].outcome == Outcome::loss;
    }
    if (can_win || nodes_[node].open_edges == 0)
      decide(node, can_win ? Outcome::win : Outcome::loss);
  }

  // Records an outcome, and propagates it to every ancestor that it decides.
  void decide(Index node, Outcome outcome) {
    record(node, outcome);
    while (!unpropagated_.empty()) {
      const Node& child = nodes_[unpropagated_.back()];
      unpropagated_.pop_back();
      for (Index edge = child.incoming; edge != none; edge = edges_[edge].next_incoming) {
        const Index parent = edges_[edge].parent;
        if (nodes_[parent].outcome != Outcome::undecided) continue;
        if (child.outcome == Outcome::loss) {
          record(parent, Outcome::win);
        } else if (--nodes_[parent].open_edges == 0) {
          record(parent, Outcome::loss);
        }
      }
    }
  }

  void record(Index node, Outcome outcome) {
    const Edge* best = best_edge(node);
    nodes_[node].outcome = outcome;
    nodes_[node].plies = best != nullptr ? nodes_[best->child].plies + 1 : 0;
    unpropagated_.push_back(node);
  }

  // The quickest known win, else a draw, else the slowest loss.
  const Edge* best_edge(Index node) const {
    const auto preference = [this](const Edge& edge) -> std::int64_t {
      const Node& child = nodes_[edge.child];
      if (child.outcome == Outcome::undecided) return 0;
      const std::int64_t quickness = none - child.plies;
      return child.outcome == Outcome::loss ? quickness : -quickness;
    };
    const std::span<const Edge> options = edges(node);
    return options.empty() ? nullptr : &*std::ranges::max_element(options, {}, preference);
  }

  // The rule to play, if there is one, and the node that it leads to, if the game goes on.
  std::pair<const Rule*, Index> best_move(Index node) const {
    const std::vector<Rule>& rules = state(node).rules;
    if (const Rule* rule = winning_rule(node)) return {rule, none};
    if (const Edge* edge = best_edge(node)) return {&rules[edge->rule], edge->child};
    const auto resignation = std::ranges::find_if(
        rules, [&](const Rule& rule) { return is_playable(rule, registers(node)); });
    return {resignation != rules.end() ? &*resignation : nullptr, none};
  }

  std::string describe(Index node) const {
    std::string text = fmt::format("{:6} in {}", name_of(mover(node)), state(node).name);
    for (std::size_t i = 0; i < machine_.registers.size(); ++i) {
      text += fmt::format("{} {}={}", i == 0 ? " with" : "", machine_.registers[i], row(node)[i]);
    }
    return text;
  }

  const Machine& machine_;
  const Budget& budget_;
  Reservation memory_;
  State opening_{"start"};
  std::vector<std::int64_t> rows_;
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  boost::unordered_flat_set<Index, SamePosition, SamePosition> known_;
  std::vector<Index>
      unpropagated_;  // decided nodes whose outcomes have not yet reached their parents
  std::uint64_t expanded_ = 0;
  std::uint8_t round_ = 0;  // quotas double, so there are fewer than 64 rounds
};

}  // namespace

Interpretation interpret(const Machine& machine, std::int64_t input, const Budget& budget,
                         const Trace& trace) {
  Interpreter interpreter(machine, budget, input);
  const Interpretation result = interpreter.solve();
  if (trace && result.outcome != Outcome::undecided) interpreter.trace(trace);
  return result;
}

}  // namespace vecgame
