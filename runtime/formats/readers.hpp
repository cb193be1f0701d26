// One reader for each way to lay out a game. read_game chooses among them.
#pragma once

#include <optional>
#include <vector>

#include <vecgame/game.hpp>

#include "runtime/formats/listing.hpp"

namespace vecgame::formats {

// Tuples as people type them: bare, in brackets or by name, and perhaps in families.
void read_rows(Scanner file, bool takes_families, Listing& listing);

// Whether the line holds tuples in brackets, perhaps after a name, as in "S_1 = (1, 0)".
bool is_bracketed(Scanner line);

// Whether the line holds only separators and perhaps a comment.
bool is_blank_or_comment(Scanner line);

// Tuples in the cells of a spreadsheet. `above` holds the words and comments before `file`, which
// are checked against the table's columns so that no move is lost among them.
void read_table(Scanner file, const std::optional<Scanner>& header,
                const std::vector<Scanner>& above, char separator, Listing& listing);

// For a title that has the shape of a header or of a row.
void warn_of_title(const Scanner& line, Listing& listing);

// A JSON object. A bare array of arrays is a list of bracketed tuples, which read_rows takes.
Game read_json(const Source& source, std::vector<std::string>& warnings);

}  // namespace vecgame::formats
