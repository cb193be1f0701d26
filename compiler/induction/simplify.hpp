// Rewrites a term as a person would, by identities and by bounds that are plain from what is known.
#pragma once

#include "compiler/induction/rule_cases.hpp"
#include "compiler/induction/term.hpp"

namespace vecgame {

// A term with the same value wherever each variable is in its range. Calls keep their names.
Term simplified(const Term& term, const RegisterRanges& ranges, const Budget& budget);

// The same, where calls of definitions with linear arguments are replaced by their bodies: all of
// them, or only those whose body is itself one call of a definition.
enum class Unfolding { all, aliases };
Term unfolded(const Term& term, Unfolding unfolding, const RegisterRanges& ranges,
              const Budget& budget);

// Whether two conditions differ at most in the order of what `and` or `or` joins.
bool is_rearranged(const Term& one, const Term& other);

}  // namespace vecgame
