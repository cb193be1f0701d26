#pragma once

#include "interface/report/output/output.hpp"
#include "interface/report/explain/explanation.hpp"
#include "runtime/solve/verify.hpp"

namespace vecgame {

// In words, a failure comes with its line of play, if the budget allows: in the terms of
// `program`, unless that is null.
Status report_verification(const Output& output, const NamedGame& named, const Starts& starts,
                             const Statement& statement, const Judgement& judgement,
                             const Program* program, const Budget& budget);

}  // namespace vecgame
