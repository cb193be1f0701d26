#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "runtime/game/formats/cells.hpp"
#include "runtime/game/formats/readers.hpp"
#include "runtime/text/ascii.hpp"

namespace vecgame::formats {
namespace {

enum class Role { coordinate, label, unused };

// What the cells of a column hold.
struct Census {
  std::size_t numbers = 0;
  std::size_t texts = 0;
  std::optional<Scanner> first;
  bool has_word = false;  // two letters in a row, which no slip such as O for 0 makes

  void count(const Scanner& cell) {
    if (cell.at_end()) return;
    if (!first) first = cell;
    if (is_error_value(cell.rest())) return;  // it says nothing of its column
    ++(cell.at_number() ? numbers : texts);
    const auto are_letters = [](char first, char second) {
      return ascii::is_letter(first) && ascii::is_letter(second);
    };
    has_word |= std::ranges::adjacent_find(cell.rest(), are_letters) != cell.rest().end();
  }
};

// When in doubt a column is a coordinate, so that a mistyped number is an error, not a label.
Role role_of(const Cell* heading, const Census& census, Listing& listing) {
  const bool is_named = heading != nullptr && !heading->content.at_end();
  if (is_named && listing.has_coordinate(heading->text())) return Role::coordinate;
  if (is_named && is_label_heading(heading->content.rest())) {
    if (census.texts > 0 || census.numbers == 0) return Role::label;
    heading->content.fail(fmt::format(
        "'{}' heads only numbers, so it may be a coordinate or the labels; rename or remove it",
        heading->text()));
  }
  if (!census.first) return is_named ? Role::coordinate : Role::unused;
  if (census.numbers > 0 || census.texts < (census.has_word ? 1U : 2U)) return Role::coordinate;
  if (is_named || !census.has_word) {
    listing.warn(
        is_named ? heading->content : *census.first,
        "this column holds no numbers, so it is read as labels; head it 'label' to say so");
  }
  return Role::label;
}

bool is_number(Scanner cell) {
  if (!cell.at_number()) return false;
  cell.take(cell.rest().find_first_of("0123456789"));
  return !cell.at_end() && cell.rest().find_first_not_of("0123456789") == std::string_view::npos;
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

class TableReader {
 public:
  TableReader(const std::optional<Scanner>& header, char separator, Listing& listing)
      : separator_(separator), listing_(listing) {
    if (header) headings_ = split_cells(*header, separator);
  }

  // Two passes, because what a cell means depends on the rest of its column.
  void read(Scanner file, std::vector<Scanner> passed) {
    std::vector<Scanner> rows;
    std::vector<Census> censuses(headings_.size());
    while (!file.at_end()) {
      const Scanner row = take_record(file);
      if (listing_.read_directive(row)) continue;
      if (is_blank_or_comment(row)) {
        if (!row.at_end()) passed.push_back(row);
        continue;
      }
      const std::vector<Cell> cells = split_cells(rows.emplace_back(row), separator_);
      censuses.resize(std::max(censuses.size(), cells.size()));
      for (std::size_t i = 0; i < cells.size(); ++i) censuses[i].count(cells[i].content);
    }
    assign_roles(censuses, rows.front());
    const bool skips_entry = std::ranges::any_of(passed, [&](const Scanner& line) {
      return !is_blank_or_comment(line) && has_entry(split_loosely(line, separator_));
    });
    for (const Scanner& line : passed) {
      is_blank_or_comment(line) ? check_comment(line) : check_title(line, skips_entry);
    }
    for (const Scanner& row : rows) read_row(row);
  }

 private:
  void assign_roles(const std::vector<Census>& censuses, const Scanner& first_row) {
    std::vector<Name> names;
    for (std::size_t i = 0; i < censuses.size(); ++i) {
      const Cell* heading = i < headings_.size() ? &headings_[i] : nullptr;
      roles_.push_back(role_of(heading, censuses[i], listing_));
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
      first_row.fail("no column holds numbers; rows by name need a `# coordinates:` line");
    }
    if (!headings_.empty()) listing_.name_coordinates(headings_.front().content, names);
  }

  // The one test of a line that is passed over: a number under a coordinate could be a move.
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

  // A line that fills every coordinate's column may be the true header, above a spoilt row. It
  // surely is if it heads the labels and the supposed header does not, unless it may be a field and
  // its value, such as "Name,Alice", and no title has a number under a coordinate.
  void check_title(const Scanner& line, bool skips_entry) {
    const std::vector<Scanner> cells = split_loosely(line, separator_);
    bool is_full = true;
    bool heads_labels = false;
    for (std::size_t i = 0; i < roles_.size(); ++i) {
      const std::string_view cell = i < cells.size() ? cells[i].rest() : "";
      if (roles_[i] == Role::coordinate) {
        is_full = is_full && !cell.empty();
      } else if (i >= headings_.size() || !is_label_heading(headings_[i].content.rest())) {
        heads_labels = heads_labels || is_label_heading(cell);
      }
    }
    const std::size_t column = std::ranges::find(roles_, Role::coordinate) - roles_.begin();
    std::string first = cells[0].text();
    for (char& c : first) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    constexpr std::array fields{"name", "note", "notes", "comment", "description"};
    const bool is_field = std::ranges::count(fields, first) > 0 &&
                          std::all_of(cells.begin() + std::min<long>(2, std::ssize(cells)),
                                      cells.end(), [](auto& cell) { return cell.at_end(); });
    if (is_full && heads_labels && (skips_entry || !is_field) && column < headings_.size()) {
      headings_[column].content.fail("expected a whole number, as the header is above this row");
    }
    const auto filled = std::ranges::count_if(cells, [](auto& cell) { return !cell.at_end(); });
    if (filled > 1 && (is_full || has_entry(cells))) warn_of_title(line, listing_);
  }

  void read_row(const Scanner& row) {
    const std::vector<Cell> cells = split_cells(row, separator_);
    std::vector<Alternatives> entries;
    std::string label;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      Scanner cell = cells[i].content;
      std::string remark;
      if (roles_[i] == Role::label) {
        remark = cells[i].text();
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
    if (entries.empty()) row.fail("this row has no numbers");
    listing_.add(row, entries);
    listing_.label(row, label);
  }

  char separator_;
  Listing& listing_;
  std::vector<Cell> headings_;
  std::vector<Role> roles_;
};

}  // namespace

void warn_of_title(const Scanner& line, Listing& listing) {
  listing.warn(line,
               "this line is read as a title, and a later one as the header; "
               "put '#' before a title to say so");
}

void read_table(Scanner file, const std::optional<Scanner>& header,
                const std::vector<Scanner>& passed, char separator, Listing& listing) {
  TableReader(header, separator, listing).read(file, passed);
}

}  // namespace vecgame::formats
