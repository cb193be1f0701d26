// Turns outcomes into a verdict. Nothing else may say "holds".
#pragma once

#include "runtime/solve/question.hpp"
#include "runtime/solve/statement.hpp"

namespace vecgame {

struct Judgement : Verification {
  Obstacle obstacle;          // if it is undecided
  bool has_compared = false;  // the statement speaks of some position among those agreed
  bool misere = false;        // the play that the verdict is about
};

// The statement speaks of the positions of `named`, which are played as those of the question's
// box.
Judgement verify(const Question& question, const Statement& statement, const Box& named);

inline Judgement verify(const Question& question, const Statement& statement) {
  return verify(question, statement, question.box);
}

}  // namespace vecgame
