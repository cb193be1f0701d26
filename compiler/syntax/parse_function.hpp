#pragma once

#include <cstddef>
#include <string_view>

#include "compiler/syntax/routines.hpp"
#include "runtime/base/source.hpp"

namespace vecgame::syntax {

// Blocks are walked by recursion, so this protects the stack. Each `else if` is one level more.
inline constexpr std::size_t max_block_depth = 200;

// Reads the function or `main` that starts `rest`, a view into the source, and moves `rest` past
// it. Reports each syntax error and goes on; after one, the result must not be checked or run.
Function parse_function(std::string_view& rest, const Source& source, Diagnostics& diagnostics);

}  // namespace vecgame::syntax
