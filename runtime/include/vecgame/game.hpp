// Vector addition games, and their files.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <vecgame/error.hpp>

namespace vecgame {

/// A move: what it adds to each coordinate.
using Tuple = std::vector<std::int64_t>;

/// A move of a game, as an index into its tuples.
using Move = std::uint32_t;

/// What is written on the board. No coordinate is negative.
using Position = std::vector<std::int64_t>;

/// The largest size of a tuple's entry, and of a starting position's coordinate.
inline constexpr std::int64_t max_entry = 1'000'000'000'000'000'000;
/// The largest k.
inline constexpr std::size_t max_coordinates = 4096;
/// The most tuples in a game.
inline constexpr std::size_t max_tuples = 1'000'000;
/// The largest product of k and the number of tuples.
inline constexpr std::size_t max_entries = 32'000'000;

/// The result of perfect play for the player to move. Each value is the letter that is printed.
enum class Outcome : char { win = 'W', loss = 'L', draw = 'D', undecided = '?' };

/// The whole numbers from `first` to `last`, both included.
struct Range {
  std::int64_t first = 0;
  std::int64_t last = 0;

  friend bool operator==(const Range&, const Range&) = default;
};

class Program;
struct OpenFamilies;
struct StateNames;

/// A set of k-tuples, in the order given, with what its author says about it. The set is finite
/// unless the game is open.
class Game {
 public:
  /// Takes one name for each coordinate. Throws Error if there are none or too many, or if a name
  /// is repeated. An empty name becomes x1, x2, ... by its column.
  /// `labels` is empty or has one text for each tuple. A repeated tuple is kept once, with its
  /// first label. Throws Error if a tuple has the wrong length or passes a limit.
  Game(std::vector<std::string> coordinates, std::vector<Tuple> tuples,
       std::vector<std::string> labels = {});

  /// k, the length of every tuple and position.
  std::size_t dimension() const { return coordinates_.size(); }
  /// The name of each coordinate. The first coordinate holds the input.
  const std::vector<std::string>& coordinates() const { return coordinates_; }
  /// Whether its file has a family without an end, such as `(-t, -t) for t in 1..`.
  bool is_open() const { return open_families != nullptr; }
  /// Throws an Error that says how to close the range, if the game is open.
  void require_finite() const {
    if (is_open()) refuse_as_open();
  }
  /// The moves, all different. Throws Error if the game is open; see `finite_game`.
  const std::vector<Tuple>& tuples() const {
    require_finite();
    return tuples_;
  }
  /// One text for each tuple, possibly empty. Throws Error if the game is open.
  const std::vector<std::string>& labels() const {
    require_finite();
    return labels_;
  }

  /// The claim that the game carries, such as `is_pow2(n)`, or empty.
  std::string expect;
  /// Functions that any claim about the game may call, such as `double(x) = 2 * x`. Each may call
  /// those before it.
  std::vector<std::string> definitions;
  /// The inputs that the claim is about, if not all of them.
  std::optional<Range> range;
  /// A hint that the second coordinate holds a state as its remainder by this. It makes the engines
  /// quicker, and a wrong one changes no answer.
  std::optional<std::int64_t> modulus;

  /// The program that `compile` made this game from, or null. Play is explained in its terms.
  std::shared_ptr<const Program> program;
  /// How that program's states are spelt in the coordinates, which only the library can read.
  std::shared_ptr<const StateNames> state_names;
  /// The moves of an open game, which only the library can read.
  std::shared_ptr<const OpenFamilies> open_families;

 private:
  [[noreturn]] void refuse_as_open() const;

  std::vector<std::string> coordinates_;
  std::vector<Tuple> tuples_;
  std::vector<std::string> labels_;
};

/// A finite game that is played just as `game` is from every position whose coordinates lie in
/// `ranges`. It is a copy of `game` unless that is open. Throws Error past a limit.
Game finite_game(const Game& game, const std::vector<Range>& ranges);

/// The forms in which a game is written. All but `latex` can be read again.
enum class Format { tuples, csv, json, latex };

/// Reads a tuple file, telling its format by its content. `name` stands in error messages.
/// Throws Error.
Game read_game(std::string_view text, std::string_view name = "<text>");

/// The same, and adds to `warnings` a message for each place that may not mean what it was read as.
Game read_game(std::string_view text, std::string_view name, std::vector<std::string>& warnings);

/// The text of a file that holds the game.
std::string write_game(const Game& game, Format format = Format::tuples);

}  // namespace vecgame
