#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <vecgame/requests/graph.hpp>

#include "compiler/program.hpp"
#include "interface/api/starts.hpp"
#include "interface/report/graphs/pictures.hpp"
#include "runtime/solve/prove.hpp"
#include "runtime/tools/play/guide.hpp"

namespace vecgame {
namespace {

// The search may fill all the memory that it is given, so a share is kept back for the picture.
std::unique_ptr<Guide> guide_for(Question question) {
  question.budget = question.budget.with_at_most_memory(question.budget.free_memory() / 8 * 7);
  return make_guide(question, Loser::tries_anything);
}

// Lists the positions nearest to the starts, with their outcomes.
class Explorer {
 public:
  Explorer(const Question& question, const ArrowLimit& arrows)
      : game_(question.game),
        limits_{question.budget, arrows},
        memory_(question.budget),
        guide_(guide_for(question)),
        graph_(game_, false),
        start_count_(question.box.size()) {
    for (const Position& start : question.box.all()) {
      graph_.add(start);
      outcomes_.push_back(guide_->outcome(start));
      check_budget();
    }
  }

  void grow(bool only_strategy, std::size_t nodes) {
    for (PositionGraph::NodeNumber number = 0; number < graph_.nodes().size(); ++number) {
      const Position position = graph_.nodes()[number].position;
      std::vector<Move> moves = moves_to_draw(position, outcomes_[number], only_strategy);
      const std::size_t room = nodes - graph_.nodes().size();
      std::size_t arrivals = 0;
      const std::size_t left_out = std::erase_if(moves, [&](Move move) {
        check_budget(std::uint64_t{arrivals} * position.size() * sizeof(std::int64_t));
        if (graph_.find(after(position, game_.tuples()[move]))) return false;
        if (arrivals == room) return true;
        ++arrivals;
        return false;
      });
      arrow_count_ += moves.size();
      limits_.check_arrows(arrow_count_);
      graph_.expand(number, moves, left_out == 0);
      for (const auto [move, target] : graph_.nodes()[number].edges) {
        if (target == outcomes_.size())
          outcomes_.push_back(reversed(guide_->judge(position, move)));
      }
    }
  }

  GraphResult draw() {
    check_budget();
    const auto& nodes = graph_.nodes();
    return {draw_positions(game_, nodes, outcomes_, start_count_, limits_),
            std::ranges::all_of(nodes, &PositionGraph::Node::has_all_moves) ? 0 : nodes.size(),
            lacks_a_move_ || std::ranges::count(outcomes_, Outcome::undecided) > 0};
  }

 private:
  // Reserves the graph, its arrows and `more` bytes. The search stops when the time is up, but the
  // picture of what it found then gets the budget's grace, once.
  void check_budget(std::uint64_t more = 0) {
    memory_.require(graph_.bytes() + std::uint64_t{arrow_count_} * bytes_per_arrow + more);
    if (limits_.budget.expired() == Limit::none) return;
    if (std::exchange(has_had_grace_, true)) limits_.budget.check();
    limits_.budget = limits_.budget.with_grace();
  }

  std::vector<Move> moves_to_draw(const Position& position, Outcome outcome, bool only_strategy) {
    if (!only_strategy || outcome == Outcome::loss) {
      return guide_->legal_moves(position);
    }
    std::vector<Move> moves;
    if (outcome == Outcome::draw) {
      for (const Choice choice : guide_->choices(position)) {
        if (choice.outcome == Outcome::draw) moves.push_back(choice.move);
      }
    } else if (outcome == Outcome::win && !guide_->legal_moves(position).empty()) {
      if (const auto move = guide_->best_move(position)) moves.push_back(*move);
      lacks_a_move_ = lacks_a_move_ || moves.empty();
    }
    return moves;
  }

  const Game& game_;
  GraphLimits limits_;
  Reservation memory_;
  std::unique_ptr<Guide> guide_;
  PositionGraph graph_;
  std::size_t start_count_;
  std::vector<Outcome> outcomes_;
  std::size_t arrow_count_ = 0;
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
    Explorer explorer(question, request.arrows);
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
