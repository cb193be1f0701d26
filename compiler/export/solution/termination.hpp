// The part of a solution that shows that play ends.
#pragma once

#include <optional>

#include "compiler/export/solution/document.hpp"
#include "compiler/induction/potential.hpp"

namespace vecgame {

// Without an argument, the section says what is missing.
void write_termination(Document& document, const Machine& machine, const Induction& induction,
                       const std::optional<Termination>& termination);

}  // namespace vecgame
