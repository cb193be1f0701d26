#pragma once

#include <cstddef>

#include "compiler/syntax/tree.hpp"
#include "runtime/base/source.hpp"

namespace vecgame {

// The most calls that can be under way at once.
inline constexpr std::size_t max_call_depth = 64;
// The most blocks, operations and calls around any one point, counted through the whole chain of
// calls that leads there. So a walk that recurses into each callee cannot overflow the stack.
inline constexpr std::size_t max_total_depth = 2000;

// Checks all that the grammar cannot in a file that has routines. Throws Error with everything in
// `diagnostics` if there is an error, old or new.
void check_routines(const syntax::File& file, const Source& source, Diagnostics& diagnostics);

}  // namespace vecgame
