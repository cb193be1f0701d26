#include "compiler/induction/move_graph.hpp"

#include <algorithm>
#include <numeric>

#include "runtime/proof/finder/loops/components.hpp"

namespace vecgame {
namespace {

// Each watched register doubles the graph.
constexpr std::size_t max_watched_registers = 6;

// All registers, or if they are too many, the first of those that a guard tests.
std::vector<std::size_t> registers_to_watch(const Machine& machine) {
  std::set<std::size_t> chosen;
  for (const State& state : machine.states) {
    for (const Rule& rule : state.rules) {
      for (const Test& test : rule.guard) chosen.insert(test.register_index);
    }
  }
  if (machine.registers.size() <= max_watched_registers) {
    for (std::size_t i = 0; i < machine.registers.size(); ++i) chosen.insert(i);
  }
  std::vector<std::size_t> watched(chosen.begin(), chosen.end());
  watched.resize(std::min(watched.size(), max_watched_registers));
  return watched;
}

// The part of `from` that the delta takes into `to`, or null if there is none.
std::optional<RegisterRanges> leading_into(RegisterRanges from, const Delta& delta,
                                           const RegisterRanges& to) {
  for (std::size_t i = 0; i < from.size(); ++i) {
    auto& [low, high] = from[i];
    low = std::max(low, to[i].first - delta[i]);
    if (const auto last = to[i].last) high = std::min(high.value_or(max_entry), *last - delta[i]);
    if (high && *high < low) return std::nullopt;
  }
  return from;
}

// Where the rule is one of the winning moves from the lemma's state, by the lemmas' automata.
Automaton where_winning(const Machine& machine, const Induction& induction, const StateLemma& lemma,
                        const Rule& rule, const Budget& budget) {
  Automaton from = intersection(*lemma.first_wins,
                                induction.where_good_for_first(rule, lemma.mover, budget), budget);
  for (const Rule& other : machine.states[lemma.state].rules) {
    if (lemma.mover == Player::first && winner_after(other, lemma.mover) == Player::first)
      from = difference(from, where_playable(other, induction.base, budget), budget);
  }
  return from;
}

// Adds the edges of one move. If `allowed` is given, the move is played only from there.
void add_edges(MoveGraph& graph, MoveGraph::Edge edge, const Rule& rule,
               const std::optional<Automaton>& allowed, const Budget& budget) {
  const std::size_t all = (std::size_t{1} << graph.watched.size()) - 1;
  for (edge.zeros_before = 0; edge.zeros_before <= all; ++edge.zeros_before) {
    budget.check();
    const RegisterRanges before = graph.region(edge.zeros_before, all);
    if (where_legal(rule, before) == Extent::nowhere) continue;
    for (edge.zeros_after = 0; edge.zeros_after <= all; ++edge.zeros_after) {
      const auto part = leading_into(before, rule.delta, graph.region(edge.zeros_after, all));
      if (!part || where_legal(rule, *part) == Extent::nowhere) continue;
      if (!allowed ||
          intersects(*allowed, where_within(*part, allowed->alphabet.base, budget), budget))
        graph.edges.push_back(edge);
    }
  }
}

// Drops the moves from where all registers are 0. Returns false if play can get there.
bool keep_nonzero(MoveGraph& graph, const Machine& machine) {
  const std::size_t all = (std::size_t{1} << graph.watched.size()) - 1;
  const Delta opening = start_rule(machine).delta;
  const bool may_open_empty =
      opening[0] < 0 && std::ranges::all_of(opening, [](std::int64_t each) { return each <= 0; });
  std::erase_if(graph.edges, [&](const MoveGraph::Edge& edge) { return edge.zeros_before == all; });
  return graph.watched.size() == graph.registers && !may_open_empty &&
         std::ranges::count(graph.edges, all, &MoveGraph::Edge::zeros_after) == 0;
}

}  // namespace

RegisterRanges MoveGraph::region(std::size_t zeros, std::size_t mask) const {
  RegisterRanges ranges(registers);
  for (std::size_t i = 0; i < watched.size(); ++i) {
    if ((mask >> i & 1U) != 0)
      ranges[watched[i]] = (zeros >> i & 1U) != 0 ? OpenRange{0, 0} : OpenRange{1};
  }
  return ranges;
}

std::optional<MoveGraph> move_graph(const Machine& machine, const Induction& induction,
                                    const std::vector<std::size_t>& lemmas,
                                    Termination::Scope scope, const Budget& budget) {
  const bool is_winning = scope == Termination::Scope::winning;
  MoveGraph graph{machine.registers.size(), registers_to_watch(machine)};
  for (const std::size_t number : lemmas) {
    const StateLemma& lemma = induction.lemmas[number];
    if (!is_winning && number != induction.first_of(lemma.state)) continue;
    const std::vector<Rule>& rules = machine.states[lemma.state].rules;
    for (std::size_t i = 0; i < rules.size(); ++i) {
      const Rule& rule = rules[i];
      if (rule.ending != Ending::go_to) continue;
      if (is_winning && lemma.mover == Player::first &&
          std::ranges::count(lemma.winning_rules, i) == 0)
        continue;
      const std::size_t target = is_winning
                                     ? induction.number_of(rule.target, opponent(lemma.mover))
                                     : induction.first_of(rule.target);
      std::optional<Automaton> allowed;
      if (is_winning && lemma.follows)
        allowed = where_winning(machine, induction, lemma, rule, budget);
      add_edges(graph, {{number, i}, target}, rule, allowed, budget);
    }
  }
  if (scope == Termination::Scope::nonzero && !keep_nonzero(graph, machine)) return std::nullopt;
  return graph;
}

std::vector<std::size_t> components_of(std::size_t nodes, const Arrows& arrows) {
  std::vector<loops::Nodes> next(nodes);
  for (const auto& [from, to] : arrows) next[from].push_back(to);
  const std::vector<loops::Nodes> components = loops::components(next);
  std::vector<std::size_t> numbers(nodes);
  for (std::size_t number = 0; number < components.size(); ++number) {
    for (const std::size_t node : components[number]) numbers[node] = number;
  }
  return numbers;
}

}  // namespace vecgame
