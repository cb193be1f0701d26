// Where play starts, from what a person typed. `origin` names that text in messages.
#pragma once

#include <string_view>

#include "compiler/report/starts.hpp"
#include "compiler/task/loaded_game.hpp"
#include "runtime/nim/values.hpp"

namespace vecgame {

void warn_of_misere_program(const Audience& audience, const LoadedGame& loaded, bool misere);

// For a question about positions with entries up to `largest`, in a file that has a `range`.
void warn_past_range(const Audience& audience, const Game& game, std::int64_t largest = max_entry);

// Warns where the outcomes will be those of a program's tuples, and not the program's.
Starts starts_in(const Audience& audience, const LoadedGame& loaded, Box box, bool is_input,
                 bool misere);

Starts starts_at_inputs(const Audience& audience, const LoadedGame& loaded, Range inputs,
                        std::string_view origin, bool misere);

Starts starts_at_positions(const Audience& audience, const LoadedGame& loaded,
                           std::string_view typed, std::string_view origin, bool misere);

// Like find_values(), for a question whose box is where these starts are played.
Course find_values_at(const Starts& starts, const Question& question, ValueSink& sink);

}  // namespace vecgame
