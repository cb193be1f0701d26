// The functions of claims, written in the structured language so that they can be compiled.
#pragma once

#include <string_view>

#include "compiler/syntax/routines.hpp"

namespace vecgame {

// The name of one of builtins(), or else "power" or "bounded_power", which stand for `^`.
const syntax::Function& prelude_function(std::string_view name);

}  // namespace vecgame
