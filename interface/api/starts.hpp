// From the starts of a request to a question for the engines.
#pragma once

#include <vecgame/requests/common.hpp>

#include "runtime/solve/question.hpp"

namespace vecgame {

void warn(const SolveOptions& options, std::string_view message);

// Warns where an answer about entries up to `largest` may not be about the game that was meant.
void warn_of_other_game(const Game& game, const SolveOptions& options, std::int64_t largest);

// The values of the first coordinate. Inputs beyond max_entry count as just past it.
Range first_coordinate(const Starts& starts);

// Gives the warnings about these starts. Throws Error if they do not suit the game or the engine.
Question ask(const Game& game, const Starts& starts, const SolveOptions& options);

// The same for a request that follows play, and so needs positions within max_entry.
Question ask_for_play(const Game& game, const Starts& starts, const SolveOptions& options);

// Where play starts. Throws Error unless the question has just one position.
Position only_start(const Question& question);

}  // namespace vecgame
