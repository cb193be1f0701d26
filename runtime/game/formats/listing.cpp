#include "runtime/game/formats/listing.hpp"

#include <numeric>
#include <utility>

#include <boost/unordered/unordered_flat_set.hpp>
#include <fmt/format.h>

#include "runtime/game/formats/cells.hpp"
#include "runtime/game/size.hpp"
#include "runtime/text/ascii.hpp"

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
    if (names.size() == max_coordinates) {
      place.fail(fmt::format("there are more than {} coordinates", max_coordinates));
    }
    names.push_back({place, line.name()});
  }
  return names;
}

bool Listing::read_directive(Scanner line) {
  // A spreadsheet pads the row with separators, and may put the cell in quotes.
  line.skip(",;");
  line.trim_end(",;");
  refuse_false_comment(line);
  if (line.accept("\"#")) line.trim_end(",;\"");
  line.skip("#");
  const Scanner place = line;
  const std::string key = ascii::lower_case(line.word().rest());
  line.skip();
  if (!line.accept(":")) return false;
  line.skip();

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
  } else if (key == "range") {
    if (range_) place.fail("this is a second `range`");
    range_ = read_range(line.take(line.rest().find('#')));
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

void Listing::charge_values(const Scanner& place, std::uint64_t count) {
  family_values_ += count;
  if (family_values_ > max_family_values) {
    place.fail(fmt::format("the ranges hold more than {} values in all, which is the limit",
                           max_family_values));
  }
}

void Listing::add(const Scanner& place, const std::vector<Alternatives>& entries) {
  if (dimension_ == 0) dimension_ = entries.size();
  if (entries.size() != dimension_) {
    place.fail(fmt::format("this tuple has length {}, but the game has k = {}", entries.size(),
                           dimension_));
  }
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
  const std::vector<Permutation> permutations = read_permutations();
  const std::vector<Tuple> written = std::exchange(tuples_, {});
  const std::vector<std::string> labels = std::exchange(labels_, {});
  boost::unordered_flat_set<Tuple> seen;
  const auto is_new = [&](const Tuple& tuple) {
    check_size(symmetries_.back(), tuples_.size());
    return seen.insert(tuple).second;
  };
  for (std::size_t row = 0; row < written.size(); ++row) {
    if (!is_new(written[row])) continue;
    tuples_.push_back(written[row]);
    add_images(tuples_, tuples_.size() - 1, permutations, is_new);
    label(symmetries_.back(), labels[row]);
  }
}

Manuscript Listing::manuscript(const Source& source) const {
  Manuscript manuscript{.symmetries = read_permutations()};
  for (std::size_t row = 0; row < tuples_.size(); ++row) {
    if (row == 0 || offsets_[row] != offsets_[row - 1])
      manuscript.terms.push_back({{}, labels_[row], source.line_of(offsets_[row])});
    manuscript.terms.back().tuples.push_back(tuples_[row]);
  }
  return manuscript;
}

Game Listing::finish(const Source& source) && {
  if (dimension_ == 0) throw Error(fmt::format("{}: error: there are no tuples", source.name()));
  if (!symmetries_.empty()) close_under_symmetries();
  coordinates_.resize(dimension_);
  Game game(std::move(coordinates_), std::move(tuples_), std::move(labels_));
  game.expect = expect_.value_or("");
  game.range = range_;
  return game;
}

}  // namespace vecgame::formats
