// What became of a program's own lemmas.
#pragma once

#include "compiler/induction/induction.hpp"
#include "compiler/report/audience.hpp"
#include "compiler/report/json.hpp"

namespace vecgame {

// A line for each `lemma` line. No lemma is refuted.
void print_lemmas(const Audience& audience, const Machine& machine, const Induction& induction);
JsonObject lemmas_json(const Machine& machine, const Induction& induction);

// The whole result, where a lemma is refuted.
Standing report_false_lemma(const Audience& audience, const Machine& machine,
                            const Induction& induction);

}  // namespace vecgame
