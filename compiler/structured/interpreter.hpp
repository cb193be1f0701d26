// Runs a structured program as written. This is its meaning, which the lowering is tested against.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "compiler/machine/interpreter.hpp"
#include "compiler/syntax/routines.hpp"

namespace vecgame {

// The steps allowed when Limits sets no `max_positions`. A program needs no memory to run for
// ever, so nothing else would stop it.
inline constexpr std::uint64_t default_max_steps = 1'000'000'000;

// `routines` have passed check_routines(), and `input` is from 1 to max_entry. A step is one
// statement or one test of a loop. `trace`, if set, receives the steps of a run that is decided.
Interpretation interpret(const syntax::Routines& routines, std::int64_t input, const Budget& budget,
                         const std::function<void(std::string_view)>& trace = {});

}  // namespace vecgame
