// Rows and cells as spreadsheets write them (RFC 4180, with any one separator).
#pragma once

#include <string>
#include <vector>

#include "runtime/formats/scanner.hpp"

namespace vecgame::formats {

struct Cell {
  Scanner content;  // without its quotes, or the spaces around it
  bool is_quoted = false;

  std::string text() const;
};

// The next line, continued past any line break inside a quoted cell.
Scanner take_record(Scanner& file);

// The tab, semicolon or comma that divides the record, or 0.
char separator_of(Scanner record);

// A separator inside a name's own brackets, as in STATE(1,2), divides nothing.
std::vector<Cell> split_cells(Scanner record, char separator);

// Whether a column with this heading is likely to describe the moves.
bool is_label_heading(std::string_view heading);

// Whether a row with this label is likely to be the sum of the others.
bool is_total(std::string_view label);

// Whether the whole text is what a spreadsheet shows for a value that it lacks or cannot fit.
bool is_error_value(std::string_view text);
void refuse_error_value(const Scanner& cell);

// The same for the cell that starts `rest`. With no separator beside it, #### or #TODO! is a
// comment.
void refuse_error_value_at(Scanner rest, bool is_after_separator);

// In quotes, with its own quotes doubled.
std::string quote_cell(std::string_view text);

// The cell whose text() is `text`, and which no spreadsheet takes for a formula or a number.
std::string write_cell(const std::string& text);

}  // namespace vecgame::formats
