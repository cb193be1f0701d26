// What became of a program's own lemmas.
#pragma once

#include <vecgame/requests/prove.hpp>

#include "interface/report/output/json.hpp"
#include "interface/report/output/output.hpp"

namespace vecgame {

// A line for each `lemma` line, unless the output is JSON or a lemma is false.
void print_lemmas(const Output& output, const LemmaResults& lemmas);

// It has no members if there are no lemmas.
JsonObject lemmas_json(const LemmaResults& lemmas);

Status report_false_lemma(const Output& output, const FalseLemma& failure);

}  // namespace vecgame
