#pragma once

#include "compiler/report/audience.hpp"
#include "compiler/report/explanation.hpp"
#include "runtime/verdict/verify.hpp"

namespace vecgame {

// In words, a failure comes with its line of play, if the budget allows: in the terms of
// `program`, unless that is null.
Standing report_verification(const Audience& audience, const NamedGame& named, const Starts& starts,
                             const Statement& statement, const Judgement& judgement,
                             const Program* program, const Budget& budget);

}  // namespace vecgame
