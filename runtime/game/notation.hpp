// Positions and moves, written for a person.
#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "runtime/game/moves.hpp"

namespace vecgame {

// Words for the coordinates that follow the registers, where a game spells its state in them.
struct StateNames {
  struct Entry {
    std::string state;
    std::string mover;
  };

  std::size_t registers = 0;
  std::map<Position, Entry> by_code;  // a code has 0 in the registers
  Position start;                     // the code of the state after `start in`, or empty

  // Null if the position spells no state.
  const Entry* find(Position position) const;
};

struct NamedGame {
  Game game;
  StateNames states;

  // Where play starts when a person names only the registers of a `start in` program, so that the
  // outcome is the program's. Any other positions stay as they are.
  std::vector<Range> as_played(std::vector<Range> ranges) const;
  Position as_played(const Position& position) const;

  // "F1: a=4 b=1", "heap=3 turn=1" or, in a game without names, "(3, 0, 1)".
  std::string position_text(const Position& position) const;

  // The move's label, or else its tuple.
  std::string move_text(Move move) const;
};

// "(3, 0, -1)"
std::string tuple_text(const Tuple& tuple);

}  // namespace vecgame
