// Tells a file's layout from what stands above its first tuple.
#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "runtime/formats/cells.hpp"
#include "runtime/formats/family.hpp"
#include "runtime/formats/prose.hpp"
#include "runtime/formats/readers.hpp"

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

// Whether two or more names, with no number among them, come before the next sure tuple.
bool has_header_below(Scanner file) {
  while (!file.at_end()) {
    const Scanner record = take_record(file);
    if (is_blank_or_comment(record)) continue;
    const Words words(record);
    if (is_bracketed(record) || words.signed_numbers > 0 || words.others == 0) return false;
    if (separator_past_mark(record) != 0) return false;
    if (words.numbers == 0 && words.others > 1) return true;
  }
  return false;
}

// What stands above the first tuple.
struct Preamble {
  std::optional<Scanner> header;  // the last line of words, which may yet prove to be a title
  bool is_apart = false;          // a blank line or a comment follows it
  std::vector<Scanner> passed;    // the titles, the header and the comments, in their order
};

// Passes Excel's first line "sep=;" and returns the separator, or 0 if there is no such line.
char take_declared_separator(Scanner& file) {
  Scanner ahead = file;
  ahead.accept("\"");
  if (!ahead.accept("sep=") && !ahead.accept("SEP=")) return 0;
  Scanner line = ahead.take_line();
  const Scanner mark = line.take(1);
  line.skip(",;\"");
  if (mark.at_end() || !line.at_end() || mark.at_number()) return 0;
  if (!mark.at_any(",;\t")) mark.fail("cells must be divided by commas, semicolons or tabs");
  file = ahead;
  return mark.rest().front();
}

Preamble read_preamble(Scanner& file, bool takes_families, Listing& listing) {
  constexpr std::size_t max_titles = 20;  // each looks ahead, so their number multiplies the time
  Preamble preamble;
  for (std::size_t titles = 0; !file.at_end();) {
    Scanner next = file;
    const Scanner record = take_record(next);
    if (takes_families && is_meant_as_family(record, listing)) break;
    if (listing.read_directive(record)) {
      preamble.is_apart = true;
    } else if (is_blank_or_comment(record)) {
      preamble.is_apart = true;
      if (!record.at_end()) preamble.passed.push_back(record);
    } else if (!may_be_tuple(record, listing)) {
      if (record.at_any("\x1B")) record.fail("this line starts with a terminal's colour code");
      preamble.passed.push_back(record);
      preamble.header = record;
      preamble.is_apart = false;
    } else if (must_be_tuple(record) || ++titles > max_titles || !has_header_below(next)) {
      break;
    } else {
      preamble.passed.push_back(record);
    }
    file = next;
  }
  return preamble;
}

struct FirstRow {
  std::size_t length = 0;
  bool is_by_name = false;
};

FirstRow shape_of(Scanner row, bool takes_families, const Listing& listing) {
  if (takes_families && is_meant_as_family(row, listing))
    return {read_family(row, listing).tuples[0].size()};
  const bool is_by_name = !is_bracketed(row) && Words(row).others > 0;
  if (is_bracketed(row)) {
    row.take(row.rest().find_first_of("([{"));
    row.skip("([{");
    row = row.take(row.rest().find_first_of(")]}"));
  }
  const Words entries(row);
  return {entries.numbers + entries.others, is_by_name};
}

// A line of words right above plain rows: their header, or a title if it cannot be that.
void read_plain_header(const Preamble& preamble, FirstRow shape, Listing& listing) {
  Scanner header = *preamble.header;
  header.skip("([");
  header.trim_end();
  if (header.rest().ends_with(':') || header.rest().ends_with('.')) return;
  if (header.rest().size() < preamble.header->rest().size() && preamble.header->at_any("([")) {
    header.trim_end(")]");
  }
  const Words words(header);
  const auto [length, is_by_name] = shape;
  if (words.numbers == 0 && listing.coordinates().empty() && is_by_name) {
    listing.name_coordinates(header, read_names(header));
  } else if (words.numbers == 0 && words.others == length && !is_by_name) {
    if (preamble.is_apart && !listing.coordinates().empty()) return;
    for (const Scanner& title : preamble.passed) {
      const Words above(title);
      if (title.offset() < preamble.header->offset() && above.numbers + above.others == length)
        warn_of_title(title, listing);
    }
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
  if (const char separator = separator_of(row)) return separator;
  return row.at_any("\"") ? ',' : separator_past_mark(row);
}

// The first line for which the test holds.
std::optional<Scanner> find_line(Scanner file, const auto& test) {
  while (!file.at_end()) {
    if (const Scanner line = file.take_line(); test(line)) return line;
  }
  return std::nullopt;
}

// pandas heads its columns 0, 1, 2, ... As a move that row would make every position a draw.
bool take_column_numbers(Scanner& file, Listing& listing) {
  Scanner below = file;
  Scanner row = below.take_line();
  std::size_t column = 0;
  for (; !row.at_end(); row.skip(",;\"")) {
    row.accept("\"");
    if (row.take_digits().rest() != std::to_string(column++)) return false;
  }
  const auto is_row = [](const Scanner& line) { return !is_blank_or_comment(line); };
  const Words first(find_line(below, is_row).value_or(below));
  if (column < first.numbers || column > first.numbers + first.others) return false;
  if (!has_negative_number(below)) return false;
  listing.warn(file, "this row numbers the columns, so it is read as a header and not as a move");
  file = below;
  return true;
}

// Elsewhere {-1, -3, -4} is a subtraction game. Here it is one move.
void warn_of_subtraction_set(const Game& game, const Scanner& row, Diagnostics& diagnostics) {
  if (game.tuples().size() != 1 || game.dimension() == 1) return;
  const Tuple& move = game.tuples()[0];
  if (std::ranges::max(move) >= 0 || std::set(move.begin(), move.end()).size() < move.size())
    return;
  diagnostics.warning(row.offset(), fmt::format("this is one move on {} heaps; {}", move.size(),
                                                advice_to_subtract(game.tuples())));
}

// A file with no row of numbers. Its last line of words may be `subtract {1, 3, 4}`.
void read_without_rows(const Preamble& preamble, Listing& listing) {
  if (!preamble.header) return;
  if (!is_subtraction_set(*preamble.header)) {
    const bool has_comment = !preamble.passed.empty() && preamble.passed.back().at_any("#");
    preamble.header->fail(
        fmt::format("there are no tuples here or below{}",
                    has_comment ? "; a row that starts with '#' is a comment" : ""));
  }
  for (const Scanner& title : preamble.passed) {
    if (title.offset() == preamble.header->offset()) continue;
    if (is_subtraction_set(title) || is_valid_family(title, listing))
      preamble.header->fail("`subtract` must be the only row of its file");
    listing.pass_over(title);
  }
  read_subtraction_set(*preamble.header, listing);
}

Game read_text(const std::shared_ptr<const Source>& text, bool takes_families,
               std::vector<std::string>& warnings, SourceTuples* source_tuples) {
  const Source& source = *text;
  Diagnostics diagnostics(source);
  Scanner file(source);
  Listing listing(diagnostics);
  const char declared = take_declared_separator(file);
  Preamble preamble = read_preamble(file, takes_families, listing);
  if (listing.coordinates().empty() && (!preamble.header || preamble.is_apart) &&
      take_column_numbers(file, listing)) {
    preamble.header.reset();
    for (Scanner next = file; !next.at_end() && is_blank_or_comment(next.take_line());) {
      listing.read_directive(file.take_line());
    }
  }
  Scanner ahead = file;
  const Scanner row = take_record(ahead);
  const auto is_family = [&](const Scanner& line) { return is_meant_as_family(line, listing); };
  const bool has_families = takes_families && find_line(file, is_family);
  if (file.at_end()) {
    read_without_rows(preamble, listing);
  } else if (const char separator =
                 declared != 0 ? declared : table_separator(preamble, row, listing);
             separator != 0 && !has_families) {
    read_table(file, preamble.header, preamble.passed, separator, listing);
  } else {
    if (preamble.header) read_plain_header(preamble, shape_of(row, has_families, listing), listing);
    for (const Scanner& title : preamble.passed) listing.pass_over(title);
    read_rows(file, has_families, listing);
  }
  const auto is_valid = [&](const Scanner& line) { return is_valid_family(line, listing); };
  if (const auto line = takes_families ? std::nullopt : find_line(Scanner(source), is_valid)) {
    listing.warn(*line,
                 "this is read as a title, a header or a label; for a family, put the tuple in "
                 "brackets and give an entry a sign, as in (+t, t)");
  }
  if (const auto line =
          file.at_end() ? std::nullopt : find_line(Scanner(source), is_subtraction_set))
    listing.warn(*line, "beside other rows, `subtract` does not stand for a subtraction game");
  const bool is_surely_meant = !listing.coordinates().empty() || has_families || file.at_end();
  if (source_tuples != nullptr) *source_tuples = listing.source_tuples(source);
  const std::vector<Scanner> passed = listing.passed();
  Game game = std::move(listing).finish(text);
  if (source_tuples != nullptr) game.require_finite();
  check_passed(passed, game, diagnostics);
  if (!is_surely_meant) warn_of_subtraction_set(game, row, diagnostics);
  warnings.insert(warnings.end(), diagnostics.warnings().begin(), diagnostics.warnings().end());
  return game;
}

}  // namespace
}  // namespace formats

Game read_game(std::string_view text, std::string_view name, std::vector<std::string>& warnings,
               SourceTuples* source_tuples) {
  // An open game keeps its text.
  const auto kept = std::make_shared<const Source>(name, text);
  const Source& source = *kept;
  if (formats::is_json_object(formats::Scanner(source))) {
    Game game = formats::read_json(source, warnings);
    if (source_tuples != nullptr) {
      *source_tuples = SourceTuples::of(game);
      source_tuples->format = Format::json;
    }
    return game;
  }
  // A title or a label may say `for t in`, so a file that can be read without families has none.
  try {
    return formats::read_text(kept, false, warnings, source_tuples);
  } catch (const Error&) {
    if (!formats::find_line(formats::Scanner(source), formats::has_for_clause)) throw;
  }
  return formats::read_text(kept, true, warnings, source_tuples);
}

Game read_game(std::string_view text, std::string_view name, std::vector<std::string>& warnings) {
  return read_game(text, name, warnings, nullptr);
}

Game read_game(std::string_view text, std::string_view name) {
  std::vector<std::string> warnings;
  return read_game(text, name, warnings);
}

}  // namespace vecgame
