// Solves a machine by playing its rules as written. This is the meaning of a program, which the
// encodings are tested against, so it shares no code with them or with the engines.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include <vecgame/game.hpp>

#include "compiler/machine/rules.hpp"
#include "runtime/base/budget.hpp"

namespace vecgame {

struct Interpretation {
  Outcome outcome = Outcome::undecided;  // for the first player
  Limit limit = Limit::none;             // why it is undecided
};

// `input` is from 1 to max_entry. `trace`, if set, receives a line of best play, a move at a time.
Interpretation interpret(const Machine& machine, std::int64_t input, const Budget& budget,
                         const std::function<void(std::string_view)>& trace = {});

}  // namespace vecgame
