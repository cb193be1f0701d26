#include "runtime/formats/cells.hpp"

#include <algorithm>
#include <array>

#include "runtime/base/ascii.hpp"

namespace vecgame::formats {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

constexpr std::array known_errors{
    "#N/A",   "#REF!",  "#VALUE!", "#DIV/0!", "#NAME?",   "#NUM!", "#NULL!", "#ERROR!", "#SPILL!",
    "#CALC!", "#WERT!", "#BEZUG!", "#ZAHL!",  "#VALEUR!", "#NOM?", "#NV",    "#N/D",    "NA",
    "NaN",    "nan",    "None",    "inf",     "Infinity", "n/a",   "N/A",    "null",    "NULL"};

// The length of the quoted cell that starts `text`, or 0.
std::size_t quoted_length(std::string_view text) {
  if (!text.starts_with('"')) return 0;
  std::size_t close = text.find('"', 1);
  while (close != nowhere && text.substr(close, 2) == "\"\"") close = text.find('"', close + 2);
  return close == nowhere ? 0 : close + 1;
}

// The length of the quoted cell or the name with brackets that starts `text`, or 0.
std::size_t unbroken_length(std::string_view text) {
  if (text.starts_with('"')) return quoted_length(text);
  const std::size_t open = text.find_first_of("(,;\t ");
  if (open == 0 || open == nowhere || text[open] != '(') return 0;
  const std::size_t close = text.find_first_of("()", open + 1);
  return close != nowhere && text[close] == ')' ? close + 1 : 0;
}

// An apostrophe in front is the spreadsheets' own way to say "this is text".
bool needs_apostrophe(std::string_view text) {
  return text.substr(0, 1).find_first_of("=@'\"#([{\t\n\r ") == 0 || starts_like_number(text) ||
         is_label_heading(text) || is_total(text);
}

}  // namespace

std::string Cell::text() const {
  std::string text(content.rest());
  if (is_quoted) text = ascii::replaced(text, {{"\"\"", "\""}});
  return text.starts_with('\'') && needs_apostrophe(text.substr(1)) ? text.substr(1) : text;
}

Scanner take_record(Scanner& file) {
  Scanner ahead = file;
  for (ahead.skip(",;"); !ahead.at_end() && !ahead.at_any("\n"); ahead.skip(",;")) {
    ahead.take(quoted_length(ahead.rest()));
    ahead.take(ahead.rest().find_first_of(",;\t\n#"));
    if (ahead.at_any("#")) ahead.take(ahead.rest().find('\n'));
  }
  const Scanner record = file.take(file.rest().size() - ahead.rest().size());
  file.accept("\n");
  return record;
}

char separator_of(Scanner record) {
  std::string found;
  for (record.skip(); !record.at_end() && !record.at_any("#");) {
    record.take(unbroken_length(record.rest()));
    record.take(record.rest().find_first_of(",;\t #"));
    if (!record.at_end() && !record.at_any("#")) found += record.take(1).rest();
  }
  for (const char separator : {';', ',', '\t'}) {
    if (found.find(separator) != nowhere) return separator;
  }
  return 0;
}

std::vector<Cell> split_cells(Scanner record, char separator) {
  std::vector<Cell> cells;
  do {
    while (record.accept(" ")) continue;
    const std::size_t quoted = quoted_length(record.rest());
    if (quoted == 0 && record.at_any("\"")) record.fail("this quote is never closed");
    Scanner cell = record.take(record.rest().find(separator, unbroken_length(record.rest())));
    cell.skip();
    cell.trim_end();
    const bool is_quoted = quoted > 0 && quoted == cell.rest().size();
    if (is_quoted) cell.take(1);
    cells.push_back({is_quoted ? cell.take(quoted - 2) : cell, is_quoted});
  } while (record.accept({&separator, 1}));
  return cells;
}

bool is_label_heading(std::string_view heading) {
  constexpr std::array headings{"label", "labels", "move",  "moves",   "move name",  "name",
                                "names", "note",   "notes", "comment", "description"};
  return std::ranges::count(headings, ascii::lower_case(heading)) > 0;
}

bool is_total(std::string_view label) {
  return ascii::lower_case(label) == "total";
}

bool is_error_value(std::string_view text) {
  if (std::ranges::count(known_errors, text) > 0 || text.starts_with("Err:5")) return true;
  if (text.size() < 2 || !text.starts_with('#')) return false;
  if (text.find_first_not_of('#') == nowhere) return true;
  // Each language has its own words, as in #DIV/0! and #NOM?, and not all are in ASCII.
  const std::string_view word = text.substr(1, text.size() - 2);
  const auto is_capital = [](char c) { return (c >= 'A' && c <= 'Z') || (c & 0x80) != 0; };
  return (text.ends_with('!') || text.ends_with('?')) && !word.empty() && is_capital(word[0]) &&
         std::ranges::all_of(word, [&](char c) { return is_capital(c) || c == '/' || c == '0'; });
}

void refuse_error_value(const Scanner& cell) {
  if (is_error_value(cell.rest())) cell.fail("this cell holds a spreadsheet's error");
}

void refuse_error_value_at(Scanner rest, bool is_after_separator) {
  Scanner cell = rest.take(rest.rest().find_first_of(",;\t\n"));
  cell.trim_end();
  if (is_after_separator || rest.at_any(",;") ||
      std::ranges::count(known_errors, cell.rest()) > 0) {
    refuse_error_value(cell);
  }
}

std::string quote_cell(std::string_view text) {
  return '"' + ascii::replaced(text, {{"\"", "\"\""}}) + '"';
}

std::string write_cell(const std::string& text) {
  std::string cell = needs_apostrophe(text) ? '\'' + text : text;
  return std::ranges::all_of(cell, is_name_letter) ? cell : quote_cell(cell);
}

}  // namespace vecgame::formats
