// Why a start has its outcome, in the terms in which the game was written.
#pragma once

#include <vecgame/compile.hpp>

#include "compiler/report/audience.hpp"
#include "compiler/report/source_trace.hpp"
#include "compiler/report/starts.hpp"
#include "runtime/play/guide.hpp"

namespace vecgame {

// How to tell it.
struct Telling {
  const Program* program = nullptr;  // in this program's own terms, if they fit; else ply by ply
  bool tells_why = false;            // with the tuples that just miss being legal
  std::optional<Claimed> claimed;
};

// Who wins at the one start, and how.
Standing report_explanation(const Audience& audience, const NamedGame& named, const Starts& starts,
                            const Telling& telling, Engine engine, bool misere,
                            const Budget& budget);

// The play at one of the starts, where a claim has failed and the outcome is `found`. It takes only
// a share of the budget.
void print_counterexample(const Audience& audience, const NamedGame& named, const Starts& starts,
                          const Position& position, Outcome found, const Telling& telling,
                          bool misere, const Budget& budget);

}  // namespace vecgame
