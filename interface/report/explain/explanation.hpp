// Why a start has its outcome, in the terms in which the game was written.
#pragma once

#include <vecgame/compile.hpp>

#include "interface/report/output/output.hpp"
#include "interface/report/explain/source_trace.hpp"
#include "interface/report/output/starts.hpp"
#include "runtime/tools/play/guide.hpp"

namespace vecgame {

// How to tell it.
struct Telling {
  const Program* program = nullptr;  // in this program's own terms, if they fit; else ply by ply
  bool tells_why = false;            // with the tuples that just miss being legal
  std::optional<Claimed> claimed;
};

// Who wins at the one start, and how.
Status report_explanation(const Output& output, const NamedGame& named, const Starts& starts,
                            const Telling& telling, Engine engine, bool misere,
                            const Budget& budget);

// The play at one of the starts, where a claim has failed and the outcome is `found`. It takes only
// a share of the budget.
void print_counterexample(const Output& output, const NamedGame& named, const Starts& starts,
                          const Position& position, Outcome found, const Telling& telling,
                          bool misere, const Budget& budget);

}  // namespace vecgame
