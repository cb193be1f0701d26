// What every engine is asked, and who receives the answer.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include <vecgame/big_int.hpp>
#include <vecgame/box.hpp>
#include <vecgame/period.hpp>
#include <vecgame/solve.hpp>

#include "runtime/base/turns.hpp"

namespace vecgame {

// The outcomes of a box, or its nim-values.
struct Question {
  const Game& game;
  Box box;
  Budget budget;
  Engine engine = Engine::automatic;
  bool misere = false;
  unsigned threads = 0;  // 0 is one a core
  int base = 0;          // of automata; 0 is any that suits
  std::function<void(std::uint64_t done, std::uint64_t total)> progress;  // after each block
  BigInt offset;  // added to each input of the box, which then stands for inputs beyond max_entry
  std::optional<Box> named;  // the positions as they were given, if play starts elsewhere
  bool wants_values = false;
  bool by_rules = false;  // the values are those of a program's own rules, without the cheats
  double first_turn = usual_first_turn;  // tests shorten it, so that every engine is interrupted
  // Owns `game` if an open game was asked about. The two agree only in play from the box.
  std::shared_ptr<const Game> finite;

  // Who wins in another game, with the same settings.
  Question about(const Game& other, Box starts) const {
    return {.game = other,
            .box = std::move(starts),
            .budget = budget,
            .engine = engine,
            .misere = misere,
            .threads = threads,
            .base = base,
            .first_turn = first_turn};
  }

  PeriodMode mode() const {
    return wants_values ? PeriodMode::values : misere ? PeriodMode::misere : PeriodMode::normal;
  }
};

// Takes the positions in order. With neither `letters` nor `values` they are only counted, in any
// order. Each may throw OutOfReach, which ends the work as a limit does.
struct Sink {
  LetterSink letters;
  ValueSink values;
  // If set, told why the next letter will be `?`.
  std::function<void(const Obstacle&)> obstacle;
  // If set, may take any number of the next positions from a checked certificate alone, without
  // their letters, and returns how many. They are not counted.
  std::function<std::uint64_t(const Certificate&)> proved;

  bool only_counts() const { return !letters && !values; }
};

}  // namespace vecgame
