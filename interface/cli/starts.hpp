// Where play starts: --n or --position.
#pragma once

#include <optional>

#include <vecgame/requests/explain.hpp>

#include "interface/cli/command.hpp"
#include "interface/cli/options.hpp"

namespace vecgame {

inline const Parameter inputs_option{"--n", "RANGE", "The inputs, such as 7 or 1..2^16"};
inline const Parameter position_option{
    "--position", "3,1,0",
    "Start here instead; also by name (A=3,turn=1 or 'S3: a=1'), and with ranges (0..40)"};
inline const Parameter plies_flag{"--plies", "",
                                  "Show a program's play as tuples, with the referee's plies"};
inline const Parameters start_options{
    {"--n", "N", "The input"},
    {"--position", "3,1,0", "Start here instead; also by name (A=3,turn=1 or 'S3: a=1')"},
    misere_flag};

// Null if neither option is given.
std::optional<Starts> read_any_starts(const Arguments& arguments, const Game& game);

// Throws Error instead.
Starts read_starts(const Arguments& arguments, const Game& game);

// How the play of a failed claim is shown. JSON has none.
std::optional<Detail> read_detail(const Arguments& arguments);

}  // namespace vecgame
