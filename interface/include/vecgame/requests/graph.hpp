// Graphs in Graphviz's DOT language: `graph`.
// Each call throws Error if the graph is too large, and OutOfReach at a limit.
#pragma once

#include <cstddef>
#include <limits>
#include <string>

#include <vecgame/compile.hpp>
#include <vecgame/requests/common.hpp>

namespace vecgame {

/// Beyond this nobody can read the picture, and Graphviz takes minutes.
inline constexpr std::size_t max_nodes = 2000;

/// A bound on the time that Graphviz will need.
struct ArrowLimit {
  /// Graphviz puts a hidden node wherever an arrow crosses a row, and its time grows with their
  /// number. So an arrow counts once for every row that it spans.
  std::size_t count = std::numeric_limits<std::size_t>::max();
  /// Follows the refusal.
  std::string advice;
};

struct GraphResult {
  std::string dot;
  std::size_t cut_at = 0;     ///< if moves are left out, the number of positions that are drawn
  bool is_undecided = false;  ///< some outcome, or some winner's move, is not known
};

/// A program's flowchart, or its states and rules.
struct ProgramGraphRequest {
  const Program& program;
  /// Whether to draw the states and rules that a structured program compiles to.
  bool as_machine = false;
  Limits limits;
  ArrowLimit arrows;
};

GraphResult graph(const ProgramGraphRequest& request);

/// The positions nearest to the starts, and the moves between them.
struct PlayGraphRequest {
  const Game& game;
  Starts starts;
  /// Whether to draw only the winner's best move, every reply, and the moves that keep a draw.
  bool only_strategy = false;
  std::size_t nodes = 100;
  SolveOptions options;
  ArrowLimit arrows;
  /// Whether a program is drawn tuple by tuple, with the referee's plies and the cheats.
  bool shows_plies = false;
};

GraphResult graph(const PlayGraphRequest& request);

/// The smallest automaton of the winning inputs.
struct AutomatonGraphRequest {
  const Game& game;
  SolveOptions options;
  ArrowLimit arrows;
};

GraphResult graph(const AutomatonGraphRequest& request);

}  // namespace vecgame
