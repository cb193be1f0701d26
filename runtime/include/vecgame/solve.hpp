// Who wins, and whether that is who should.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <vecgame/big_int.hpp>
#include <vecgame/game.hpp>
#include <vecgame/limits.hpp>
#include <vecgame/text.hpp>

namespace vecgame {

/// How outcomes are found. The engines never disagree, but any may leave a position undecided.
enum class Engine {
  automatic,  ///< whichever applies and pays
  search,     ///< any game, one position at a time
  sweep,      ///< heaps, or one or two large coordinates at a time, many positions at once
  proof,      ///< games that `prove` or `period` can settle, at positions of any size
  leap,       ///< games whose moves are mostly forced, with their loops done by multiplication
  sum,        ///< groups of heaps that no tuple joins, each solved apart by any engine
};

/// Settings for `solve`, `verify` and every request.
struct SolveOptions {
  /// Which engine to use.
  Engine engine = Engine::automatic;
  /// Whether the player with no move wins.
  bool misere = false;
  /// How many threads may work; 0 is one a core.
  unsigned threads = 0;
  /// When to answer "undecided".
  Limits limits;
  /// If set, called after each starting position with the number done and the number asked for.
  /// A stretch that a proof settles at a stroke makes one call, and so does each block of a
  /// request.
  std::function<void(std::uint64_t done, std::uint64_t total)> progress;
  /// The base in which automata read numbers, from 2 to 16; 0 tries those that suit the game.
  int base = 0;
  /// If set, told by a request when its answer may mean less than it seems to.
  Writer warn;
};

/// It is 0 exactly where the player to move loses, and never more than the number of tuples.
using NimValue = std::uint32_t;

/// One of the independent games whose sum a position is.
struct Summand {
  std::vector<std::size_t> coordinates;  ///< which of the whole game's are its own, ascending
  Position position;                     ///< what those coordinates hold
  NimValue value = 0;
};

/// How an answer came about.
struct Effort {
  /// The engine that decided most of the positions.
  Engine engine = Engine::search;
  /// What left the first undecided position so.
  Limit limit = Limit::none;
  /// If the sweep was tried and made no plan, the reason.
  std::string sweep_obstacle;
  /// If a position is undecided, the reason in words.
  std::string reason;
  /// If one position was asked for and it was solved as a sum, its parts.
  std::vector<Summand> summands;

  /// The limit with its reason.
  Obstacle obstacle() const { return {limit, reason}; }
};

/// Takes the outcomes of the next positions, as letters: all decided, or one `?`. Returns whether
/// to go on.
using LetterSink = std::function<bool(std::string_view)>;

/// The same for nim-values, which end at the first position that is undecided.
using ValueSink = std::function<bool(std::span<const NimValue>)>;

/// How many positions have each outcome, or each nim-value.
struct Totals {
  /// By nim-value, up to the greatest; or else the losses, the wins and the draws.
  std::vector<std::uint64_t> counts;
  /// The positions that are not counted: the undecided ones, and those after a sink has said stop.
  std::uint64_t undecided = 0;
  /// How the answer came about.
  Effort effort;

  std::uint64_t losses() const { return count(0); }
  std::uint64_t wins() const { return count(1); }
  std::uint64_t draws() const { return count(2); }
  std::uint64_t count(std::size_t value) const { return value < counts.size() ? counts[value] : 0; }
};

/// The most starting positions in one call of `solve`, which keeps a letter for each.
inline constexpr std::uint64_t max_solved_positions = 1'000'000'000;

/// The answer of `solve`.
struct Solution {
  /// The letter of an Outcome for each starting position.
  std::string outcomes;
  /// How it came about.
  Effort effort;
};

/// The outcomes of (n, 0, ..., 0) for each n in `inputs`. Throws Error if the range is empty,
/// negative or past a limit.
Solution solve(const Game& game, Range inputs, const SolveOptions& options = {});

/// The same for every position whose coordinates lie in `ranges`; the last varies fastest.
Solution solve(const Game& game, const std::vector<Range>& ranges,
               const SolveOptions& options = {});

/// The inputs that a request checks if it is given none.
inline constexpr Range default_inputs{1, 1024};

/// The answer of `verify`.
struct Verification {
  /// `holds` speaks of the positions that were asked for, and no others.
  enum class Verdict { holds, fails, undecided };

  /// Whether the claim holds.
  Verdict verdict = Verdict::holds;
  /// How many starting positions, from the first, agree with the claim.
  std::uint64_t agreed = 0;
  /// Unless the claim holds, the position after those: the first counterexample, or undecided.
  /// It is empty for an input beyond `max_entry`.
  Position position;
  /// What the claim says of that position.
  Outcome expected = Outcome::undecided;
  /// What its outcome is.
  Outcome found = Outcome::undecided;
  /// How the answer came about.
  Effort effort;
  /// Whether the claim speaks of any position among those agreed.
  bool has_compared = false;
  /// If a claim about nim-values fails, the value that it gives, and the true one.
  std::optional<BigInt> expected_value;
  std::optional<NimValue> found_value;
};

/// Whether the player to move should win at a position, or nothing to leave it unchecked.
using Expectation = std::function<std::optional<bool>(const Position&)>;

/// Checks that the first player wins where `claim`, such as `is_pow2(n)`, is true, and loses where
/// it is false. Stops at the first input where that fails or is undecided. Throws Error if the
/// claim or the range is malformed.
Verification verify(const Game& game, std::string_view claim, Range inputs,
                    const SolveOptions& options = {});

/// The same for any expectation, over every position whose coordinates lie in `ranges`.
Verification verify(const Game& game, const Expectation& expectation,
                    const std::vector<Range>& ranges, const SolveOptions& options = {});

}  // namespace vecgame
