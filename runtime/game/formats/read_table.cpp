#include <algorithm>

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "runtime/game/formats/cells.hpp"
#include "runtime/game/formats/readers.hpp"

namespace vecgame::formats {
namespace {

enum class Role { coordinate, label, unused };

// What the cells of a column hold.
struct Census {
  std::size_t numbers = 0;
  std::size_t texts = 0;
  bool has_word = false;  // two letters in a row, which no slip such as O for 0 makes

  void count(const Scanner& cell) {
    if (cell.at_end()) return;
    ++(cell.at_number() ? numbers : texts);
    const auto are_letters = [](char first, char second) {
      return absl::ascii_isalpha(first) && absl::ascii_isalpha(second);
    };
    has_word |= std::ranges::adjacent_find(cell.rest(), are_letters) != cell.rest().end();
  }
};

// When in doubt a column is a coordinate, so that a mistyped number is an error, not a label.
Role role_of(const Cell* heading, const Census& census, const Listing& listing) {
  const bool is_named = heading != nullptr && !heading->content.at_end();
  if (is_named && listing.has_coordinate(heading->text())) return Role::coordinate;
  if (is_named && is_label_heading(heading->content.rest())) {
    if (census.texts > 0 || census.numbers == 0) return Role::label;
    heading->content.fail(fmt::format(
        "'{}' heads only numbers, so it may be a coordinate or the labels; rename or remove it",
        heading->text()));
  }
  if (census.numbers == 0 && (census.has_word || census.texts > 1)) return Role::label;
  if (!is_named && census.numbers + census.texts == 0) return Role::unused;
  return Role::coordinate;
}

class TableReader {
 public:
  TableReader(const std::optional<Scanner>& header, char separator, Listing& listing)
      : separator_(separator), listing_(listing) {
    if (header) headings_ = split_cells(*header, separator);
  }

  // Two passes, because what a cell means depends on the rest of its column.
  void read(Scanner file) {
    std::vector<Scanner> rows;
    std::vector<Census> censuses(headings_.size());
    while (!file.at_end()) {
      const Scanner row = take_record(file);
      if (listing_.read_directive(row) || is_blank_or_comment(row)) continue;
      const std::vector<Cell> cells = split_cells(rows.emplace_back(row), separator_);
      censuses.resize(std::max(censuses.size(), cells.size()));
      for (std::size_t i = 0; i < cells.size(); ++i) censuses[i].count(cells[i].content);
    }
    assign_roles(censuses, rows.front());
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
      names.push_back({heading->content, heading->text()});
    }
    if (std::ranges::count(roles_, Role::coordinate) == 0) {
      first_row.fail("no column holds numbers; rows by name need a `# coordinates:` line");
    }
    if (!headings_.empty()) listing_.name_coordinates(headings_.front().content, names);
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

void read_table(Scanner file, const std::optional<Scanner>& header, char separator,
                Listing& listing) {
  TableReader(header, separator, listing).read(file);
}

}  // namespace vecgame::formats
