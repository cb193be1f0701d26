#pragma once

#include "compiler/syntax/tree.hpp"
#include "runtime/base/source.hpp"

namespace vecgame::syntax {

// Reads a program, going on after each syntax error. A broken rule is reported and left out, so
// that the rest can still be checked. Any other broken statement would make those checks
// misleading, so then this throws Error with all that was reported.
File parse(const Source& source, Diagnostics& diagnostics);

}  // namespace vecgame::syntax
