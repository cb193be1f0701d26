// Cuts a family's line into its expressions, which the grammar of claims reads.
#include <algorithm>

#include <fmt/ranges.h>

#include "runtime/base/ascii.hpp"
#include "runtime/formats/family.hpp"
#include "runtime/formats/listing.hpp"

namespace vecgame::formats {
namespace {

constexpr std::size_t max_family_variables = 64;  // each is a level of recursion

using Variables = std::vector<std::string>;

// Passes a name, which may be empty, and the spaces after it.
std::string take_identifier(Scanner& line) {
  const std::string_view text = line.at_number() ? "" : line.rest();
  const Scanner name = line.take(std::ranges::find_if_not(text, is_name_letter) - text.begin());
  line.skip();
  return std::string(name.rest());
}

bool accept_keyword(Scanner& line, std::string_view keyword) {
  Scanner ahead = line;
  if (ascii::lower_case(take_identifier(ahead)) != keyword) return false;
  line = ahead;
  return true;
}

// The length of the brackets that start the line, with all inside. It is 0 if they never close.
std::size_t group_length(const Scanner& line) {
  const std::string_view text = line.at_any("([{") ? line.rest() : "";
  for (std::size_t i = 0, depth = 0; i < text.size(); ++i) {
    if (text[i] == '(' || text[i] == '[' || text[i] == '{') ++depth;
    if ((text[i] == ')' || text[i] == ']' || text[i] == '}') && --depth == 0) return i + 1;
  }
  return 0;
}

// Passes the brackets that start the line, and returns what they hold.
Scanner take_group(Scanner& line) {
  const char closer = line.at_any("(") ? ')' : line.at_any("[") ? ']' : '}';
  Scanner group = line.take(group_length(line));
  if (!group.rest().ends_with(closer))
    group.fail(fmt::format("this bracket needs its '{}'", closer));
  group.take(1);
  group = group.take(group.rest().size() - 1);
  group.skip();
  return group;
}

// Leaves the line without its comment, or the padding and quotes that a spreadsheet adds.
std::string take_comment(Scanner& line) {
  line.skip(",;");
  line.trim_end(",;");
  if (line.at_any("\"") && line.rest().find('"', 1) == line.rest().size() - 1) {
    line.take(1);
    line.trim_end("\"");
  }
  Scanner comment = line;
  line = comment.take(comment.rest().find('#'));
  line.trim_end(",;.");
  return comment.accept("#") ? comment.text() : "";
}

// Passes all that stands before the first `for NAME in`, or else the whole line. A clause with '='
// in place of `in` counts too, so that it gets its own message.
Scanner take_head(Scanner& line) {
  const std::string_view text = line.rest();
  for (std::size_t i = text.find_first_of("fF"); i < text.size();
       i = text.find_first_of("fF", i + 1)) {
    if (i > 0 && is_name_letter(text[i - 1])) continue;
    Scanner ahead = line;
    ahead.take(i);
    if (accept_keyword(ahead, "for") && !take_identifier(ahead).empty() &&
        (accept_keyword(ahead, "in") || ahead.at_any("="))) {
      return line.take(i);
    }
  }
  return line.take(text.size());
}

// Passes the "diagonal:" or "$S_1=$" before the tuples, and returns the name in it.
std::string take_family_name(Scanner& line, const Listing& listing) {
  Scanner ahead = line;
  ahead.skip("$");
  if (ahead.at_number()) return "";
  Scanner name = ahead.take(ahead.rest().find_first_of("=:([{,;"));
  Scanner clause = name;
  take_head(clause);
  if (!clause.at_end() || (!ahead.accept(":=") && !ahead.accept("=") && !ahead.accept(":")))
    return "";
  ahead.skip("$");
  name.trim_end("$");
  if (listing.has_coordinate(name.text()) && !ahead.at_any("([{")) return "";
  line = ahead;
  return name.text();
}

void check_variables(const Expression& expression, const Source& source,
                     const Variables& variables) {
  for (const Expression* use : free_variables(expression)) {
    if (std::ranges::count(variables, use->name) > 0) continue;
    source.fail(use->offset,
                fmt::format("unknown name '{}'; only numbers{}{} are allowed here", use->name,
                            variables.empty() ? "" : " and ", fmt::join(variables, ", ")));
  }
}

PlacedFormula take_value(Scanner& line, const Variables& variables) {
  line.skip();
  const Scanner place = line;
  if (line.at_any("0") && line.rest().substr(0, 2).find_first_of("0123456789", 1) == 1)
    line.fail("a number cannot start with 0; write thousands without a separator");
  const Source& source = line.source();
  std::string_view rest = line.rest();
  const Expression expression = take_signed_expression(source, rest);
  Scanner written = line.take(line.rest().size() - rest.size());
  written.trim_end();
  line.skip();
  check_variables(expression, source, variables);
  return {place, Formula(expression, variables, std::bind_front(&Source::fail, &source)),
          written.rest()};
}

// Passes the ".." after a range's first value. At the end of a line they were trimmed, as a full
// stop is, and are looked for in the source.
bool accept_dots(Scanner& line) {
  if (!line.at_end()) return line.accept("..");
  Scanner trimmed(line.source());
  trimmed.take(line.offset());
  trimmed.skip();
  return trimmed.accept("..");
}

// The last value of a range, or null if it is open. A variable may be named as any keyword.
std::optional<PlacedFormula> take_last(Scanner& line, const Variables& variables) {
  Scanner end = line;
  end.skip(".");
  Scanner ahead = end;
  const std::string name = take_identifier(ahead);
  const std::string word = std::ranges::count(variables, name) > 0 ? "" : ascii::lower_case(name);
  if (word == "inf" || word == "infinity" || (name.empty() && ahead.accept("\u221E"))) {
    end = ahead;
  } else if (!end.at_end() && !end.at_any(",;") && word != "if" && word != "for") {
    return take_value(line, variables);
  }
  line = end;
  line.skip();
  return std::nullopt;
}

// In a plain row `-1 -1` is two entries, so `-t -t` must not pass for one.
void refuse_lone_sign(Scanner entry) {
  while (!entry.at_end()) {
    const bool is_after_value = is_name_letter(entry.rest().front()) || entry.at_any("(");
    entry.take(std::max<std::size_t>(group_length(entry), 1));
    if (!is_after_value || !entry.at_space()) continue;
    entry.skip();
    if (!entry.at_number() || entry.at_any("0123456789")) continue;
    Scanner after = entry;
    after.take(entry.at_any("+-") ? 1 : std::string_view("\u2212").size());
    if (!after.at_space())
      entry.fail("this may start another entry; put a comma before the sign, or a space after it");
  }
}

std::vector<PlacedFormula> read_entries_of(Scanner tuple, const Variables& variables) {
  tuple.trim_end(",;");
  std::vector<PlacedFormula> entries;
  do {
    tuple.require_room_after(entries.size());
    entries.push_back(take_value(tuple, variables));
  } while (tuple.accept(",") || tuple.accept(";"));
  if (!tuple.at_end()) tuple.fail("expected ',' between entries, or an operator such as '*'");
  if (entries.size() == 1) refuse_lone_sign(entries[0].place);
  return entries;
}

std::vector<PlacedFormula> read_named_entries(Scanner tuple, const Variables& variables,
                                              const Listing& listing) {
  std::vector<PlacedFormula> entries(listing.coordinates().size(), {tuple});
  std::vector<bool> is_given(entries.size());
  for (; !tuple.at_end(); tuple.skip(",;")) {
    const Scanner place = tuple;
    const Name name{place, tuple.name()};
    const std::size_t column = listing.column_of(name);
    if (is_given[column]) place.fail(fmt::format("'{}' appears twice in this row", name.text));
    is_given[column] = true;
    tuple.skip("=:");
    entries[column] = take_value(tuple, variables);
  }
  return entries;
}

// `(t + 1) * 2` only starts with a bracket.
bool starts_with_tuple(Scanner head) {
  if (!head.at_any("([{")) return false;
  head.take(group_length(head));
  head.skip();
  return head.at_any(",;([{") || head.at_end() || accept_keyword(head, "and");
}

std::vector<std::vector<PlacedFormula>> read_head(Scanner head, const Variables& variables,
                                                  const Listing& listing) {
  head.trim_end(",;$");
  const std::string first = Scanner(head).word().text();
  if (listing.has_coordinate(first) && std::ranges::count(variables, first) == 0)
    return {read_named_entries(head, variables, listing)};
  if (!starts_with_tuple(head)) return {read_entries_of(head, variables)};
  std::vector<std::vector<PlacedFormula>> tuples;
  while (!head.at_end()) {
    if (!head.at_any("([{")) head.fail("expected a tuple in brackets, or 'for'");
    tuples.push_back(read_entries_of(take_group(head), variables));
    head.skip(",;");
    accept_keyword(head, "and");
  }
  return tuples;
}

// Reads from `for` on, and returns the names of the variables.
Variables read_clauses(Scanner line, Family& family) {
  Variables variables;
  for (bool has_comma = false; accept_keyword(line, "for") || has_comma; line.skip()) {
    const Scanner place = line;
    const std::string name = take_identifier(line);
    if (name.empty()) place.fail("expected the name of a variable");
    if (std::ranges::count(variables, name) > 0)
      place.fail(fmt::format("'{}' has a range already", name));
    if (variables.size() == max_family_variables)
      place.fail(fmt::format("there are more than {} variables", max_family_variables));
    if (!accept_keyword(line, "in")) line.fail("expected 'in' and a range, as in 'for t in 1..9'");
    if (line.at_any("[{") || line.rest().starts_with("range("))
      line.fail("expected a range such as 1..9, which includes both ends");
    PlacedFormula first = take_value(line, variables);
    if (!accept_dots(line)) line.fail("expected '..', as in 1..9, or as in 1.. for no end");
    family.variables.push_back({name, std::move(first), take_last(line, variables)});
    variables.push_back(name);
    has_comma = line.accept(",");
    line.skip();
    if (accept_keyword(line, "if")) {
      family.condition = take_value(line, variables);
      break;
    }
  }
  if (!line.at_end()) {
    line.fail(family.condition
                  ? "expected the end of the line; a label goes after '#'"
                  : "expected ',', 'if' or the end of the line; a label goes after '#'");
  }
  return variables;
}

// The tuples, and then the clauses.
Family read_comprehension(Scanner line, const Listing& listing) {
  Family family{line};
  if (line.at_any("([{") && group_length(line) == line.rest().size()) line = take_group(line);
  const Scanner head = take_head(line);
  family.tuples = read_head(head, read_clauses(line, family), listing);
  return family;
}

}  // namespace

bool has_for_clause(Scanner line) {
  line = line.take(line.rest().find('#'));
  take_head(line);
  return !line.at_end();
}

Family read_family(Scanner line, const Listing& listing) {
  const std::string comment = take_comment(line);
  const std::string name = take_family_name(line, listing);
  Family family = read_comprehension(line, listing);
  family.label = name + (name.empty() || comment.empty() ? "" : ": ") + comment;
  return family;
}

bool is_valid_family(const Scanner& line, const Listing& listing) {
  try {
    if (!has_for_clause(line)) return false;
    read_family(line, listing);
    return true;
  } catch (const Error&) {
    return false;
  }
}

bool is_meant_as_family(const Scanner& line, const Listing& listing) {
  if (!has_for_clause(line)) return false;
  Scanner head = line;
  take_comment(head);
  take_family_name(head, listing);
  return head.at_number() || head.at_any("([{") || listing.has_coordinate(head.word().text()) ||
         is_valid_family(line, listing);
}

bool is_subtraction_set(Scanner line) {
  take_comment(line);
  return accept_keyword(line, "subtract") && line.at_any("([{");
}

void read_subtraction_set(Scanner line, Listing& listing) {
  const std::string label = take_comment(line);
  accept_keyword(line, "subtract");
  Scanner set = take_group(line);
  line.skip();
  if (!line.at_end()) line.fail("expected the end of the line; a label goes after '#'");
  const auto subtract = [&](Family family) {
    family.label = label;
    family.is_subtracted = true;
    expand(family, listing);
  };
  if (has_for_clause(set)) return subtract(read_comprehension(set, listing));

  // A range is the family `t for t in first..last`, and any other item a family with one value.
  const Formula itself({.operation = Operation::variable}, Variables{""}, {});
  do {
    if (set.at_any(".") || set.rest().starts_with("\u2026"))
      set.fail("write the amounts out, or a range such as 1..9");
    if (starts_with_tuple(set)) {
      const Scanner place = set;
      const std::vector<PlacedFormula> amounts = read_entries_of(take_group(set), {});
      subtract({place, {amounts}, {{"", amounts[0], amounts[0]}}});
      set.skip(",;");
      accept_keyword(set, "and");
      continue;
    }
    const PlacedFormula first = take_value(set, {});
    refuse_lone_sign(Scanner(first.place).take(set.offset() - first.place.offset()));
    const std::optional<PlacedFormula> last = set.accept("..") ? take_last(set, {}) : first;
    if (!set.at_end() && !set.at_any(",;0123456789")) set.fail("expected ',' between amounts");
    subtract({first.place, {{{first.place, itself, "t"}}}, {{"", first, last}}});
    set.skip(",;");
  } while (!set.at_end());
}

}  // namespace vecgame::formats
