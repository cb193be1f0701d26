// Turns outcomes into a verdict. Nothing else may say "holds".
#pragma once

#include "runtime/solve/question.hpp"
#include "runtime/solve/statement.hpp"

namespace vecgame {

// The statement speaks of the positions as they were named.
Verification verify(const Question& question, const Statement& statement);

}  // namespace vecgame
