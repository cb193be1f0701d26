// Outcomes and nim-values: `solve`, `grundy`, `run` and `period`.
#pragma once

#include <optional>
#include <string>

#include <vecgame/compile.hpp>
#include <vecgame/period.hpp>
#include <vecgame/requests/common.hpp>

namespace vecgame {

/// Who wins.
struct SolveRequest {
  const Game& game;
  Starts starts;
  SolveOptions options;
  /// Takes the outcomes in order. Without it they are only counted, which may be much quicker.
  LetterSink sink;
};

Totals solve(const SolveRequest& request);

/// The nim-values.
struct GrundyRequest {
  const Game& game;
  Starts starts;
  SolveOptions options;
  /// Takes the values in order. Without it they are only counted.
  ValueSink sink;
};

/// Throws Error if play can go on for ever.
Totals grundy(const GrundyRequest& request);

/// The outcomes of a program as it is written, without compiling it.
struct RunRequest {
  const Program& program;
  Range inputs;
  Limits limits;
  /// Takes the outcomes in order.
  LetterSink sink;
  /// If set, takes a heading for each input, and then each step of its run as a line.
  Writer trace;
};

/// Returns why the first undecided input is so.
Obstacle run(const RunRequest& request);

/// How a game of one or two heaps repeats.
struct PeriodRequest {
  const Game& game;
  /// Whether the nim-values are meant, and not the outcomes.
  bool values = false;
  SolveOptions options;
  /// Whether to write the result as a claim too.
  bool wants_claim = true;
};

/// What the request asks to repeat. Throws Error for the nim-values of misère play.
PeriodMode mode_of(const PeriodRequest& request);

Period period(const PeriodRequest& request);

}  // namespace vecgame
