// The run of a structured program, shown by its source lines.
#pragma once

#include <vecgame/requests/explain.hpp>

#include "interface/report/output/json.hpp"
#include "interface/report/output/output.hpp"

namespace vecgame {

// The run, and its result beside the claim. The explanation's form must be `run`.
void print_run(const Output& output, const Explanation& explanation);

// The member "choices", or nothing if the explanation has no `run_choices`.
JsonObject choices_json(const Explanation& explanation);

}  // namespace vecgame
