#include "runtime/formats/sequence.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include <vecgame/error.hpp>

#include "runtime/base/ascii.hpp"
#include "runtime/formats/cells.hpp"
#include "runtime/formats/prose.hpp"
#include "runtime/formats/readers.hpp"

namespace vecgame {
namespace {

using formats::Scanner;

constexpr std::string_view separators = "\n,;[]{}()\"";
constexpr std::string_view not_natural = "expected a natural number; a comment starts with '#'";

struct Term {
  BigInt value;  // negative only as the index of a b-file
  std::size_t offset;
  std::string_view digits;
  std::string_view gap;  // between it and the term before
};

void skip_gap(Scanner& file) {
  for (file.skip(separators); file.at_any("#"); file.skip(separators))
    formats::refuse_error_value_at(file.take_line(), false);
}

// Passes the lines of words above the first number, and returns the last of them. Whatever could
// be a spoilt term, such as NaN or the letter O, is left for read_terms() to refuse. Any heading
// but "n" may say that these are not the wins, so it is pointed out.
std::optional<Scanner> take_heading(Scanner& file, Diagnostics& diagnostics) {
  std::optional<Scanner> heading;
  for (Scanner next = file; !next.at_end(); file = next) {
    Scanner line = next.take_line();
    line.trim_end(",;");
    if (line.at_any("#")) formats::refuse_error_value_at(line, false);
    if (formats::is_blank_or_comment(line)) continue;
    Scanner numbers = line;
    if (formats::next_numeral(numbers) || formats::is_bracketed(line)) break;
    const std::string name = ascii::lower_case(ascii::replaced(line.rest(), {{"\"", ""}}));
    const bool is_name = !name.empty() && ascii::is_letter(name.front()) &&
                         name.find_first_not_of("lo0123456789") != std::string::npos;
    if (formats::is_error_value(line.rest()) || !(is_name || formats::is_prose(line))) break;
    if (name != "n") {
      diagnostics.warning(line.offset(),
                          "this line is passed over, and the numbers are read as the inputs that "
                          "the first player wins");
    }
    heading = line;
  }
  return heading;
}

std::vector<Term> read_terms(Scanner file) {
  std::vector<Term> terms;
  while (!file.at_end()) {
    Scanner gap = file;
    skip_gap(file);
    const Scanner start = file;
    const bool is_negative = file.accept("-") || file.accept("\u2212");
    const std::string_view digits = file.take_digits().rest();
    if (!digits.empty()) {
      const BigInt size = read_digits(digits);
      terms.push_back({is_negative ? BigInt(-size) : size, start.offset(), digits,
                       gap.take(start.offset() - gap.offset()).rest()});
    } else if (is_negative) {
      start.fail(not_natural);
    }
    const Scanner dots = file;
    if (file.accept(".") || file.accept("\u2026")) {
      do skip_gap(file);
      while (file.accept("."));
      if (file.at_end()) break;
      if (dots.rest().starts_with("..") || !dots.at_any(".")) {
        dots.fail("dots can only end the list; write out the terms between");
      }
      start.fail(not_natural);
    }
    if (!file.at_end() && !file.at_space() && !file.at_any(separators) && !file.at_any("#")) {
      start.fail(not_natural);
    }
  }
  return terms;
}

// Two numbers on each line, which as a plain list would not be increasing.
bool is_b_file(const Source& source, const std::vector<Term>& terms) {
  const auto line = [&](std::size_t i) { return source.line_of(terms[i].offset); };
  const auto is_pair = [&](std::size_t i) {
    return i + 1 < terms.size() && line(i) == line(i + 1) &&
           (i + 2 == terms.size() || line(i) < line(i + 2));
  };
  if (!is_pair(0)) return false;
  if (terms.size() == 2) {
    if (source.text().find("b-file") != std::string_view::npos) return true;
    if (terms[0].value > 1 || terms[1].gap.find_first_of(",;") != std::string_view::npos)
      return false;
    source.fail(terms[0].offset,
                "this may be two inputs, or an index and one input; put a comma between two "
                "inputs, or add the line `# b-file`");
  }
  if (is_pair(2) && terms[2].value == terms[0].value + 1) return true;
  for (std::size_t i = 2; i < terms.size(); i += 2) {
    if (!is_pair(i)) return false;
  }
  return std::ranges::adjacent_find(terms, std::greater_equal{}, &Term::value) != terms.end();
}

std::vector<Term> without_indices(const Source& source, const std::vector<Term>& terms) {
  std::vector<Term> kept;
  for (std::size_t i = 0; i < terms.size(); i += 2) {
    if (i + 1 == terms.size() || terms[i].value != terms[0].value + i / 2 ||
        source.line_of(terms[i].offset) != source.line_of(terms[i + 1].offset)) {
      source.fail(terms[i].offset, "in a b-file each line has the next index and one term");
    }
    if (!kept.empty() && terms[i + 1].value < kept.back().value) {
      source.fail(terms[i + 1].offset,
                  "the terms of this b-file go down, so they look like flags or values, not "
                  "inputs; list each n that the first player wins");
    }
    kept.push_back(terms[i + 1]);
  }
  return kept;
}

// A table of positions or of outcomes has a heading for each number in a row.
void refuse_columns(const Scanner& heading, Scanner rows) {
  const std::size_t columns = formats::Words(heading).others;
  if (columns > 1 && formats::Words(rows.take_line()).numbers == columns)
    heading.fail("this heads several columns; a list of inputs has one, and a title needs a '#'");
}

// A mark groups thousands if three digits follow it every time, and something else shows that the
// pieces are no terms: a leading 0, a fall to below 100, or terms that stand apart by ", ".
void refuse_thousands(const Source& source, const std::vector<Term>& terms) {
  const auto rest = std::ranges::subrange(terms.begin() + 1, terms.end());
  const bool has_wide_gap = std::ranges::any_of(rest, [](const Term& term) {
    return term.gap.size() > 1 && term.gap.find_first_of(",;") == 0 && !term.gap.ends_with('\n');
  });
  for (const std::string_view mark : {",", " ", "\u00A0", "\u2009", "\u202F"}) {
    const bool always_groups = std::ranges::all_of(
        rest, [&](const Term& term) { return term.gap != mark || term.digits.size() == 3; });
    for (std::size_t i = 1; i < terms.size(); ++i) {
      const Term& left = terms[i - 1];
      if (terms[i].gap != mark || terms[i].digits.size() != 3) continue;
      if (left.digits.size() > 3 || left.digits.starts_with('0')) continue;
      const bool falls =
          i > 1 && left.gap != mark && left.digits.size() < 3 && left.value < terms[i - 2].value;
      if (terms[i].digits.starts_with('0') || (always_groups && (has_wide_gap || falls))) {
        source.fail(left.offset,
                    "this may be one number or two; write thousands without a separator");
      }
    }
  }
}

// Inputs may be repeated or out of order, but a table of values comes back to the same few.
bool are_values(const std::vector<Term>& terms, const Sequence& sequence, bool has_indices) {
  if (!has_indices && !sequence.terms.contains(0)) return false;
  if (sequence.last <= 1) return terms.size() >= (has_indices ? 3 : 4);
  return terms.size() >= 2 * (sequence.last + 1) &&
         !std::ranges::is_sorted(terms, std::less{}, &Term::value);
}

}  // namespace

Sequence read_sequence(const Source& source) {
  Scanner file(source);
  Diagnostics diagnostics(source);
  const std::optional<Scanner> heading = take_heading(file, diagnostics);
  std::vector<Term> terms = read_terms(file);
  if (terms.empty()) throw Error(source.name() + ": the list is empty");
  const bool has_indices = is_b_file(source, terms);
  if (has_indices) {
    terms = without_indices(source, terms);
  } else {
    if (heading) refuse_columns(*heading, file);
    refuse_thousands(source, terms);
  }
  Sequence sequence{.warnings = diagnostics.warnings()};
  for (const Term& term : terms) {
    if (term.value < 0) source.fail(term.offset, "an input cannot be negative");
    if (fits<std::int64_t>(term.value))
      sequence.terms.insert(static_cast<std::int64_t>(term.value));
    sequence.last = std::max(sequence.last, term.value);
  }
  if (are_values(terms, sequence, has_indices)) {
    source.fail(
        terms.front().offset,
        "these look like flags or values, not inputs; list each n that the first player wins");
  }
  return sequence;
}

}  // namespace vecgame
