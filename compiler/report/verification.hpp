#pragma once

#include "compiler/report/audience.hpp"
#include "compiler/report/starts.hpp"
#include "runtime/verdict/verify.hpp"

namespace vecgame {

// In words, a failure comes with its line of play, if the budget allows.
Standing report_verification(const Audience& audience, const NamedGame& named, const Starts& starts,
                             const Statement& statement, const Judgement& judgement,
                             const Budget& budget);

}  // namespace vecgame
