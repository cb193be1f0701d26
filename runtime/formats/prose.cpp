#include "runtime/formats/prose.hpp"

#include <algorithm>
#include <map>

#include <vecgame/box.hpp>

#include "runtime/base/ascii.hpp"
#include "runtime/formats/cells.hpp"
#include "runtime/formats/family.hpp"
#include "runtime/formats/finite_game.hpp"
#include "runtime/formats/readers.hpp"

namespace vecgame::formats {
namespace {

Scanner take_quoted(Scanner& line) {
  const Scanner inside = line.take(line.rest().find('"'));
  while (line.accept("\"\"")) line.take(line.rest().find('"'));
  line.accept("\"");
  return inside;
}

bool has_number_cell(const Scanner& record) {
  const char separator = separator_of(record);
  return separator != 0 && std::ranges::any_of(split_cells(record, separator),
                                               [](auto& cell) { return cell.content.at_number(); });
}

bool is_in_word(char letter) {
  return ascii::is_letter_or_digit(letter) || letter == '_';
}

// Beyond ASCII, all but punctuation, symbols and the full-width signs and digits count as letters.
bool starts_with_letter(std::string_view text) {
  const auto is_within = [&](std::string_view first, std::string_view end) {
    return first <= text && text < end;
  };
  return ascii::is_letter(text.front()) ||
         (text >= "\u00C0" && !is_within("\u2000", "\u3040") && !is_within("\uFF00", "\uFF21"));
}

bool follows_word(const Scanner& place) {
  return place.offset() > 0 && is_in_word(place.source().text()[place.offset() - 1]);
}

}  // namespace

Words::Words(Scanner line) {
  constexpr std::string_view gaps = ",;=:)]}\n";
  for (line.skip(gaps); !line.at_end() && !line.at_any("#"); line.skip(gaps)) {
    const Scanner word = line.accept("\"") ? take_quoted(line) : line.word();
    if (word.at_end()) continue;
    const bool is_number =
        word.at_number() && word.rest().find_first_not_of('-') != std::string_view::npos;
    ++(is_number ? numbers : others);
    if (is_number && !word.at_any("0123456789")) ++signed_numbers;
  }
}

char separator_past_mark(Scanner record) {
  while (!record.at_end() && !record.at_any("#")) {
    record.take(record.rest().find_first_of("\"#"));
    if (record.accept("\"")) record.take(record.rest().find('"') + 1);  // nothing if never closed
  }
  if (!record.accept("#") || record.at_space()) return 0;
  record = record.take(record.rest().find(" # "));
  for (const char separator : {';', ',', '\t'}) {
    Scanner rest = record;
    for (rest.take(rest.rest().find(separator)); rest.accept({&separator, 1});) {
      const Words cell(rest.take(rest.rest().find(separator)));
      if (cell.numbers == 1 && cell.others == 0) return separator;
    }
  }
  return 0;
}

bool starts_with_coordinate(Scanner line, const Listing& listing) {
  line.skip();
  return listing.has_coordinate(line.word().text()) && Words(line).numbers > 0;
}

bool may_be_tuple(const Scanner& record, const Listing& listing) {
  if (must_be_tuple(record) || starts_with_coordinate(record, listing)) return true;
  // A long label can outnumber the entries, and a '#' in a cell hides the later ones.
  const Words words(record);
  return (words.numbers > 0 &&
          (words.numbers == words.others || record.at_number() || has_number_cell(record))) ||
         separator_past_mark(record) != 0;
}

bool must_be_tuple(const Scanner& record) {
  const Words words(record);
  return is_bracketed(record) || words.signed_numbers > 0 || words.numbers > words.others;
}

bool has_word(std::string_view text) {
  std::size_t letters = 0;
  for (; !text.empty(); text.remove_prefix(1)) {
    if ((text.front() & 0xC0) == 0x80) continue;
    letters = starts_with_letter(text) ? letters + 1 : 0;
    if (letters == 2) return true;
  }
  return false;
}

bool is_prose(Scanner text) {
  return has_word(text.rest()) && !text.at_number() && !text.at_any("=") &&
         !is_error_value(text.rest()) && !is_error_value(text.word().rest());
}

bool is_note(const Scanner& line, const Listing& listing) {
  return is_prose(Scanner(line).take(line.rest().find('#'))) && !may_be_tuple(line, listing) &&
         !listing.has_coordinate(Scanner(line).word().text()) && !has_for_clause(line) &&
         !is_subtraction_set(line);
}

std::optional<Numeral> next_numeral(Scanner& text) {
  for (; !text.at_end(); text.take(1)) {
    if (!text.at_number() || follows_word(text)) continue;
    Scanner ahead = text;
    const std::optional<std::int64_t> value = ahead.take_number();
    if (value && (ahead.at_end() || !is_in_word(ahead.rest().front())))
      return Numeral{text.take(ahead.offset() - text.offset()), *value};
  }
  return std::nullopt;
}

bool has_negative_number(Scanner text) {
  while (const std::optional<Numeral> numeral = next_numeral(text)) {
    if (numeral->value < 0) return true;
  }
  return false;
}

std::optional<NumberRun> next_run(Scanner& text) {
  Scanner before = text;
  const std::optional<Numeral> first = next_numeral(text);
  if (!first) return std::nullopt;
  Scanner start = before;
  before = start.take(first->text.offset() - before.offset());
  Tuple numbers{first->value};
  for (Scanner ahead = text;; text = ahead) {
    ahead.skip(",;\n");
    const std::optional<std::int64_t> value = ahead.take_number();
    if (!value) break;
    numbers.push_back(*value);
  }
  NumberRun run{start.take(text.offset() - start.offset()), std::move(numbers)};
  // The brackets of a name such as STATE(1,2) are its own.
  before.trim_end("\n");
  const bool is_interval = before.rest().ends_with(" in [");
  before.take(before.rest().size() - 1);
  start.skip(",\n");
  run.is_bracketed =
      !is_interval && before.at_any("([{") && !follows_word(before) && start.at_any(")]}");
  return run;
}

void check_passed(const std::vector<Scanner>& passed, const Game& game, Diagnostics& diagnostics) {
  std::map<Tuple, NumberRun> lacking;
  for (Scanner line : passed) {
    line = line.take(line.rest().find('#'));
    while (const std::optional<NumberRun> run = next_run(line)) {
      const Tuple& numbers = run->numbers;
      const bool takes = std::ranges::min(numbers) < 0;
      if (!takes && (!run->is_bracketed || numbers.size() != game.dimension())) continue;
      // On one heap, (-1, -3, -4) lists three moves.
      const std::ptrdiff_t length = game.dimension() == 1 ? 1 : std::ssize(numbers);
      for (auto first = numbers.begin(); first != numbers.end(); first += length)
        lacking.emplace(Tuple(first, first + length), NumberRun{run->text, {}, run->is_bracketed});
    }
  }
  if (lacking.empty()) return;
  // Of an open game, only the tuples that take little are looked for.
  constexpr std::int64_t most_taken = 20;
  Position needs(game.dimension());
  for (const auto& [tuple, run] : lacking) {
    for (std::size_t i = 0; i < std::min(tuple.size(), needs.size()); ++i)
      needs[i] = std::clamp(-tuple[i], needs[i], most_taken);
  }
  const auto finite = finite_if_open(game, ranges_at(needs), Budget());
  for (const Tuple& tuple : (finite ? *finite : game).tuples()) lacking.erase(tuple);
  for (const auto& [tuple, run] : lacking) {
    if (run.is_bracketed && tuple.size() == game.dimension() && std::ranges::min(tuple) < 0) {
      diagnostics.error(run.text.offset(),
                        "this move stands among words; give it a line of its own, or put '#' "
                        "before the words if they are a comment");
    } else {
      diagnostics.warning(run.text.offset(),
                          "this stands among words, so it is not read as a move; put '#' before "
                          "the words to say so");
    }
  }
  diagnostics.throw_errors();
}

}  // namespace vecgame::formats
