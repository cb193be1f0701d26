// The smallest edits that make a game meet its claim.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <vecgame/solve.hpp>

namespace vecgame {

/// A change to one *term* of a file: a tuple as it is written, which may stand for several.
struct Edit {
  enum class Kind { change, drop, add };

  Kind kind;
  std::size_t term =
      0;  ///< that is changed, or dropped from; for `add`, the one most like the tuple
  ///< A change is of one written number, so it reaches every tuple of the term that has it.
  std::size_t column = 0;
  std::int64_t before = 0;
  std::int64_t after = 0;
  std::vector<Tuple> tuples;  ///< that are dropped or added; in a result, also those that change
  ///< A result also tells where the term stands.
  std::size_t line = 0;  ///< of the file, or 0 if it has none
  std::string place;     ///< the text of that line, or else the term's label
};

///< How far a game is known to meet its claim.
struct Soundness {
  std::int64_t holds_to = 0;  ///< from the first input on
  bool is_proved = false;
};

struct Repair {
  std::vector<Edit> edits;  ///< each is of the source text after those before it
  Game game;
  Soundness soundness;
};

struct Repairs {
  std::optional<Soundness> as_it_is;  ///< if the game needs no repair
  Verification fault;                 ///< otherwise
  std::vector<Repair> found;          ///< the best first
  std::uint64_t tried = 0;
  Obstacle obstacle;  ///< that ended the search early
};

}  // namespace vecgame
