// What the solving subcommands have in common.
#pragma once

#include <string>

#include <vecgame/solve.hpp>

#include "compiler/driver/command.hpp"
#include "compiler/driver/json.hpp"
#include "compiler/driver/starts.hpp"

namespace vecgame {

inline const Parameter inputs_option{"--n", "RANGE", "The inputs, such as 7 or 1..2^16"};

inline const Parameter timeout_option{"--timeout", "SECONDS", "Give up after this long"};

inline const Parameters limit_options{
    {"--threads", "N", "How many threads may work (default: one a core)"},
    {"--max-positions", "N", "Give up on an input after searching this many positions"},
    {"--memory", "SIZE", "The most memory for tables (default: 2G)"},
    timeout_option,
};

inline const Parameters engine_options =
    Parameters{{"--engine", "auto|search|sweep", "Which engine solves (default: auto)"}} +
    limit_options;

// For the commands that need moves as well as outcomes, which only the search finds.
inline const Parameters search_options =
    Parameters{{"--engine", "auto|search", "Only the search finds moves"}} + limit_options;

// From here on, Ctrl-C ends the work as a limit does.
Limits read_limits(const Arguments& arguments);
unsigned read_threads(const Arguments& arguments);
SolveOptions read_solve_options(const Arguments& arguments);

// For the commands that take search_options, and work on one thread.
SolveOptions read_search_options(const Arguments& arguments);

// n, or the position as an array.
Json start_json(const Starts& starts, const Position& position);

const char* engine_name(Engine engine);

// Why something is undecided.
std::string reason(const Effort& effort);

// Adds "engine", and "reason" if something is undecided.
void add_effort(Json& object, const Effort& effort);

}  // namespace vecgame
