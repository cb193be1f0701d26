// Positions and moves, written for a person.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "runtime/game/moves.hpp"

namespace vecgame {

// Words for the states of a compiled game. A state is spelt in the coordinates that follow the
// registers or, in the residue encoding, in a remainder of the second coordinate.
struct StateNames {
  enum class Role {
    program,  // a state that the program has
    referee,  // the opening, or the check of a guard
    over,
    restart,  // another state, with the opening move played on top
  };

  // No two have the same state and mover, but for the dead codes of the residue encoding.
  struct Entry {
    std::string state;
    std::string mover;  // empty if the code does not tell
    Role role = Role::program;
    std::size_t index = 0;    // among the machine's states
    bool is_shared = false;   // both players can move in the state
    bool is_default = false;  // the one that is meant if the mover is left out

    // "F1", or "Play (second)" if it is shared.
    std::string text() const { return is_shared ? state + " (" + mover + ")" : state; }
  };

  std::size_t registers = 0;
  std::map<Position, Entry> by_code;   // a code has 0 in the registers
  Position start;                      // the code of the state after `start in`, or empty
  std::vector<std::string> by_column;  // with `escape`, which has no codes: a state a coordinate

  // These are for the residue encoding.
  std::int64_t modulus = 1;
  std::string second_register;        // its name, if the second coordinate holds one
  std::map<Tuple, Position> origins;  // the code that each rule is played from

  // The position with 0 in the registers.
  Position code_at(Position position) const;
  Position registers_at(Position position) const;

  // Whether the positions of these ranges all have one code.
  bool has_one_code(const std::vector<Range>& ranges) const;

  // Null if the position spells no state.
  const Entry* find(const Position& position) const;

  // The code from which the tuple is meant to be played. It is 0 for the opening move, and empty
  // for an answer of the residue encoding.
  Position origin(Tuple tuple) const;
};

// Empty unless the game was compiled from a program.
const StateNames& states_of(const Game& game);

// Whether a referee punishes every cheat. In misère play a cheat may pay, and is a choice like any
// other.
inline bool is_refereed(const Game& game, bool misere) {
  return !states_of(game).by_code.empty() && !misere;
}

// The name of a register, which may differ from that of its coordinate.
const std::string& register_name(const Game& game, std::size_t index);

// Where play starts when a person names only the registers of a `start in` program, so that the
// outcome is the program's. Any other positions stay as they are.
std::vector<Range> as_played(const Game& game, std::vector<Range> ranges);
Position as_played(const Game& game, const Position& position);

// "F1: a=4 b=1", "heap=3 turn=1" or, in a game without names, "(3, 0, 1)". parse_position()
// reads it back.
std::string position_text(const Game& game, const Position& position);

// The move's label, or else its tuple.
std::string move_text(const Game& game, Move move);

// Whether a program's move is played where the program does not have it: the opening move once
// more, or a rule anywhere but in its own state.
bool is_out_of_place(const Game& game, const Position& position, Move move);

// The move's label, which says so if the move is out of place. Empty if there is none.
std::string label_at(const Game& game, const Position& position, Move move);

// The move's tuple. A very long one is written by name: "(a -1, S1 +1)".
std::string change_text(const Game& game, Move move);

// Both of those: "S1 (-1, 0, 1)".
std::string move_text_at(const Game& game, const Position& position, Move move);

// A coordinate's name as it stands before "=": in quotes if it would be misread without.
std::string name_text(const std::string& name);
std::string quoted_name(const std::string& name);

// "(3, 0, -1)"
std::string tuple_text(const Tuple& tuple);

}  // namespace vecgame
