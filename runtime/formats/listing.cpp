#include "runtime/formats/listing.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/ranges.h>

#include "runtime/base/ascii.hpp"
#include "runtime/claim/names.hpp"
#include "runtime/formats/cells.hpp"
#include "runtime/formats/open_family.hpp"
#include "runtime/formats/prose.hpp"
#include "runtime/game/orbits.hpp"
#include "runtime/game/size.hpp"

namespace vecgame::formats {
namespace {

// Every symmetry is tried on every tuple, so their number multiplies the time.
constexpr std::size_t max_symmetries = 64;
// '/' and `symmetry` copy a label to each tuple they make.
constexpr std::size_t max_label_bytes = 4 * max_source_bytes;

Range read_range(Scanner value) {
  const std::size_t dots = value.rest().find("..");
  const auto read_end = [](Scanner end) {
    end.skip();
    const std::int64_t number = end.number();
    end.skip();
    if (!end.at_end()) end.fail("expected a range such as 1..100");
    return number;
  };
  if (dots == std::string_view::npos) value.fail("expected a range such as 1..100");
  const Scanner place = value;
  const std::int64_t first = read_end(value.take(dots));
  value.accept("..");
  const std::int64_t last = read_end(value);
  if (first < 0 || last < first) place.fail("a range goes upwards, from 0 or more");
  return {first, last};
}

bool is_read_by(const auto& parse, std::string_view text) try {
  parse(Source("", text));
  return true;
} catch (const Error&) {
  return false;
}

// Rows of a spreadsheet that start with '#', and would otherwise vanish as comments.
void refuse_false_comment(const Scanner& line) {
  if (line.at_any("#")) refuse_error_value_at(line, false);
  if (line.rest().starts_with("#,") || line.rest().starts_with("#;")) {
    line.fail("a column headed '#' may number the rows; remove or rename it");
  }
}

}  // namespace

std::vector<Name> read_names(Scanner line) {
  std::vector<Name> names;
  for (line.skip(",;"); !line.at_end() && !line.at_any("#"); line.skip(",;")) {
    const Scanner place = line;
    place.require_room_after(names.size());
    names.push_back({place, line.name()});
  }
  return names;
}

std::string advice_to_subtract(const std::vector<Tuple>& tuples) {
  constexpr std::size_t most_shown = 10;
  std::vector<std::string> amounts;
  for (const Tuple& tuple : tuples) {
    Tuple sizes = tuple;
    for (std::int64_t& entry : sizes) entry = std::abs(entry);
    if (tuples.size() > 1 && sizes.size() > 1) {
      amounts.push_back(fmt::format("({})", fmt::join(sizes, ", ")));
    } else {
      for (const std::int64_t size : sizes) amounts.push_back(std::to_string(size));
    }
    if (amounts.size() <= most_shown) continue;
    amounts.resize(most_shown);
    amounts.emplace_back("...");
    break;
  }
  return fmt::format("for the subtraction game write subtract {{{}}}", fmt::join(amounts, ", "));
}

void Listing::pass_over_note(const Scanner& row) {
  warn(row, "this row has no entry, so it is passed over as a note; put '#' before it to say so");
  pass_over(row);
}

// `cell` is the rest of a quoted cell, in which a quote is written twice.
Scanner Listing::unquoted(Scanner cell) {
  if (cell.rest().ends_with('"')) cell = cell.take(cell.rest().size() - 1);
  cell.trim_end(",;");
  if (cell.rest().find("\"\"") == std::string_view::npos) return cell;
  const Source& file = cell.source();
  return Scanner(unquoted_cells_.emplace_back(
      fmt::format("{} (the cell in line {})", file.name(), file.line_of(cell.offset())),
      ascii::replaced(cell.rest(), {{"\"\"", "\""}})));
}

// A comment may start with any word, so only what looks like a directive's value is remarked on.
bool Listing::take_directive_without_colon(const Scanner& place, const std::string& key,
                                           Scanner value) {
  value = value.take(value.rest().find('#'));
  value.trim_end();
  const std::string_view text = value.rest();
  const bool is_symmetry = key == "symmetry" && text.starts_with('(') && text.ends_with(')');
  const bool is_claim = key == "expect" && is_read_by(parse_expression, text);
  const bool is_range = key == "range" && value.take_number() && value.accept("..");
  const bool is_definition = key == "define" && is_read_by(parse_definition, text);
  if (!is_symmetry && !is_claim && !is_range && !is_definition) return false;
  warn(place,
       fmt::format("this line is passed over; a directive is written `# {}: {:.60}`", key, text));
  return true;
}

// A comment or a label may begin "define:" too, so a line that is no sound definition is no error.
bool Listing::take_definition(Scanner value, bool is_comment) try {
  define(definitions_, Scanner(value).text());
  return true;
} catch (const Error& error) {
  if (!is_comment || value.rest().find('=') == std::string_view::npos) return false;
  warn(value, fmt::format("{}:\n{}", bad_definition, error.what()));
  return true;
}

bool Listing::read_directive(Scanner line) {
  // A spreadsheet pads the row with separators, and may put the cell in quotes.
  line.skip(",;");
  line.trim_end(",;");
  refuse_false_comment(line);
  const bool is_quoted = line.accept("\"#");
  const bool is_comment = is_quoted || line.at_any("#");
  if (!is_comment && line.at_number()) return false;
  line.skip("#");
  const Scanner place = line;
  const std::string_view word = line.word().rest();
  const std::string key = ascii::lower_case(word);
  line.skip();
  const bool has_colon = line.accept(":");
  line.skip(is_comment && !has_colon ? "=" : "");
  if (!has_colon) {
    if (key != "expect" && key != "range" && key != "symmetry" && key != "define") return false;
    // Without a '#' it may be a row by name, a labelled tuple or a row of cells.
    if (!is_comment && (has_coordinate(std::string(word)) || has_negative_number(line)))
      return false;
    return take_directive_without_colon(place, key, is_quoted ? unquoted(line) : line);
  }
  if (is_quoted) line = unquoted(line);

  if (key == "coordinates") {
    name_coordinates(line, read_names(line));
  } else if (key == "symmetry") {
    if (symmetries_.size() == max_symmetries) {
      place.fail(fmt::format("there are more than {} symmetries", max_symmetries));
    }
    symmetries_.push_back(line);
  } else if (key == "expect") {
    if (expect_ && expect_ != line.text()) place.fail("this is a second, different `expect`");
    expect_ = line.text();
  } else if (key == "define") {
    return take_definition(line, is_comment);
  } else if (key == "range") {
    if (range_) place.fail("this is a second `range`");
    range_ = read_range(line.take(line.rest().find('#')));
  } else if (key == "modulus" && is_comment) {
    // It is only a hint, so anything but one number is a comment.
    const std::optional<std::int64_t> number = line.take_number();
    if (!number || !line.at_end()) return false;
    modulus_ = number;
  } else {
    // Taking one of these for a comment would give a different game without a word.
    const std::string hint = did_you_mean(key, std::vector<std::string>{"coordinates", "symmetry"});
    if (!hint.empty()) place.fail(fmt::format("unknown directive '{}'{}", key, hint));
    return false;
  }
  return true;
}

void Listing::name_coordinates(const Scanner& place, const std::vector<Name>& names) {
  if (names.empty()) place.fail("expected the names of the coordinates");
  if (dimension_ != 0 && names.size() != dimension_) {
    place.fail(fmt::format("there are {} names, but the game has {} coordinates", names.size(),
                           dimension_));
  }
  dimension_ = names.size();
  for (std::size_t column = 0; column < dimension_; ++column) {
    const auto& [where, written] = names[column];
    const std::string name = written.empty() ? fmt::format("x{}", column + 1) : written;
    if (column == coordinates_.size()) {
      if (!columns_.emplace(name, column).second) {
        where.fail(fmt::format("two coordinates are named '{}'", name));
      }
      coordinates_.push_back(name);
    } else if (coordinates_[column] != name) {
      where.fail(fmt::format("this coordinate was named '{}' before", coordinates_[column]));
    }
  }
}

std::size_t Listing::column_of(const Name& name) const {
  if (const auto found = columns_.find(name.text); found != columns_.end()) return found->second;
  name.place.fail(fmt::format("unknown coordinate '{}'{}", name.text,
                              coordinates_.empty()
                                  ? "; names need a `# coordinates:` line, and a title needs a '#'"
                                  : did_you_mean(name.text, coordinates_)));
}

void Listing::check_size(const Scanner& place, std::uint64_t tuples) const {
  try {
    check_game_size(dimension_, tuples);
  } catch (const Error& error) {
    place.fail(error.what());
  }
}

void Listing::charge_labels(const Scanner& place, std::size_t bytes) {
  label_bytes_ += bytes;
  if (label_bytes_ > max_label_bytes) {
    place.fail(fmt::format("the labels pass the limit of {} MB", max_label_bytes >> 20));
  }
}

void Listing::check_length(const Scanner& place, std::size_t length) {
  if (dimension_ == 0) dimension_ = length;
  if (length != dimension_)
    place.fail(
        fmt::format("this tuple has length {}, but the game has k = {}", length, dimension_));
}

void Listing::add_tuple(const Scanner& place, Tuple tuple) {
  check_length(place, tuple.size());
  check_size(place, tuples_.size() + 1);
  tuples_.push_back(std::move(tuple));
  offsets_.push_back(place.offset());
}

void Listing::add_open(const Family& family) {
  for (const std::vector<PlacedFormula>& tuple : family.tuples)
    check_length(family.place, tuple.size());
  open_families_.push_back(family);
}

void Listing::add(const Scanner& place, const std::vector<Alternatives>& entries) {
  check_length(place, entries.size());
  // Capped just past the limit, so that the product cannot wrap.
  std::size_t count = 1;
  for (const Alternatives& entry : entries)
    count = static_cast<std::size_t>(
        std::min<std::uint64_t>(std::uint64_t{count} * entry.size(), max_tuples + 1));
  check_size(place, tuples_.size() + count);

  for (std::size_t choice = 0; choice < count; ++choice) {
    Tuple& tuple = tuples_.emplace_back(dimension_);
    for (std::size_t column = dimension_, digits = choice; column-- > 0;) {
      tuple[column] = entries[column][digits % entries[column].size()];
      digits /= entries[column].size();
    }
  }
  offsets_.resize(tuples_.size(), place.offset());
}

void Listing::label(const Scanner& place, const std::string& text) {
  charge_labels(place, text.size() * (tuples_.size() - labels_.size()));
  labels_.resize(tuples_.size(), text);
}

Permutation Listing::read_permutation(Scanner cycles) const {
  const auto read_column = [&] {
    const Scanner place = cycles;
    const Name name{place, cycles.name()};
    if (has_coordinate(name.text) || !place.at_number()) return column_of(name);
    const std::int64_t number = Scanner(place).number();
    if (number < 1 || std::cmp_greater(number, dimension_)) {
      place.fail(fmt::format("columns are numbered from 1 to {}", dimension_));
    }
    return static_cast<std::size_t>(number - 1);
  };

  Permutation permutation(dimension_);
  std::iota(permutation.begin(), permutation.end(), 0);
  std::vector<bool> is_used(dimension_);
  do {
    const Scanner opener = cycles;
    if (!cycles.accept("(")) cycles.fail("expected a cycle such as (A B C) or (1 2 3)");
    std::optional<std::size_t> previous;
    for (cycles.skip(); !cycles.accept(")"); cycles.skip(",")) {
      if (cycles.at_end()) opener.fail("this bracket is never closed");
      const Scanner place = cycles;
      const std::size_t column = read_column();
      if (is_used[column]) place.fail("a coordinate can appear only once in a symmetry");
      is_used[column] = true;
      // Splices the column into the cycle, after the previous one.
      if (previous) std::swap(permutation[*previous], permutation[column]);
      previous = column;
    }
    cycles.skip();
  } while (!cycles.at_end() && !cycles.at_any("#"));
  return permutation;
}

std::vector<Permutation> Listing::read_permutations() const {
  std::vector<Permutation> permutations;
  permutations.reserve(symmetries_.size());
  for (const Scanner& cycles : symmetries_) permutations.push_back(read_permutation(cycles));
  return permutations;
}

// Each tuple is followed by its orbit. An image takes the label of the tuple it came from.
void Listing::close_under_symmetries() {
  Orbits orbits(read_permutations());
  const std::vector<std::string> labels = std::exchange(labels_, {});
  orbits.reserve(2 * labels.size());
  labels_.reserve(2 * labels.size());
  for (std::size_t row = 0; row < labels.size(); ++row) {
    try {
      orbits.add(std::move(tuples_[row]));
    } catch (const Error& error) {
      symmetries_.back().fail(error.what());
    }
    charge_labels(symmetries_.back(), labels[row].size() * (orbits.size() - labels_.size()));
    labels_.resize(orbits.size(), labels[row]);
  }
  tuples_ = std::move(orbits).tuples();
}

void Listing::warn_of_endless_moves() {
  const auto takes = [](const Tuple& tuple) { return std::ranges::min(tuple) < 0; };
  const auto adds = [](const Tuple& tuple) { return std::ranges::max(tuple) > 0; };
  const bool has_no_move = open_families_.empty() && std::ranges::none_of(tuples_, takes);
  // Papers list the amounts that are taken, and write each move out.
  const bool are_amounts =
      has_no_move && std::ranges::all_of(tuples_, adds) &&
      (dimension_ == 1 || std::ranges::adjacent_find(offsets_) == offsets_.end());
  std::optional<std::size_t> last_offset;
  for (std::size_t row = 0; row < tuples_.size(); ++row) {
    if (takes(tuples_[row]) || offsets_[row] == last_offset) continue;
    last_offset = offsets_[row];
    diagnostics_.warning(offsets_[row],
                         fmt::format("this tuple {}{}", endless_move,
                                     are_amounts ? "; " + advice_to_subtract(tuples_) : ""));
    if (has_no_move) return;
  }
}

SourceTuples Listing::source_tuples(const Source& source) const {
  SourceTuples source_tuples{.symmetries = read_permutations(),
                             .format = table_ ? Format::csv : Format::tuples,
                             .table = table_};
  for (std::size_t row = 0; row < tuples_.size(); ++row) {
    if (row == 0 || offsets_[row] != offsets_[row - 1])
      source_tuples.terms.push_back(
          {{}, labels_[row], source.line_of(offsets_[row]), offsets_[row]});
    source_tuples.terms.back().tuples.push_back(tuples_[row]);
  }
  return source_tuples;
}

Game Listing::finish(const std::shared_ptr<const Source>& source) && {
  if (dimension_ == 0) throw Error(fmt::format("{}: error: there are no tuples", source->name()));
  warn_of_endless_moves();
  if (!symmetries_.empty()) close_under_symmetries();
  std::vector<std::string> names = coordinates_;
  names.resize(dimension_);
  Game game(std::move(names), std::move(tuples_), std::move(labels_));
  if (!open_families_.empty())
    game = open_game(std::move(game), open_families_, read_permutations(), source, *this);
  game.expect = expect_.value_or("");
  game.definitions = texts_of(definitions_);
  game.range = range_;
  game.modulus = modulus_;
  return game;
}

}  // namespace vecgame::formats
