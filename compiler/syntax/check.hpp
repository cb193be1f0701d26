#pragma once

#include "compiler/machine/machine.hpp"
#include "compiler/syntax/tree.hpp"
#include "runtime/base/source.hpp"

namespace vecgame {

// Looks up every name, and checks all that the grammar cannot. Warns of unreachable states.
// Throws Error with everything in `diagnostics` if there is an error, old or new.
Machine check(const syntax::File& file, const Source& source, Diagnostics& diagnostics);

// Reports the unknown names and wrong argument counts in the file's `define` and `expect` lines.
void check_expect(const syntax::File& file, Diagnostics& diagnostics);

}  // namespace vecgame
