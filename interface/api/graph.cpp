#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <vecgame/requests/graph.hpp>

#include "compiler/program.hpp"
#include "interface/api/starts.hpp"
#include "interface/report/graphs/pictures.hpp"
#include "runtime/game/honest_turns.hpp"
#include "runtime/solve/prove.hpp"
#include "runtime/tools/play/guide.hpp"

namespace vecgame {
namespace {

// The search may fill all the memory that it is given, so a share is kept back for the picture.
std::unique_ptr<Guide> guide_for(Question question, bool by_rules) {
  question.budget = question.budget.with_at_most_memory(question.budget.free_memory() / 8 * 7);
  return make_guide(question, by_rules ? Loser::plays_fair : Loser::tries_anything);
}

// Lists the positions nearest to the starts, with their outcomes. A program that is drawn by its
// rules has an arrow for each whole turn.
class Explorer {
 public:
  Explorer(const Question& question, const PlayGraphRequest& request)
      : game_(question.game),
        shows_plies_(request.shows_plies || question.misere),
        by_rules_(shows_plies_ ? std::nullopt : starts_by_rules(game_, question.box)),
        limits_{question.budget, request.arrows},
        memory_(question.budget),
        guide_(guide_for(question, by_rules_.has_value())),
        graph_(game_, false),
        start_count_(question.box.size()) {
    for (const Position& start : by_rules_.value_or(question.box).all()) {
      graph_.add(start);
      outcomes_.push_back(guide_->outcome(start));
      check_budget();
    }
  }

  void grow(bool only_strategy, std::size_t nodes) {
    for (PositionGraph::NodeNumber number = 0; number < graph_.nodes().size(); ++number) {
      const Position position = graph_.nodes()[number].position;
      if (is_too_large(position)) continue;
      const std::vector<std::vector<Move>> turns =
          turns_to_draw(position, outcomes_[number], only_strategy);
      std::vector<PositionGraph::Edge> edges;
      for (const std::vector<Move>& plies : turns) {
        check_budget();
        Position result = position;
        for (const Move move : plies) result = after(std::move(result), game_.tuples()[move]);
        if (graph_.nodes().size() == nodes && !graph_.find(result)) continue;
        limits_.check_arrows(++arrow_count_);
        edges.push_back({plies.back(), graph_.add(std::move(result))});
        if (edges.back().target == outcomes_.size())
          outcomes_.push_back(reversed(guide_->judge(position, plies[0])));
      }
      const bool is_whole = edges.size() == turns.size();
      graph_.expand(number, std::move(edges), is_whole);
    }
  }

  GraphResult draw() {
    check_budget();
    const auto& nodes = graph_.nodes();
    return {draw_positions(game_, nodes, outcomes_, start_count_, hides_cheats_, limits_),
            std::ranges::all_of(nodes, &PositionGraph::Node::has_all_moves) ? 0 : nodes.size(),
            lacks_a_move_ || std::ranges::count(outcomes_, Outcome::undecided) > 0};
  }

 private:
  // Reserves the graph and its arrows. The search stops when the time is up, but the
  // picture of what it found then gets the budget's grace, once.
  void check_budget() {
    memory_.require(graph_.bytes() + std::uint64_t{arrow_count_} * bytes_per_arrow);
    if (limits_.budget.expired() == Limit::none) return;
    if (std::exchange(has_had_grace_, true)) limits_.budget.check();
    limits_.budget = limits_.budget.with_grace();
  }

  // The plies of each.
  std::vector<std::vector<Move>> turns_to_draw(const Position& position, Outcome outcome,
                                               bool only_strategy) {
    std::vector<std::vector<Move>> turns;
    if (by_rules_) {
      for (Turn& turn : honest_turns(game_, position)) turns.push_back(std::move(turn.plies));
    } else {
      for (const Move move :
           shows_plies_ ? guide_->legal_moves(position) : guide_->fair_moves(position))
        turns.push_back({move});
    }
    hides_cheats_ = hides_cheats_ || turns.size() < guide_->legal_moves(position).size();
    if (!only_strategy || outcome == Outcome::loss || turns.empty()) return turns;
    const auto best = outcome == Outcome::win ? guide_->best_move(position) : std::nullopt;
    lacks_a_move_ = lacks_a_move_ || (outcome == Outcome::win && !best);
    std::erase_if(turns, [&](const std::vector<Move>& plies) {
      return outcome == Outcome::draw ? guide_->judge(position, plies[0]) != Outcome::draw
                                      : plies[0] != best;
    });
    return turns;
  }

  const Game& game_;
  bool shows_plies_;
  std::optional<Box> by_rules_;  // the starts, if a program is drawn by its rules
  GraphLimits limits_;
  Reservation memory_;
  std::unique_ptr<Guide> guide_;
  PositionGraph graph_;
  std::size_t start_count_;
  std::vector<Outcome> outcomes_;
  std::size_t arrow_count_ = 0;
  bool hides_cheats_ = false;
  bool lacks_a_move_ = false;
  bool has_had_grace_ = false;
};

}  // namespace

GraphResult graph(const ProgramGraphRequest& request) {
  const Program::Contents& contents = request.program.contents();
  const GraphLimits limits{Budget(request.limits), request.arrows};
  if (!request.as_machine && contents.routines)
    return {flowchart(*contents.routines, Source("", contents.text), max_nodes, limits)};
  if (const std::size_t states = contents.machine.states.size(); states > max_nodes) {
    throw Error(
        fmt::format("the machine has {} states; the limit for a graph is {}", states, max_nodes));
  }
  return {machine_graph(contents.machine, limits)};
}

GraphResult graph(const PlayGraphRequest& request) {
  const Question question = ask_for_play(request.game, request.starts, request.options);
  if (request.nodes > max_nodes)
    throw Error(fmt::format("a graph has at most {} positions", max_nodes));
  if (question.box.size() > request.nodes)
    throw Error(
        fmt::format("there are more starting positions than the {} that are drawn", request.nodes));
  try {
    Explorer explorer(question, request);
    explorer.grow(request.only_strategy, request.nodes);
    return explorer.draw();
  } catch (const OutOfReach&) {
    // If a grace ran out, the reason is whatever ended the time before it.
    question.budget.check();
    throw;
  }
}

GraphResult graph(const AutomatonGraphRequest& request) {
  const auto& [game, options, arrows] = request;
  warn_of_other_game(game, options, max_entry);
  const Budget budget(options.limits);
  return {draw_winning_inputs(winning_inputs(game, options.misere, options.base, budget),
                              options.misere, {budget, arrows})};
}

}  // namespace vecgame
