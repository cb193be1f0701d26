#include <algorithm>
#include <array>
#include <ranges>

#include <fmt/format.h>

#include "runtime/base/ascii.hpp"
#include "runtime/formats/cells.hpp"
#include "runtime/formats/prose.hpp"
#include "runtime/formats/readers.hpp"

namespace vecgame::formats {
namespace {

enum class Role { coordinate, label, unused };

// What the cells of a column hold.
struct ColumnCounts {
  std::size_t numbers = 0;
  std::size_t texts = 0;
  std::optional<Scanner> first;
  bool has_words = false;

  void count(const Scanner& cell) {
    if (cell.at_end()) return;
    if (!first) first = cell;
    if (is_error_value(cell.rest())) return;  // it says nothing of its column
    ++(cell.at_number() ? numbers : texts);
    has_words |= has_word(cell.rest());
  }
};

// When in doubt a column is a coordinate, so that a mistyped number is an error, not a label.
Role role_of(const Cell* heading, const ColumnCounts& counts, Listing& listing) {
  const bool is_named = heading != nullptr && !heading->content.at_end();
  if (is_named && listing.has_coordinate(heading->text())) return Role::coordinate;
  if (is_named && is_label_heading(heading->content.rest())) {
    if (counts.texts > 0 || counts.numbers == 0) return Role::label;
    heading->content.fail(fmt::format(
        "'{}' heads only numbers, so it may be a coordinate or the labels; rename or remove it",
        heading->text()));
  }
  if (!counts.first) return is_named ? Role::coordinate : Role::unused;
  if (counts.numbers > 0 || counts.texts < (counts.has_words ? 1U : 2U)) return Role::coordinate;
  if (is_named || !counts.has_words) {
    listing.warn(
        is_named ? heading->content : *counts.first,
        "this column holds no numbers, so it is read as labels; head it 'label' to say so");
  }
  return Role::label;
}

bool is_number(Scanner cell) {
  if (!cell.at_number()) return false;
  cell.take(cell.rest().find_first_of("0123456789"));
  return !cell.at_end() && cell.rest().find_first_not_of("0123456789") == std::string_view::npos;
}

// Only a header can show that "Moves: -1, -3" has one entry and not two.
void refuse_entry_in_label(Scanner label) {
  const Scanner whole = label;
  while (const std::optional<Numeral> numeral = next_numeral(label)) {
    Scanner before = Scanner(whole).take(numeral->text.offset() - whole.offset());
    before.trim_end();
    if (label.at_end() && (!numeral->text.at_any("0123456789") || before.rest().ends_with(':') ||
                           before.rest().ends_with('='))) {
      numeral->text.fail(
          "this may be an entry, or the end of a label; put the tuple in brackets, as in "
          "`name: (-1, 0)`, or the label in quotes");
    }
  }
}

// Never fails, as a title or a comment need not close its quotes.
std::vector<Scanner> split_loosely(Scanner line, char separator) {
  std::vector<Scanner> cells;
  do {
    const bool is_quoted = line.accept("\"");
    const std::size_t from = is_quoted ? line.rest().find('"') : 0;
    Scanner& cell = cells.emplace_back(line.take(line.rest().find(separator, from)));
    cell.skip();
    cell.trim_end("\"");
  } while (line.accept({&separator, 1}));
  return cells;
}

// How well a line of words would head a row, from the worst to the best. A field and its value,
// such as "Name,Alice", only looks as if it named the labels.
enum class Fitness { lacks_heading, heads_numbers, field, names_labels };

Fitness fitness_as_header(const Scanner& line, const std::vector<Scanner>& row, char separator) {
  std::vector<Scanner> cells = split_loosely(line, separator);
  while (cells.size() > 1 && cells.back().at_end()) cells.pop_back();
  bool heads_labels = false;
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::string_view heading = i < cells.size() ? cells[i].rest() : "";
    if (row[i].at_number() && heading.empty()) return Fitness::lacks_heading;
    heads_labels |= !row[i].at_number() && is_label_heading(heading);
  }
  if (!heads_labels) return Fitness::heads_numbers;
  constexpr std::array fields{"name", "note", "notes", "comment", "description"};
  const bool is_field =
      cells.size() == 2 && std::ranges::count(fields, ascii::lower_case(cells[0].rest())) > 0;
  return is_field ? Fitness::field : Fitness::names_labels;
}

// The last line of words is the header, unless one above it fits better. Then notes follow that.
Scanner choose_header(Scanner header, const std::vector<Scanner>& above, const Scanner& first_row,
                      char separator) {
  const std::vector<Scanner> row = split_loosely(first_row, separator);
  bool has_number_between = false;
  for (const Scanner& line : above | std::views::reverse) {
    if (line.offset() >= header.offset() || is_blank_or_comment(line)) continue;
    const Fitness fitness = fitness_as_header(line, row, separator);
    const Fitness best = fitness_as_header(header, row, separator);
    if (fitness == Fitness::field && best == Fitness::heads_numbers) {
      if (has_number_between)
        header.fail(
            "this may be the header, or a note among the rows; put '#' before a note or a title");
    } else if (fitness > best) {
      header = line;
    }
    has_number_between |= Words(line).numbers > 0;
  }
  return header;
}

class TableReader {
 public:
  TableReader(char separator, Listing& listing) : separator_(separator), listing_(listing) {}

  // Two passes, because what a cell means depends on the rest of its column.
  void read(Scanner file, std::optional<Scanner> header, const std::vector<Scanner>& above) {
    if (header) {
      Scanner ahead = file;
      header = choose_header(*header, above, take_record(ahead), separator_);
      headings_ = split_cells(*header, separator_);
      if (std::ranges::none_of(headings_, &Cell::is_quoted)) listing_.pass_over(*header);
    }
    column_counts_.resize(headings_.size());
    std::vector<Scanner> titles;
    for (const Scanner& line : above) {
      if (header ? line.offset() > header->offset() : is_blank_or_comment(line)) {
        take_in(line);
      } else if (!is_blank_or_comment(line) && (!header || line.offset() != header->offset())) {
        titles.push_back(line);
      }
    }
    while (!file.at_end()) {
      if (const Scanner row = take_record(file); !listing_.read_directive(row)) take_in(row);
    }
    assign_roles();
    for (const Scanner& title : titles) check_title(title);
    for (const Scanner& comment : comments_) check_comment(comment);
    for (const Scanner& row : rows_) read_row(row);
  }

 private:
  void take_in(const Scanner& row) {
    if (row.at_end()) return;
    if (is_blank_or_comment(row)) return comments_.push_back(row);
    const std::vector<Cell> cells = split_cells(rows_.emplace_back(row), separator_);
    column_counts_.resize(std::max(column_counts_.size(), cells.size()));
    // A note says nothing of the columns.
    if (std::ranges::all_of(cells, is_empty_or_prose)) return;
    for (std::size_t i = 0; i < cells.size(); ++i) column_counts_[i].count(cells[i].content);
  }

  static bool is_empty_or_prose(const Cell& cell) {
    return cell.content.at_end() || is_prose(cell.content);
  }

  void assign_roles() {
    std::vector<Name> names;
    for (std::size_t i = 0; i < column_counts_.size(); ++i) {
      const Cell* heading = i < headings_.size() ? &headings_[i] : nullptr;
      roles_.push_back(role_of(heading, column_counts_[i], listing_));
      if (roles_.back() != Role::coordinate || heading == nullptr) continue;
      if (heading->content.at_end()) {
        heading->content.fail("this column of numbers has no heading; name it or remove it");
      }
      // A name may be anything in quotes, and a word such as NaN without them.
      if (const Scanner& name = heading->content; !heading->is_quoted) {
        if (name.at_any("#E")) refuse_error_value(name);
        if (is_number(name)) name.fail("this heading is a number; put a name or a label in quotes");
      }
      names.push_back({heading->content, heading->text()});
    }
    if (std::ranges::count(roles_, Role::coordinate) == 0) {
      rows_.front().fail("no column holds numbers; rows by name need a `# coordinates:` line");
    }
    if (!headings_.empty()) listing_.name_coordinates(headings_.front().content, names);
    SourceTuples::Table table{separator_};
    for (const Role role : roles_) table.is_coordinate.push_back(role == Role::coordinate);
    listing_.set_table(std::move(table));
  }

  // A number under a coordinate could be a move.
  bool has_entry(const std::vector<Scanner>& cells) const {
    for (std::size_t i = 0; i < std::min(cells.size(), roles_.size()); ++i) {
      if (roles_[i] != Role::coordinate) continue;
      if (cells[i].at_number() || is_error_value(cells[i].rest())) return true;
    }
    return false;
  }

  void check_comment(const Scanner& line) {
    const std::vector<Scanner> cells = split_loosely(line, separator_);
    const auto mark = std::ranges::find_if_not(cells, &Scanner::at_end);
    const std::size_t column = mark - cells.begin();
    if (column >= std::min(cells.size(), roles_.size())) return;
    Scanner text = *mark;
    if (!text.accept("#") || text.at_space()) return;
    if (cells.size() == 1 && is_error_value(mark->rest())) return;
    if (is_error_value(mark->rest())) {
      for (std::size_t i = column; i < std::min(cells.size(), roles_.size()); ++i) {
        if (roles_[i] == Role::coordinate) refuse_error_value(cells[i]);
      }
    }
    const bool is_numbered = roles_[column] == Role::label && text.at_any("0123456789");
    const bool is_bare_number =
        text.rest().find_first_not_of("0123456789") == std::string_view::npos;
    if (is_numbered && is_bare_number && has_entry(cells)) {
      mark->fail("this may be a move or a comment; put a label in quotes, or a space after '#'");
    }
    // A row that was commented out starts with its own first entry.
    if (is_numbered || (has_entry(cells) && (column > 0 || !text.at_number()))) {
      listing_.warn(*mark, "this row is read as a comment; put a space after '#' to say so");
    }
  }

  // A line that fills every coordinate's column may be the true header, above a spoilt row.
  void check_title(const Scanner& line) {
    const std::vector<Scanner> cells = split_loosely(line, separator_);
    bool is_full = true;
    for (std::size_t i = 0; i < roles_.size(); ++i)
      is_full &= roles_[i] != Role::coordinate || (i < cells.size() && !cells[i].at_end());
    const auto filled = std::ranges::count_if(cells, [](auto& cell) { return !cell.at_end(); });
    if (filled > 1 && (is_full || has_entry(cells))) warn_of_title(line, listing_);
    listing_.pass_over(line);
  }

  // The header may be repeated, but in another order it would speak of other columns.
  void read_note(const Scanner& row, const std::vector<Cell>& cells) {
    for (std::size_t i = 0; i < std::min(cells.size(), headings_.size()); ++i) {
      if (listing_.has_coordinate(cells[i].text()) && cells[i].text() != headings_[i].text() &&
          roles_[i] == Role::coordinate)
        cells[i].content.fail("this heads another column above; keep the columns in one order");
    }
    listing_.pass_over_note(row);
  }

  void read_row(const Scanner& row) {
    const std::vector<Cell> cells = split_cells(row, separator_);
    bool is_note = true;
    for (std::size_t i = 0; i < cells.size(); ++i)
      is_note &= roles_[i] != Role::coordinate || is_empty_or_prose(cells[i]);
    if (is_note) return read_note(row, cells);

    std::vector<Alternatives> entries;
    std::string label;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      Scanner cell = cells[i].content;
      std::string remark;
      if (roles_[i] == Role::label) {
        remark = cells[i].text();
        if (headings_.empty() && !cells[i].is_quoted) refuse_entry_in_label(cell);
        if (is_total(cell.rest())) cell.fail("this row looks like a total; remove or rename it");
      } else if (roles_[i] == Role::coordinate && !cell.at_end()) {
        refuse_error_value(cell);
        entries.push_back(cell.alternatives());
        cell.skip();
        if (!cell.at_end() && !cell.accept("#")) cell.fail("expected one number in this cell");
        remark = cell.text();
      } else if (roles_[i] == Role::coordinate && i < headings_.size()) {
        entries.push_back({0});
      } else if (roles_[i] == Role::coordinate && headings_.empty()) {
        cell.fail("an entry is missing; it counts as 0 only under a header");
      }
      if (!remark.empty()) label += (label.empty() ? "" : "; ") + remark;
    }
    listing_.add(row, entries);
    listing_.label(row, label);
  }

  char separator_;
  Listing& listing_;
  std::vector<Cell> headings_;
  std::vector<Scanner> rows_;
  std::vector<Scanner> comments_;  // below the header
  std::vector<ColumnCounts> column_counts_;
  std::vector<Role> roles_;
};

}  // namespace

void warn_of_title(const Scanner& line, Listing& listing) {
  listing.warn(line,
               "this line is read as a title, and a later one as the header; "
               "put '#' before a title to say so");
}

void read_table(Scanner file, const std::optional<Scanner>& header,
                const std::vector<Scanner>& above, char separator, Listing& listing) {
  TableReader(separator, listing).read(file, header, above);
}

}  // namespace vecgame::formats
