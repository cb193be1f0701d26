// What became of a theorem, a period, a claim or a search for repairs.
#pragma once

#include <vecgame/period.hpp>
#include <vecgame/requests/improve.hpp>
#include <vecgame/requests/prove.hpp>
#include <vecgame/requests/verify.hpp>

#include "interface/report/output/json.hpp"
#include "interface/report/output/output.hpp"

namespace vecgame {

const char* verdict_name(Proof::Verdict verdict);
Status status_of(Proof::Verdict verdict);

// What JSON says of a claim about nim-values. The two values are null unless it fails.
JsonObject values_json(const std::optional<BigInt>& expected, std::optional<NimValue> found);

// The verdict alone, in a line. `claim` is that of the theorem, as it is shown.
Status print_verdict(const Output& output, const Game& game, const Theorem& theorem,
                     std::string_view claim, const Proof& proof);

// A line for each `lemma` line, unless the output is JSON or a lemma is false.
void print_lemmas(const Output& output, const LemmaResults& lemmas);

// Everything but those lemmas. `more` ends the JSON.
Status report_proof(const Output& output, const Game& game, const ProveResult& result,
                    const JsonObject& more = {});

// With the game and the theorem, since the checker cannot vouch for those.
Status report_check(const Output& output, const CheckResult& result);

// How a game of one or two heaps repeats. `more` ends the JSON.
Status report_period(const Output& output, const Game& game, PeriodMode mode, const Period& period,
                     const JsonObject& more = {});

Status report_verification(const Output& output, const Game& game, const VerifyResult& result);

Status report_repairs(const Output& output, const RepairResult& result);

}  // namespace vecgame
