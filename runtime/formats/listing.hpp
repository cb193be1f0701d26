// What a file has said so far, and the game that it comes to.
#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>
#include <vecgame/game.hpp>

#include "runtime/claim/expression.hpp"
#include "runtime/formats/family_evaluator.hpp"
#include "runtime/formats/scanner.hpp"
#include "runtime/game/source_tuples.hpp"

namespace vecgame::formats {

struct Name {
  Scanner place;
  std::string text;
};

class Listing {
 public:
  explicit Listing(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  void warn(const Scanner& place, std::string_view message) {
    diagnostics_.warning(place.offset(), message);
  }

  // For words that are read as a title, a name or a note. They must not hide a move.
  void pass_over(const Scanner& words) { passed_.push_back(words); }
  const std::vector<Scanner>& passed() const { return passed_; }
  // The same, with a warning, for a row that stands among the tuples.
  void pass_over_note(const Scanner& row);

  // Takes in a line such as "# expect: n > 0", or returns false if it is no directive.
  bool read_directive(Scanner line);

  // A file may name its coordinates twice, in a directive and in a header, if the two agree.
  void name_coordinates(const Scanner& place, const std::vector<Name>& names);
  const std::vector<std::string>& coordinates() const { return coordinates_; }
  bool has_coordinate(const std::string& name) const { return columns_.contains(name); }
  std::size_t column_of(const Name& name) const;

  // Adds one tuple for each choice among the alternatives.
  void add(const Scanner& place, const std::vector<Alternatives>& entries);
  void add_tuple(const Scanner& place, Tuple tuple);
  void add_open(const Family& family);
  // Labels the tuples added since the last call.
  void label(const Scanner& place, const std::string& text);

  // Fails if so many more tuples would pass a limit.
  void check_room(const Scanner& place, std::uint64_t tuples) const {
    check_size(place, tuples_.size() + tuples);
  }
  FamilyBudget& family_budget() { return family_budget_; }

  void set_table(SourceTuples::Table table) { table_ = std::move(table); }

  SourceTuples source_tuples(const Source& source) const;
  Game finish(const std::shared_ptr<const Source>& source) &&;

 private:
  bool take_directive_without_colon(const Scanner& place, const std::string& key, Scanner value);
  bool take_definition(Scanner value, bool is_comment);
  Scanner unquoted(Scanner cell);
  void warn_of_endless_moves();
  std::vector<Permutation> read_permutations() const;
  Permutation read_permutation(Scanner cycles) const;
  void close_under_symmetries();
  void check_length(const Scanner& place, std::size_t length);
  void check_size(const Scanner& place, std::uint64_t tuples) const;
  void charge_labels(const Scanner& place, std::size_t bytes);

  Diagnostics& diagnostics_;
  std::size_t dimension_ = 0;  // 0 until a name or a tuple fixes it
  std::vector<std::string> coordinates_;
  boost::unordered_flat_map<std::string, std::size_t> columns_;
  std::vector<Tuple> tuples_;
  std::vector<std::size_t> offsets_;  // where each tuple was written
  std::vector<std::string> labels_;
  std::size_t label_bytes_ = 0;
  std::vector<Family> open_families_;
  FamilyBudget family_budget_;
  std::vector<Scanner> symmetries_;  // read last, when the coordinates are known
  Definitions definitions_;
  std::optional<std::string> expect_;
  std::optional<Range> range_;
  std::optional<std::int64_t> modulus_;
  std::vector<Scanner> passed_;
  std::list<Source> unquoted_cells_;  // which scanners point into
  std::optional<SourceTuples::Table> table_;
};

// "for the subtraction game write subtract {1, 3}", with the sizes of the entries as amounts.
std::string advice_to_subtract(const std::vector<Tuple>& tuples);
// The warning for a tuple that takes nothing, after its subject.
inline constexpr std::string_view endless_move =
    "has no negative entry, so it can always be played and every position is a draw";

// The start of a warning, which goes on with the error.
inline constexpr std::string_view bad_definition =
    "a definition is passed over, because of a mistake in it";

// Names with spaces, commas or semicolons between them, up to a comment.
std::vector<Name> read_names(Scanner line);

}  // namespace vecgame::formats
