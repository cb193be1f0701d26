// Tells a file's layout from what stands above its first tuple.
#include <algorithm>

#include <fmt/format.h>

#include "runtime/game/formats/cells.hpp"
#include "runtime/game/formats/readers.hpp"

namespace vecgame {
namespace formats {
namespace {

bool is_json_object(Scanner file) {
  file.skip("\n");
  if (file.accept("```")) file.take_line();  // so that the JSON reader points at the fence
  if (!file.accept("{")) return false;
  file.skip("\n");
  return file.at_any("\"'}");
}

// The words of a line up to its comment. A quoted cell is one word.
struct Words {
  std::size_t numbers = 0;
  std::size_t signed_numbers = 0;
  std::size_t others = 0;

  explicit Words(Scanner line) {
    constexpr std::string_view gaps = ",;=:)]}\n";
    for (line.skip(gaps); !line.at_end() && !line.at_any("#"); line.skip(gaps)) {
      const Scanner word = line.accept("\"") ? take_quoted(line) : line.word();
      if (word.at_end()) continue;
      const bool is_number = word.at_number() && word.rest().find_first_not_of('-') != nowhere;
      ++(is_number ? numbers : others);
      if (is_number && !word.at_any("0123456789")) ++signed_numbers;
    }
  }

  // "Problem 6 of 2015" is a title, but "l 0 0" and "take one -1" are not.
  bool look_like_tuple() const { return signed_numbers > 0 || (numbers > 0 && numbers >= others); }

 private:
  static constexpr std::size_t nowhere = std::string_view::npos;

  static Scanner take_quoted(Scanner& line) {
    const Scanner inside = line.take(line.rest().find('"'));
    while (line.accept("\"\"")) line.take(line.rest().find('"'));
    line.accept("\"");
    return inside;
  }
};

bool has_number_cell(const Scanner& record) {
  const char separator = separator_of(record);
  return separator != 0 && std::ranges::any_of(split_cells(record, separator),
                                               [](auto& cell) { return cell.content.at_number(); });
}

bool starts_with_coordinate(Scanner line, const Listing& listing) {
  line.skip();
  return listing.has_coordinate(line.word().text()) && Words(line).numbers > 0;
}

// Whether two or more names, with no number among them, come before the next sure tuple.
bool has_header_below(Scanner file) {
  while (!file.at_end()) {
    const Scanner record = take_record(file);
    if (is_blank_or_comment(record)) continue;
    const Words words(record);
    if (is_bracketed(record) || words.signed_numbers > 0 || words.others == 0) return false;
    if (words.numbers == 0 && words.others > 1) return true;
  }
  return false;
}

// What stands above the first tuple.
struct Preamble {
  std::optional<Scanner> header;  // the last line of words, which may yet prove to be a title
  bool is_apart = false;          // a blank line or a comment follows it
};

bool may_be_tuple(const Scanner& record, const Listing& listing) {
  const Words words(record);
  // A long label can outnumber the entries.
  return words.look_like_tuple() || starts_with_coordinate(record, listing) ||
         (words.numbers > 0 && (record.at_number() || has_number_cell(record)));
}

// Less sure lines, such as "Problem 6", are titles if a header follows them.
bool must_be_tuple(const Scanner& record) {
  const Words words(record);
  return is_bracketed(record) || words.signed_numbers > 0 || words.numbers > words.others;
}

Preamble read_preamble(Scanner& file, Listing& listing) {
  constexpr std::size_t max_titles = 20;  // each looks ahead, so their number multiplies the time
  Preamble preamble;
  for (std::size_t titles = 0; !file.at_end();) {
    Scanner next = file;
    const Scanner record = take_record(next);
    if (listing.read_directive(record) || is_blank_or_comment(record)) {
      preamble.is_apart = true;
    } else if (!must_be_tuple(record) && !may_be_tuple(record, listing)) {
      if (record.at_any("\x1B")) record.fail("this line starts with a terminal's colour code");
      preamble = {record};
    } else if (must_be_tuple(record) || ++titles > max_titles || !has_header_below(next)) {
      break;
    }
    file = next;
  }
  return preamble;
}

// A line of words right above plain rows: their header, or a title if it cannot be that.
void read_plain_header(const Preamble& preamble, Scanner row, Listing& listing) {
  Scanner header = *preamble.header;
  header.skip("([");
  header.trim_end();
  if (header.rest().ends_with(':') || header.rest().ends_with('.')) return;
  if (header.rest().size() < preamble.header->rest().size() && preamble.header->at_any("([")) {
    header.trim_end(")]");
  }
  const Words words(header);
  const bool is_by_name = !is_bracketed(row) && Words(row).others > 0;
  if (is_bracketed(row)) {
    row.take(row.rest().find_first_of("([{"));
    row.skip("([{");
    row = row.take(row.rest().find_first_of(")]}"));
  }
  const Words entries(row);
  const std::size_t length = entries.numbers + entries.others;
  if (words.numbers == 0 && listing.coordinates().empty() && is_by_name) {
    listing.name_coordinates(header, read_names(header));
  } else if (words.numbers == 0 && words.others == length && !is_by_name) {
    if (preamble.is_apart && !listing.coordinates().empty()) return;
    listing.name_coordinates(header, read_names(header));
  } else if (!preamble.is_apart) {
    header.fail(fmt::format("expected a tuple or a header of {} names; a title needs a '#'",
                            listing.coordinates().empty() ? length : listing.coordinates().size()));
  }
}

// The separator if the tuples are in a spreadsheet's cells, or else 0.
char table_separator(const Preamble& preamble, const Scanner& row, const Listing& listing) {
  if (is_bracketed(row) || starts_with_coordinate(row, listing)) return 0;
  if (preamble.header) {
    const char separator = separator_of(*preamble.header);
    if (separator != 0 && row.rest().find(separator) != std::string_view::npos) return separator;
    // One column, whose heading may be any quoted text.
    if (separator == 0 && preamble.header->at_any("\"") && separator_of(row) == 0 &&
        Words(*preamble.header).others == 1) {
      return ',';
    }
  }
  const bool is_plain = !row.at_any(",;\"") && Words(row).others == 0;
  if (is_plain || !listing.coordinates().empty()) return 0;
  return row.at_any("\"") && separator_of(row) == 0 ? ',' : separator_of(row);
}

Game read_text(const Source& source) {
  Scanner file(source);
  Listing listing;
  const Preamble preamble = read_preamble(file, listing);
  if (file.at_end()) {
    if (preamble.header) preamble.header->fail("there are no tuples here or below");
    return std::move(listing).finish(source);
  }
  Scanner ahead = file;
  const Scanner row = take_record(ahead);
  if (const char separator = table_separator(preamble, row, listing); separator != 0) {
    read_table(file, preamble.header, separator, listing);
  } else {
    if (preamble.header) read_plain_header(preamble, row, listing);
    read_rows(file, listing);
  }
  return std::move(listing).finish(source);
}

}  // namespace
}  // namespace formats

Game read_game(std::string_view text, std::string_view name) {
  const Source source(name, text);
  return formats::is_json_object(formats::Scanner(source)) ? formats::read_json(source)
                                                           : formats::read_text(source);
}

}  // namespace vecgame
