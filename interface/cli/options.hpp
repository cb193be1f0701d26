// The options that the solving subcommands share.
#pragma once

#include "interface/cli/command.hpp"
#include "interface/cli/starts.hpp"
#include "runtime/solve/question.hpp"

namespace vecgame {

inline const Parameter base_option{"--base", "B",
                                   "The base in which automata read numbers (default: 2)"};

// Every subcommand takes these, so that a script can pass them to any.
inline const Parameters common_options{
    {"--threads", "N", "How many threads may work (default: one a core)"},
    {"--memory", "SIZE", "The most memory to use (default: 2G for tables)"},
    {"--timeout", "SECONDS", "Give up after this long"},
};

inline const Parameters limit_options{
    {"--max-positions", "N", "Give up on an input after this many positions, or steps of a leap"},
};

inline const Parameters engine_options =
    Parameters{{"--engine", "auto|search|sweep|leap|proof", "Which engine solves (default: auto)"},
               base_option} +
    limit_options;

// For the commands that have no choice of engine.
inline const Parameters search_options =
    Parameters{{"--engine", "auto|search", "Only the search serves here"}} + limit_options;

// For the commands that follow a line of play.
inline const Parameters play_options =
    Parameters{{"--engine", "auto|search|leap", "Which engine finds the moves (default: auto)"}} +
    limit_options;

// Those of common_options. Time counts from the start of the process.
Limits read_limits(const Arguments& arguments);

// From here on, Ctrl-C spends the budget.
Budget read_budget(const Arguments& arguments);

// The same, for the commands that take search_options.
Budget read_search_budget(const Arguments& arguments);

// For the commands that take play_options.
Engine read_play_engine(const Arguments& arguments);

unsigned read_threads(const Arguments& arguments);
int read_base(const Arguments& arguments);

// For the commands that take engine_options.
Question read_question(const Arguments& arguments, const Game& game, const Starts& starts);

// Warns of the options that this engine had no use for.
void warn_of_idle_options(const Arguments& arguments, Engine engine);

}  // namespace vecgame
