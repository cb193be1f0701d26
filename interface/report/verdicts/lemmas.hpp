// What became of a program's own lemmas.
#pragma once

#include "compiler/induction/induction.hpp"
#include "interface/report/output/output.hpp"
#include "interface/report/output/json.hpp"

namespace vecgame {

// A line for each `lemma` line. No lemma is refuted.
void print_lemmas(const Output& output, const Machine& machine, const Induction& induction);
JsonObject lemmas_json(const Machine& machine, const Induction& induction);

// The whole result, where a lemma is refuted.
Status report_false_lemma(const Output& output, const Machine& machine,
                            const Induction& induction);

}  // namespace vecgame
