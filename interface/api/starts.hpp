// Where play starts, from what a person typed. `origin` names that text in messages.
#pragma once

#include <string_view>

#include "interface/report/output/starts.hpp"
#include "interface/api/loaded_game.hpp"
#include "runtime/solve/values.hpp"

namespace vecgame {

void warn_of_misere_program(const Output& output, const LoadedGame& loaded, bool misere);

// For a question about positions with entries up to `largest`, in a file that has a `range`.
void warn_past_range(const Output& output, const Game& game, std::int64_t largest = max_entry);

// Warns where the outcomes will be those of a program's tuples, and not the program's.
Starts starts_in(const Output& output, const LoadedGame& loaded, Box box, bool is_input,
                 bool misere);

Starts starts_at_inputs(const Output& output, const LoadedGame& loaded, Range inputs,
                        std::string_view origin, bool misere);

Starts starts_at_positions(const Output& output, const LoadedGame& loaded,
                           std::string_view typed, std::string_view origin, bool misere);

// Like find_values(), for a question whose box is where these starts are played.
Course find_values_at(const Starts& starts, const Question& question, ValueSink& sink);

}  // namespace vecgame
