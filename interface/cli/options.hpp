// The options that the solving subcommands share.
#pragma once

#include <vecgame/solve.hpp>

#include "interface/cli/command.hpp"

namespace vecgame {

inline const Parameter misere_flag{"--misere", "", "The player with no move wins"};

inline const Parameter base_option{
    "--base", "B", "The base in which automata read numbers (default: any that suits)"};

// Every subcommand takes these, so that a script can pass them to any.
inline const Parameters common_options{
    {"--threads", "N", "How many threads may work (default: one a core)"},
    {"--memory", "SIZE", "The most memory to use (default: 2G for tables)"},
    {"--timeout", "SECONDS", "Give up after this long"},
};

inline const Parameters limit_options{
    {"--max-positions", "N", "Give up on an input after this many positions, or steps of a leap"},
};

inline const Parameters engine_options = Parameters{{"--engine", "auto|search|sweep|leap|proof|sum",
                                                     "Which engine solves (default: auto)"},
                                                    base_option} +
                                         limit_options;

// For the commands that have no choice of engine.
inline const Parameters search_options =
    Parameters{{"--engine", "auto|search", "Has no effect here"}} + limit_options;

// Such as 7, 2^16 or 1_000_000. Throws Error unless it lies in `allowed`. `option` names the
// parameter in messages.
std::int64_t parse_number(std::string_view text, std::string_view option,
                          Range allowed = {0, max_entry});

// The option's number, or `fallback` if it was not given.
std::int64_t number_or(const Arguments& arguments, const std::string& option, std::int64_t fallback,
                       Range allowed = {0, max_entry});

// Those of common_options. Time counts from the start of the process.
Limits read_limits(const Arguments& arguments);

unsigned read_threads(const Arguments& arguments);

// With --max-positions too. From here on, Ctrl-C ends the work as a limit does.
Limits read_stoppable_limits(const Arguments& arguments);

// Whichever of these options the subcommand has, with those limits.
SolveOptions read_options(const Arguments& arguments);

// Warns of the options that this engine had no use for.
void warn_of_idle_options(const Arguments& arguments, Engine engine);

}  // namespace vecgame
