// The nim-values of a box, by whichever engine applies and pays.
#pragma once

#include <cstdint>
#include <span>

#include "runtime/engines/search/value_search.hpp"
#include "runtime/solve/question.hpp"

namespace vecgame {

// Without a sink the positions are only counted. The sink may throw OutOfReach, which ends the
// work. No value exceeds the number of tuples. Throws Error if play can go on for ever.
Totals nim_values(const Question& question, const ValueSink& sink);

}  // namespace vecgame
