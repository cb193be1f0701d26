// The steps are tried in the order in which a reader would like them: a sum of the registers, then
// the cycles of states, then heights that depend on which registers are 0, and last both together.
#include "compiler/induction/potential.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "compiler/induction/move_graph.hpp"
#include "runtime/engines/plan/potential.hpp"
#include "runtime/game/weights.hpp"

namespace vecgame {
namespace {

using Moves = std::set<LemmaMove>;

// A larger entry in a delta could make the runtime's potential overflow.
constexpr std::int64_t max_change = 1 << 24;

// Weights that may be 0, the smallest sums first. A few thousand are enough for people's programs.
std::vector<Weights> small_weights(std::size_t registers) {
  constexpr std::size_t enough_entries = 4000;
  constexpr int max_sum = 20;
  std::vector<Weights> all;
  std::set<Weights, std::greater<>> level{Weights(registers)};
  for (int sum = 1; sum <= max_sum && all.size() * registers < enough_entries; ++sum) {
    for (Weights weights : std::exchange(level, {})) {
      for (std::int64_t& weight : weights) {
        ++weight;
        level.insert(weights);
        --weight;
      }
    }
    all.insert(all.end(), level.begin(), level.end());
  }
  return all;
}

class StepFinder {
 public:
  StepFinder(const Machine& machine, const Induction& induction, MoveGraph graph,
             const Budget& budget)
      : machine_(machine),
        induction_(induction),
        graph_(std::move(graph)),
        weights_(small_weights(graph_.registers)),
        masks_(std::size_t{1} << graph_.watched.size()),
        budget_(budget) {
    std::iota(masks_.begin(), masks_.end(), 0);
    std::ranges::stable_sort(masks_, {}, [](std::size_t mask) { return std::popcount(mask); });
  }

  std::optional<std::vector<PotentialStep>> run() && {
    std::vector<PotentialStep> steps;
    while (!graph_.edges.empty()) {
      std::optional<PotentialStep> step = next_step();
      if (!step) return std::nullopt;
      std::erase_if(graph_.edges,
                    [&](const Edge& edge) { return step->struck.contains(edge.move); });
      steps.push_back(std::move(*step));
    }
    return steps;
  }

 private:
  using Edge = MoveGraph::Edge;

  std::optional<PotentialStep> next_step() const {
    Moves left;
    Moves on_no_cycle;
    std::map<std::size_t, Moves> groups;  // the others, by their component
    const std::vector<std::size_t> components = components_of(nodes(0), arrows(graph_.edges, 0));
    for (const Edge& edge : graph_.edges) {
      const std::size_t component = components[edge.target];
      left.insert(edge.move);
      (components[edge.move.first] == component ? groups[component] : on_no_cycle)
          .insert(edge.move);
    }
    if (groups.empty()) return PotentialStep{.struck = left};
    if (auto step = by_sum(left); step && !std::ranges::includes(on_no_cycle, step->struck))
      return step;
    if (!on_no_cycle.empty()) return PotentialStep{.struck = on_no_cycle};
    const Moves& group = groups.rbegin()->second;
    if (auto step = by_sum(group)) return step;
    if (auto step = by_heights(left)) return step;
    return by_sum_and_heights(group);
  }

  const Delta& delta_of(const LemmaMove& move) const {
    return machine_.states[induction_.lemmas[move.first].state].rules[move.second].delta;
  }

  // A node is a lemma, together with those of the zeros that the mask keeps.
  std::size_t nodes(std::size_t mask) const { return (mask + 1) * induction_.lemmas.size(); }

  Arrows arrows(const std::vector<Edge>& edges, std::size_t mask) const {
    const std::size_t lemmas = induction_.lemmas.size();
    Arrows result;
    for (const Edge& edge : edges) {
      result.emplace_back((edge.zeros_before & mask) * lemmas + edge.move.first,
                          (edge.zeros_after & mask) * lemmas + edge.target);
    }
    return result;
  }

  void set_heights(PotentialStep& step, const std::vector<std::int64_t>& by_node,
                   std::size_t mask) const {
    const std::size_t lemmas = induction_.lemmas.size();
    for (std::size_t zeros = 0; zeros <= mask; ++zeros) {
      std::map<std::size_t, std::int64_t> heights;
      for (std::size_t lemma = 0; lemma < lemmas; ++lemma) {
        if (const std::int64_t height = by_node[zeros * lemmas + lemma]) heights[lemma] = height;
      }
      if (!heights.empty()) step.heights.emplace_back(graph_.region(zeros, mask), heights);
    }
  }

  // The sum that no move raises, and that the most moves lower.
  std::optional<PotentialStep> by_sum(const Moves& moves) const {
    std::set<Delta> changes;
    for (const LemmaMove& move : moves) changes.insert(delta_of(move));
    changes.erase(Delta(graph_.registers));
    if (changes.empty()) return std::nullopt;
    PotentialStep best{.among = moves};
    const auto consider = [&](const Weights& weights) {
      budget_.check();
      Moves struck;
      for (const LemmaMove& move : moves) {
        const WideInteger change = weighted_sum(weights, delta_of(move));
        if (change > 0) return;
        if (change < 0) struck.insert(move);
      }
      if (struck.size() > best.struck.size()) best = {moves, std::move(struck), weights};
    };
    std::ranges::for_each(weights_, consider);
    if (const auto found =
            find_weights(graph_.registers, {changes.begin(), changes.end()}, budget_))
      consider(*found);
    return best.struck.empty() ? std::nullopt : std::optional(best);
  }

  // A node's height is the most components that a path from it can enter. Only heights that end
  // the argument are preferred to those with fewer regions.
  std::optional<PotentialStep> by_heights(const Moves& left) const {
    std::optional<PotentialStep> best;
    for (const std::size_t mask : masks_) {
      budget_.check();
      Arrows links = arrows(graph_.edges, mask);
      const std::vector<std::size_t> components = components_of(nodes(mask), links);
      PotentialStep step{left, left, Weights(graph_.registers)};
      for (std::size_t i = 0; i < links.size(); ++i) {
        links[i] = {components[links[i].first], components[links[i].second]};
        if (links[i].first == links[i].second) step.struck.erase(graph_.edges[i].move);
      }
      if (step.struck.empty() || (best && step.struck != left)) continue;
      std::ranges::sort(links);
      std::vector<std::int64_t> levels(components.size());
      for (const auto& [from, to] : links) {
        if (from != to) levels[from] = std::max(levels[from], levels[to] + 1);
      }
      std::vector<std::int64_t> heights(components.size());
      std::ranges::transform(components, heights.begin(), [&](std::size_t i) { return levels[i]; });
      set_heights(step, heights, mask);
      best = std::move(step);
      if (best->struck == left) break;
    }
    return best;
  }

  // The sum need only fall around each cycle, if the heights make up for the moves that raise it.
  std::optional<PotentialStep> by_sum_and_heights(const Moves& group) const {
    std::vector<Edge> edges = graph_.edges;
    std::erase_if(edges, [&](const Edge& edge) { return !group.contains(edge.move); });
    std::set<std::size_t> changed;
    for (const LemmaMove& move : group) {
      for (std::size_t i = 0; i < graph_.registers; ++i) {
        if (std::abs(delta_of(move)[i]) > max_change) return std::nullopt;
        if (delta_of(move)[i] != 0) changed.insert(i);
      }
    }
    const std::vector<std::size_t> counters(changed.begin(), changed.end());
    if (counters.empty() || counters.size() > max_counters) return std::nullopt;
    for (const std::size_t mask : masks_) {
      std::vector<PlaneEdge> planes;
      for (const auto& [from, to] : arrows(edges, mask)) {
        const Delta& delta = delta_of(edges[planes.size()].move);
        PlaneEdge& plane = planes.emplace_back(PlaneEdge{from, to, {}});
        for (std::size_t i = 0; i < counters.size(); ++i) plane.change[i] = delta[counters[i]];
      }
      const auto potential = find_potential(counters.size(), nodes(mask), planes, budget_);
      const auto falls = [&](const PlaneEdge& edge) { return potential->falls_along(edge); };
      if (!potential || !std::ranges::all_of(planes, falls)) continue;
      PotentialStep step{group, group, Weights(graph_.registers)};
      for (std::size_t i = 0; i < counters.size(); ++i)
        step.weights[counters[i]] = potential->scale * potential->weights[i];
      set_heights(step, potential->heights, mask);
      return step;
    }
    return std::nullopt;
  }

  const Machine& machine_;
  const Induction& induction_;
  MoveGraph graph_;  // of the moves that are left
  std::vector<Weights> weights_;
  std::vector<std::size_t> masks_;  // the sets of watched registers, the smallest first
  const Budget& budget_;
};

std::optional<Termination> termination_in(const Machine& machine, const Induction& induction,
                                          const std::vector<std::size_t>& lemmas,
                                          Termination::Scope scope, const Budget& budget) {
  std::optional<MoveGraph> graph = move_graph(machine, induction, lemmas, scope, budget);
  if (!graph) return std::nullopt;
  auto steps = StepFinder(machine, induction, std::move(*graph), budget).run();
  return steps ? std::optional(Termination{scope, std::move(*steps)}) : std::nullopt;
}

}  // namespace

bool winning_moves_end(const Machine& machine, const Induction& induction,
                       const std::vector<std::size_t>& lemmas, const Budget& budget) {
  return termination_in(machine, induction, lemmas, Termination::Scope::winning, budget)
      .has_value();
}

std::optional<Termination> find_termination(const Machine& machine, const Induction& induction,
                                            const Budget& budget) {
  using enum Termination::Scope;
  std::vector<std::size_t> lemmas(induction.lemmas.size());
  std::iota(lemmas.begin(), lemmas.end(), 0);
  for (const Termination::Scope scope : {all, nonzero, winning}) {
    if (auto found = termination_in(machine, induction, lemmas, scope, budget)) return found;
  }
  return std::nullopt;
}

}  // namespace vecgame
