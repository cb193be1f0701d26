// Notations differ in where a number stands and how a tuple is set off. So each edit is tried in a
// few likely spellings, and the reader says which of them is right.
#include "runtime/tools/repair/mend.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/ranges.h>

#include "runtime/base/ascii.hpp"
#include "runtime/base/decimal.hpp"
#include "runtime/formats/cells.hpp"
#include "runtime/formats/family.hpp"
#include "runtime/formats/prose.hpp"

namespace vecgame {
namespace {

using formats::Scanner;

// Puts `text` in place of the bytes from `begin` up to `end`, which count as Source does.
struct Splice {
  std::size_t begin;
  std::size_t end;
  std::string text;
};

using Splices = std::vector<Splice>;

std::size_t end_of(const Scanner& stretch) {
  return stretch.offset() + stretch.rest().size();
}

// The file keeps its byte-order mark and its kind of line end, which Source drops.
std::string spliced(std::string file, const Splice& splice) {
  const auto place_of = [&](std::size_t offset) {
    std::size_t place = file.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    for (; offset > 0; --offset) place += file.compare(place, 2, "\r\n") == 0 ? 2 : 1;
    return place;
  };
  const std::string_view line_end = file.find("\r\n") != std::string::npos ? "\r\n"
                                    : file.find('\r') != std::string::npos ? "\r"
                                                                           : "\n";
  const std::size_t begin = place_of(splice.begin);
  file.replace(begin, place_of(splice.end) - begin,
               ascii::replaced(splice.text, {{"\n", line_end}}));
  return file;
}

void sort_unique(std::vector<Tuple>& tuples) {
  std::ranges::sort(tuples);
  tuples.erase(std::unique(tuples.begin(), tuples.end()), tuples.end());
}

// Sorted, with a copy for each term that has the tuple. The JSON reader keeps only one in all.
std::vector<Tuple> written_tuples(SourceTuples source_tuples) {
  std::vector<Tuple> tuples;
  for (SourceTuples::Term& term : source_tuples.terms) {
    sort_unique(term.tuples);
    tuples.insert(tuples.end(), term.tuples.begin(), term.tuples.end());
  }
  std::ranges::sort(tuples);
  if (source_tuples.format == Format::json) sort_unique(tuples);
  return tuples;
}

// One state of the file, and the ways in which each edit might be written there.
class EditedFile {
 public:
  // Throws Error if the text is no tuple file.
  explicit EditedFile(std::string text) : text_(std::move(text)), source_("", text_) {
    std::vector<std::string> warnings;
    const Game game = read_game(text_, "", warnings, &source_tuples_);
    heading_ = {game.coordinates(), game.definitions, game.expect, game.range};
    if (is_json()) find_json_terms();
  }

  const std::string& text() const { return text_; }
  const SourceTuples& source_tuples() const { return source_tuples_; }
  const std::vector<SourceTuples::Term>& terms() const { return source_tuples_.terms; }

  // The first result of a splice that writes the tuples of `wanted`, and says all else as before.
  // If there is none, throws Error about the term that the splices are of.
  EditedFile with_any(const Splices& splices, std::size_t term, const SourceTuples& wanted,
                      const Budget& budget) const {
    const std::vector<Tuple> tuples = written_tuples(wanted);
    for (const Splice& splice : splices) {
      budget.check();
      try {
        EditedFile next(spliced(text_, splice));
        if (next.heading_ == heading_ && next.source_tuples_.symmetries == wanted.symmetries &&
            written_tuples(next.source_tuples_) == tuples)
          return next;
      } catch (const Error&) {
        continue;
      }
    }
    throw Error(obstacle(term));
  }

  Splices changes(std::size_t term, const Edit& edit) const {
    if (source_tuples_.table) {
      const Scanner cell = cell_of(term, edit.column);
      return cell.at_end() ? Splices{{cell.offset(), cell.offset(), std::to_string(edit.after)}}
                           : numbers_changed(cell, edit.before, edit.after, 0);
    }
    const std::int64_t sign = is_subtracted(term) ? -1 : 1;
    Splices splices =
        numbers_changed(text_of(term), sign * edit.before, sign * edit.after, edit.column);
    add_shorter_ranges(splices, term);
    if (edit.before == 0) {
      // A row by name leaves out its zeros.
      Scanner row = text_of(term).take_line();
      row = row.take(row.rest().find('#'));
      row.trim_end(",;");
      splices.push_back({end_of(row), end_of(row),
                         fmt::format(", {} {:+}", heading_.coordinates[edit.column], edit.after)});
    }
    return splices;
  }

  // Of the whole term first, and then of each of its alternatives.
  Splices drops(std::size_t term) const {
    const Scanner row = row_of(term);
    if (source_tuples_.table && terms()[term].tuples.size() == 1)
      return {{row.offset(), std::min(end_of(row) + 1, source_.text().size()), ""}};
    Splices splices;
    // As a comment, the row keeps its label.
    if (!is_json()) splices.push_back({row.offset(), row.offset(), "# dropped by repair: "});
    add_removals(splices, item_of(term), {",", ";", "and", ""});
    Scanner rest = text_of(term);
    while (const auto numeral = formats::next_numeral(rest))
      add_removals(splices, numeral->text, {"/"});
    add_shorter_ranges(splices, term);
    return splices;
  }

  Splices additions(const Tuple& tuple) const {
    const std::size_t end = source_.text().size();
    const std::string_view lead = source_.text().ends_with('\n') ? "" : "\n";
    const auto as_row = [&](const std::string& row) {
      return Splice{end, end, fmt::format("{}{}\n", lead, row)};
    };
    if (source_tuples_.table) return {as_row(table_row(tuple))};

    Splices splices;
    const Scanner last = terms().empty() ? from(end) : item_of(terms().size() - 1);
    const std::string entries = entries_text(tuple, is_subtracted(terms().size() - 1) ? -1 : 1);
    const std::string item = last.at_any("[")   ? '[' + entries + ']'
                             : last.at_any("{") ? '{' + entries + '}'
                                                : '(' + entries + ')';
    Scanner after = from(end_of(last));
    after.skip(",\n");
    if (is_json() || after.at_any(")]}"))
      splices.push_back({end_of(last), end_of(last), ", " + (last.at_any("([{") ? item : entries)});
    splices.push_back(as_row((last.at_any("([{") ? item : fmt::to_string(fmt::join(tuple, " "))) +
                             "  # added by repair"));
    return splices;
  }

  // Why no spelling of an edit to this term reads back rightly.
  std::string obstacle(std::size_t term) const {
    if (is_json()) return "the JSON would need more than one change";
    if (term >= terms().size()) return "the file's notation has no place for another tuple";
    if (terms()[term].tuples.size() == 1)
      return fmt::format("line {} cannot be edited so that the rest reads as before",
                         terms()[term].line);
    return fmt::format("line {} writes several tuples at once, and the edit does not fit it",
                       terms()[term].line);
  }

 private:
  struct Heading {
    std::vector<std::string> coordinates;
    std::vector<std::string> definitions;
    std::string expect;
    std::optional<Range> range;

    bool operator==(const Heading&) const = default;
  };

  bool is_json() const { return source_tuples_.format == Format::json; }

  Scanner from(std::size_t offset) const {
    Scanner rest(source_);
    rest.take(offset);
    return rest;
  }

  // The JSON library tells no places, so each tuple is looked for in turn.
  void find_json_terms() {
    Scanner rest = from(ascii::lower_case(source_.text()).find("\"tuples\""));
    for (SourceTuples::Term& term : source_tuples_.terms) {
      do {
        rest.take(rest.rest().find('['));
        term.offset = rest.offset();
        rest.take(1);
      } while (!rest.at_end() && numbers_in(from(term.offset)) != term.tuples[0]);
    }
  }

  // Those of the innermost brackets that start the text, or none if these hold other brackets.
  static Tuple numbers_in(Scanner text) {
    text.take(1);
    text = text.take(text.rest().find_first_of("[]"));
    Tuple numbers;
    while (const auto numeral = formats::next_numeral(text)) numbers.push_back(numeral->value);
    return numbers;
  }

  // Up to the next term.
  Scanner text_of(std::size_t term) const {
    const std::size_t begin = terms()[term].offset;
    return from(begin).take(term + 1 < terms().size() ? terms()[term + 1].offset - begin
                                                      : std::string_view::npos);
  }

  // The whole row in which the term starts.
  Scanner row_of(std::size_t term) const {
    const std::string_view before =
        std::string_view(source_.text()).substr(0, terms()[term].offset);
    Scanner rest = from(before.rfind('\n') + 1);
    return formats::take_record(rest);
  }

  bool is_subtracted(std::size_t term) const {
    return term < terms().size() && formats::is_subtraction_set(row_of(term));
  }

  // The term in its brackets, or else up to the next item of a list.
  Scanner item_of(std::size_t term) const {
    Scanner text = text_of(term);
    if (text.at_any("([{")) return text.take(text.rest().find_first_of(")]}") + 1);
    text = text.take(text.rest().find_first_of(",;)]}#\n"));
    text.trim_end();
    return text;
  }

  Scanner cell_of(std::size_t term, std::size_t column) const {
    Scanner rest = from(terms()[term].offset);
    const auto& [separator, is_coordinate] = *source_tuples_.table;
    const std::vector<formats::Cell> cells =
        formats::split_cells(formats::take_record(rest), separator);
    std::size_t cell = 0;
    while (!is_coordinate[cell] || column-- > 0) ++cell;
    return cells[cell].content;
  }

  std::string table_row(const Tuple& tuple) const {
    std::vector<std::string> cells;
    auto entry = tuple.begin();
    for (const bool is_coordinate : source_tuples_.table->is_coordinate)
      cells.push_back(is_coordinate ? std::to_string(*entry++) : "");
    return fmt::to_string(fmt::join(cells, std::string(1, source_tuples_.table->separator)));
  }

  std::string entries_text(const Tuple& tuple, std::int64_t sign) const {
    std::vector<std::string> entries;
    for (const std::int64_t entry : tuple) {
      entries.push_back(is_json() ? json_integer(entry) : std::to_string(sign * entry));
    }
    return fmt::to_string(fmt::join(entries, ", "));
  }

  // A splice for each number that is `before`. The likeliest is the one at `index`.
  static Splices numbers_changed(Scanner text, std::int64_t before, std::int64_t after,
                                 std::size_t index) {
    constexpr std::size_t most_tried = 64;  // since each try reads the whole file
    Splices splices;
    for (std::size_t seen = 0; const auto numeral = formats::next_numeral(text); ++seen) {
      if (numeral->value != before) continue;
      const Splice splice{numeral->text.offset(), end_of(numeral->text),
                          numeral->text.at_any("+") && after > 0 ? fmt::format("{:+}", after)
                                                                 : std::to_string(after)};
      if (seen == index) {
        splices.insert(splices.begin(), splice);
      } else if (splices.size() < most_tried) {
        splices.push_back(splice);
      }
    }
    return splices;
  }

  // A family loses its first or its last tuple if an end of a range moves in by one.
  void add_shorter_ranges(Splices& splices, std::size_t term) const {
    Scanner rest = text_of(term);
    while (const auto numeral = formats::next_numeral(rest)) {
      const std::size_t begin = numeral->text.offset();
      const bool is_last = std::string_view(source_.text()).substr(0, begin).ends_with("..");
      if (is_last || rest.rest().starts_with(".."))
        splices.push_back(
            {begin, rest.offset(), std::to_string(numeral->value + (is_last ? -1 : 1))});
    }
  }

  // Removes the item with what joins it to the next, or to the one before.
  void add_removals(Splices& splices, const Scanner& item,
                    std::initializer_list<std::string_view> joints) const {
    const std::string_view gaps = is_json() ? "\n" : "";
    for (const std::string_view joint : joints) {
      Scanner after = from(end_of(item));
      after.skip(gaps);
      if (after.accept(joint)) {
        after.skip(gaps);
        splices.push_back({item.offset(), after.offset(), ""});
      }
      Scanner before = Scanner(source_).take(item.offset());
      before.trim_end(gaps);
      if (joint.empty() || !before.rest().ends_with(joint)) continue;
      before = before.take(before.rest().size() - joint.size());
      before.trim_end();
      splices.push_back({end_of(before), end_of(item), ""});
    }
  }

  std::string text_;
  Source source_;
  SourceTuples source_tuples_;
  Heading heading_;
};

// A term's number changes as others are dropped, so `tuples` tells which term a change is of.
EditedFile with_change(const EditedFile& file, Edit edit, const std::vector<Tuple>& tuples,
                       const Budget& budget) {
  const auto is_meant = [&](const SourceTuples::Term& term) { return term.tuples == tuples; };
  if (edit.term >= file.terms().size() || !is_meant(file.terms()[edit.term]))
    edit.term = std::ranges::find_if(file.terms(), is_meant) - file.terms().begin();
  if (edit.term == file.terms().size()) throw Error(file.obstacle(edit.term));
  return file.with_any(file.changes(edit.term, edit), edit.term, edited(file.source_tuples(), edit),
                       budget);
}

// Copies and images of a tuple may be written in several terms. The last goes first, so that the
// others keep their numbers.
EditedFile with_drop(EditedFile file, const Edit& edit, const Budget& budget) {
  const SourceTuples after = edited(file.source_tuples(), edit);
  for (std::size_t term = after.terms.size(); term-- > 0;) {
    if (after.terms[term].tuples == file.terms()[term].tuples) continue;
    SourceTuples wanted = file.source_tuples();
    wanted.terms[term] = after.terms[term];
    file = file.with_any(file.drops(term), term, wanted, budget);
  }
  return file;
}

EditedFile with_addition(EditedFile file, const Edit& edit, const Budget& budget) {
  for (const Tuple& tuple : edit.tuples) {
    const Edit one{.kind = Edit::Kind::add, .tuples = {tuple}};
    file = file.with_any(file.additions(tuple), file.terms().size(),
                         edited(file.source_tuples(), one), budget);
  }
  return file;
}

}  // namespace

std::string mend(const std::string& text, const Repair& repair, const Budget& budget) {
  EditedFile file(text);
  // Labels stand apart from their tuples in JSON. A file in our own layout can be written afresh.
  if (file.source_tuples().format == Format::json &&
      text == write_game(read_game(text), Format::json))
    return write_game(repair.game, Format::json);

  SourceTuples source_tuples = file.source_tuples();
  for (const Edit& edit : repair.edits) {
    switch (edit.kind) {
      case Edit::Kind::change:
        file = with_change(file, edit, source_tuples.terms[edit.term].tuples, budget);
        break;
      case Edit::Kind::drop: file = with_drop(std::move(file), edit, budget); break;
      case Edit::Kind::add: file = with_addition(std::move(file), edit, budget); break;
    }
    source_tuples = edited(std::move(source_tuples), edit);
  }
  if (written_tuples(SourceTuples::of(read_game(file.text()))) !=
      written_tuples(SourceTuples::of(repair.game)))
    throw Error("the edited file would be a different game");
  return file.text();
}

}  // namespace vecgame
