// What the subcommands that use proofs have in common.
#pragma once

#include <string_view>

#include <vecgame/prove.hpp>

#include "compiler/driver/json.hpp"
#include "runtime/text/natural.hpp"

namespace vecgame {

inline const Parameter base_option{"--base", "B",
                                   "The base in which automata read numbers (default: 2)"};

int read_base(const Arguments& arguments);

// A number, or past 2^53 a decimal string, since many readers of JSON would round it.
Json natural_json(const Natural& number);

// With "verdict", "counterexample", "claim", "domain" and perhaps "reason".
Json proof_json(const Proof& proof, std::string_view claim, const Game& game);

void print_verdict(const Proof& proof, std::string_view claim);
ExitStatus exit_status(const Proof& proof);

}  // namespace vecgame
