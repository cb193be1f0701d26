// Where play starts, as the user named it.
#pragma once

#include <string>
#include <vector>

#include "interface/report/output/json.hpp"
#include "runtime/game/box.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

struct Starts {
  Box box;
  bool is_input;                       // named by n alone
  const NamedGame* program = nullptr;  // if the positions have the outcomes of a program
  std::vector<bool> is_range;  // for each coordinate of a typed position: written as a range

  // Where play really starts; see NamedGame::as_played.
  std::vector<Range> played() const;
  Position played(const Position& position) const;

  // "n = 5" or "(3, 1, 0)".
  std::string name(const Position& position) const;

  // "n = 1..9" or "(0..40, 1, 0)".
  std::string name() const;

  // n, or the position as an array.
  Json json(const Position& position) const {
    return is_input ? Json(position[0]) : Json(position);
  }
};

}  // namespace vecgame
