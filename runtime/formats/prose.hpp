// Tells titles, headers and notes from rows of tuples.
#pragma once

#include <cstdint>
#include <vector>

#include "runtime/formats/listing.hpp"

namespace vecgame::formats {

// The words of a line up to its comment. A quoted cell is one word.
struct Words {
  explicit Words(Scanner line);

  std::size_t numbers = 0;
  std::size_t signed_numbers = 0;
  std::size_t others = 0;
};

// "Problem 6 of 2015" is a title, but "l 0 0" and "take one -1" are not.
bool may_be_tuple(const Scanner& record, const Listing& listing);
// Less sure lines, such as "Problem 6", are titles if a header follows them.
bool must_be_tuple(const Scanner& record);

// Whether the line starts as a row by name does.
bool starts_with_coordinate(Scanner line, const Listing& listing);

// The separator if a '#' is part of a label, as in "take #1,-1": no space follows it, and a later
// cell holds only a number. Or else 0.
char separator_past_mark(Scanner record);

// Whether the text has two letters in a row, which no slip such as O for 0 makes.
bool has_word(std::string_view text);
// Whether it has a word, and is no number, formula or error value.
bool is_prose(Scanner text);
// Whether a line among plain rows is only words.
bool is_note(const Scanner& line, const Listing& listing);

struct Numeral {
  Scanner text;
  std::int64_t value;
};

// Passes the next whole number that is no part of a word, and all before it.
std::optional<Numeral> next_numeral(Scanner& text);

bool has_negative_number(Scanner text);

// Numbers with only separators between them.
struct NumberRun {
  Scanner text;
  Tuple numbers;
  bool is_bracketed = false;
};

std::optional<NumberRun> next_run(Scanner& text);

// The one test of all that a reader passed over. A tuple in it that the game lacks is an error if
// it is plainly a move, and draws a warning if it may be one.
void check_passed(const std::vector<Scanner>& passed, const Game& game, Diagnostics& diagnostics);

}  // namespace vecgame::formats
