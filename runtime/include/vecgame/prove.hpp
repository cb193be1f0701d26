// Claims about infinitely many positions.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <vecgame/big_int.hpp>
#include <vecgame/game.hpp>
#include <vecgame/limits.hpp>

namespace vecgame {

/// The values of one coordinate, which may go on for ever.
struct OpenRange {
  /// The least value.
  std::int64_t first = 0;
  /// The greatest, if there is one.
  std::optional<std::int64_t> last;

  friend bool operator==(const OpenRange&, const OpenRange&) = default;
};

/// At each position of the domain that passes the filter, the player to move wins if the claim is
/// true, and loses if it is false.
struct Theorem {
  /// If empty, the theorem says only that each position is won or lost, and `prove` seeks a claim.
  std::string claim;
  /// A range for each coordinate. If empty, the positions (n, 0, ..., 0) with n >= 1.
  std::vector<OpenRange> domain;
  /// An expression. If empty, every position passes.
  std::string filter;
  /// Whether the player with no move wins.
  bool misere = false;
  /// Whether the claim is the nim-value of each position, and not who wins.
  bool values = false;
};

struct Certificate;

/// The answer of `prove` or `check`.
struct Proof {
  /// `invalid` is for a certificate that proves nothing.
  enum class Verdict { proved, fails, undecided, invalid };

  /// What became of the claim.
  Verdict verdict = Verdict::undecided;
  /// If it fails, the smallest n where it does, in decimal, since it may be of any size. With a
  /// domain, `position` as one text, such as "(3, 0)".
  std::string counterexample;
  /// If it fails, the outcome there.
  Outcome found = Outcome::undecided;
  /// If it is undecided or invalid, why.
  std::string reason;
  /// From `prove`: the text of a certificate with the same verdict, or empty if there is none.
  std::string certificate;
  /// If it fails, the lexicographically least position where it does, in decimal.
  std::vector<std::string> position;
  /// If it is proved, the claim. That of a theorem without one is a formula that was found, or
  /// empty.
  std::string claim;
  /// If it fails, `position` as numbers.
  std::vector<BigInt> coordinates;
  /// If it is undecided, the limit that left it so.
  Limit limit = Limit::none;
  /// From `prove`: what `certificate` is the text of, which only the library can read.
  std::shared_ptr<const Certificate> lemmas;
  /// If a claim about nim-values fails, the value that it gives, and the true one if that was
  /// found.
  std::optional<BigInt> expected_value;
  std::optional<std::uint32_t> found_value;

  /// The limit with its reason.
  Obstacle obstacle() const { return {limit, reason}; }
};

/// Settings for `prove`.
struct ProveOptions {
  /// The base in which the automata read numbers, from 2 to 16; 0 tries those that the claim and
  /// the game suggest.
  int base = 0;
  /// When to answer "undecided".
  Limits limits;
};

/// Tries to prove that for every n >= 1 the first player wins if `claim` is true, and loses if it
/// is false. Throws Error if the claim is malformed.
Proof prove(const Game& game, std::string_view claim, const ProveOptions& options = {});

/// Tries to prove a theorem. Without `base`, it tries those that the theorem and the game suggest.
/// Throws Error if the theorem is malformed, or its filter is false everywhere.
Proof prove(const Game& game, const Theorem& theorem, const Limits& limits = {},
            std::optional<int> base = std::nullopt);

/// Checks the text of a certificate, trusting only the game and the theorem that it holds. `name`
/// stands in messages. Throws Error if the text is not a certificate.
Proof check(std::string_view certificate, std::string_view name = "<text>",
            const Limits& limits = {});

}  // namespace vecgame
