// Where play starts: --n or --position.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "interface/cli/input.hpp"
#include "interface/report/output/places.hpp"
#include "interface/api/starts.hpp"

namespace vecgame {

inline const Parameter inputs_option{"--n", "RANGE", "The inputs, such as 7 or 1..2^16"};
inline const Parameter position_option{
    "--position", "3,1,0",
    "Start here instead; also by name (A=3,turn=1 or 'S3: a=1'), and with ranges (0..40)"};
inline const Parameter misere_flag{"--misere", "", "The player with no move wins"};
inline const Parameter plies_flag{"--plies", "",
                                  "Show a program's play as tuples, with the referee's plies"};
inline const Parameters start_options{{"--n", "N", "The input"}, position_option, misere_flag};

// The program in whose terms play is shown: null for tuples, or with --plies.
const Program* read_told_program(const Arguments& arguments, const LoadedGame& loaded);

Box read_position(const Arguments& arguments, const Game& game, const StateNames& states);

// `fallback` serves when neither option is given.
Starts read_starts(const Arguments& arguments, const LoadedGame& loaded,
                   std::optional<Range> fallback = std::nullopt);

// The same, where only one position makes sense.
Starts read_one_start(const Arguments& arguments, const LoadedGame& loaded);

// An array of them has an axis for each coordinate that was written as a range, even as 5..5.
Places read_places(const Game& game, const Starts& starts);

}  // namespace vecgame
