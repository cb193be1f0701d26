#include <fmt/format.h>

#include "runtime/formats/cells.hpp"
#include "runtime/formats/family.hpp"
#include "runtime/formats/prose.hpp"
#include "runtime/formats/readers.hpp"

namespace vecgame::formats {
namespace {

constexpr std::string_view openers = "([{";
constexpr std::string_view closers = ")]}";
constexpr std::size_t max_nesting = 8;

// Passes the "$S_1=$", "halve:" or "moves :=" before a bracket and returns the name in it, if there
// is one. The name has no separator or quote, which tells it from a row of cells.
std::optional<Scanner> take_prefix(Scanner& file) {
  Scanner ahead = file;
  ahead.skip("$");
  if (ahead.at_number() || ahead.at_any(openers)) return std::nullopt;
  Scanner name = ahead.take(ahead.rest().find_first_of("=:,;#\"\n"));
  if (!ahead.accept(":=") && !ahead.accept("=") && !ahead.accept(":")) return std::nullopt;
  ahead.skip("$");
  if (!ahead.at_any(openers)) return std::nullopt;
  file = ahead;
  name.trim_end("$");
  return name;
}

class RowReader {
 public:
  RowReader(Scanner file, Listing& listing) : file_(file), listing_(listing) {}

  void read(bool takes_families) {
    while (!file_.at_end()) {
      Scanner next = file_;
      const Scanner line = next.take_line();
      if (listing_.read_directive(line) || is_blank_or_comment(line)) {
        file_ = next;
      } else if (takes_families && is_meant_as_family(line, listing_)) {
        expand(read_family(line, listing_), listing_);
        file_ = next;
      } else {
        read_line();
      }
    }
    if (!open_.empty()) open_.back().fail("this bracket is never closed");
  }

 private:
  bool at_line_end() const { return file_.at_end() || file_.at_any("#\n"); }

  // Passes the name before a bracket, if there is one.
  std::string take_label() {
    const std::optional<Scanner> name = take_prefix(file_);
    if (name) listing_.pass_over(*name);
    return name ? name->text() : "";
  }

  void read_line() {
    file_.skip();
    const Scanner start = file_;
    std::string label = take_label();
    if (file_.at_any("([{)]}$") || !open_.empty() || file_.rest().starts_with("and (")) {
      read_brackets(label);
    } else if (!file_.at_number() && is_note(Scanner(file_).take_line(), listing_)) {
      return listing_.pass_over_note(file_.take_line());
    } else if (file_.at_number() || listing_.coordinates().empty() || file_.at_any(",;")) {
      const std::vector<Alternatives> entries = read_entries(false);
      Scanner before = Scanner(start).take(file_.offset() - start.offset());
      before.trim_end();
      const bool is_cell = before.rest().ends_with(',') || before.rest().ends_with(';');
      if (file_.at_any("#")) refuse_error_value_at(file_, is_cell);
      listing_.add(start, entries);
      if (!at_line_end()) file_.fail("this bracket was never opened");
    } else {
      listing_.add(start, read_by_name());
    }
    if (Scanner comment = file_.take_line(); comment.accept("#")) {
      label += (label.empty() ? "" : ": ") + comment.text();
    }
    listing_.label(start, label);
  }

  // The innermost brackets hold tuples. The others only group them, and may span lines.
  void read_brackets(std::string& label) {
    for (file_.skip(",;.:$"); !at_line_end(); file_.skip(",;.:$")) {
      if (file_.at_any(openers)) {
        open_bracket();
      } else if (file_.at_any(closers)) {
        close_bracket();
      } else if (Scanner(file_).word().rest() == "and") {
        file_.word();
      } else {
        const Scanner place = file_;
        std::string next = take_label();
        if (next.empty()) file_.fail("expected a tuple in brackets; a label goes after '#'");
        listing_.label(place, label);
        label = std::move(next);
      }
    }
  }

  void open_bracket() {
    if (open_.size() == max_nesting) file_.fail("the brackets are nested too deeply");
    const Scanner opener = open_.emplace_back(file_.take(1));
    Scanner ahead = file_;
    ahead.skip("\n");
    if (ahead.at_end() || ahead.at_any(openers) || ahead.at_any("#")) return;
    file_ = ahead;
    listing_.add(opener, read_entries(true));
    file_.skip("\n");
    close_bracket();
  }

  void close_bracket() {
    if (open_.empty()) file_.fail("this bracket was never opened");
    const char closer = closers[openers.find(open_.back().rest())];
    if (!file_.accept({&closer, 1})) {
      open_.back().fail(fmt::format("this bracket needs its '{}'", closer));
    }
    open_.pop_back();
  }

  // A tuple keeps to one separator: "1,5 2" may hold a decimal comma, and "[1 2; 3 4]" two rows.
  std::vector<Alternatives> read_entries(bool is_in_brackets) {
    std::vector<Alternatives> entries;
    for (char separator = 0;;) {
      file_.require_room_after(entries.size());
      entries.push_back(file_.alternatives());
      file_.skip();
      const Scanner gap = file_;
      const char found = file_.at_any(",;") ? file_.take(1).rest().front() : ' ';
      file_.skip(is_in_brackets && found == ',' ? "\n" : "");
      const Scanner next = file_;
      if (!is_in_brackets) file_.skip(",;");
      if (at_line_end() || file_.at_any(closers)) return entries;
      if (next.at_any(",;")) next.fail("an entry is missing; it counts as 0 only under a header");
      if (separator != 0 && found != separator && file_.at_number()) {
        gap.fail("this tuple mixes separators; use only spaces, only commas or only semicolons");
      }
      separator = found;
    }
  }

  std::vector<Alternatives> read_by_name() {
    std::vector<Alternatives> entries(listing_.coordinates().size());
    for (; !at_line_end(); file_.skip(",;")) {
      const Scanner place = file_;
      const Name name{place, file_.name()};
      Alternatives& entry = entries[listing_.column_of(name)];
      if (!entry.empty()) place.fail(fmt::format("'{}' appears twice in this row", name.text));
      file_.skip("=:");
      entry = file_.alternatives();
    }
    for (Alternatives& entry : entries) {
      if (entry.empty()) entry = {0};
    }
    return entries;
  }

  Scanner file_;
  Listing& listing_;
  std::vector<Scanner> open_;  // the brackets not yet closed
};

}  // namespace

bool is_bracketed(Scanner line) {
  take_prefix(line);
  line.skip("$");
  if (!line.at_any(openers)) return false;
  // "(a, b)" is a header and "[draft]" a title, but "(O, 1)" is a mistyped tuple.
  const std::string_view inside = line.rest().substr(0, line.rest().find_first_of(closers));
  line.skip(openers);
  if (line.at_end() || line.at_number() || line.at_any("#")) return true;
  for (line = line.take(inside.size()); !line.at_end(); line.word()) {
    line.skip(",;=:#)]}\n");
    if (line.at_number()) return true;
  }
  return false;
}

bool is_blank_or_comment(Scanner line) {
  line.skip(",;");
  while (line.accept("\"\"")) line.skip(",;");
  if (!line.accept("\"#")) return line.at_end() || line.accept("#") || line.accept("```");
  // With other cells after it, the quoted cell is a label.
  line.trim_end(",;\"");
  return line.rest().find('"') == std::string_view::npos;
}

void read_rows(Scanner file, bool takes_families, Listing& listing) {
  RowReader(file, listing).read(takes_families);
}

}  // namespace vecgame::formats
