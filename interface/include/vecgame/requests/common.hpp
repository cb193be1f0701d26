// What several requests share: texts, starting positions and claims.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <vecgame/big_int.hpp>
#include <vecgame/box.hpp>
#include <vecgame/prove.hpp>
#include <vecgame/solve.hpp>
#include <vecgame/text.hpp>

namespace vecgame {

/// Where play starts.
struct Starts {
  /// The positions. For inputs it has one coordinate, since all the others are 0.
  Box box;
  /// Whether they are named by n alone.
  bool is_input = false;
  /// Added to each input of the box. It is 0 unless the last input is beyond `max_entry`.
  BigInt offset;
  /// For positions that were typed, whether each coordinate was written as a range, even as 5..5.
  std::vector<bool> is_range;
  /// For inputs that were typed, that text, since their digits may be too many to read.
  std::string spelling;

  /// The positions (n, 0, ..., 0). Throws Error unless there are from 1 to 10^18 + 1 of them.
  static Starts inputs(const BigInt& first, const BigInt& last);
  /// Every position whose coordinates lie in `ranges`; the last varies fastest.
  static Starts positions(std::vector<Range> ranges) { return {Box(std::move(ranges))}; }
};

/// Reads inputs such as `7` or `1..2^100`. Throws Error.
Starts read_inputs(const Text& text);

/// Reads positions such as `3,1,0`, `0..40,0..40`, `heap=3` or `S3: a=1`. Throws Error.
Starts read_positions(const Game& game, const Text& text);

/// The same, where a range may be open, as in `0..,1..9`.
std::vector<OpenRange> read_domain(const Game& game, const Text& text);

/// Who should win. With neither a claim nor a list, the game's own claim is meant.
struct Expect {
  /// An expression such as `is_pow2(n)`.
  std::optional<Text> claim;
  /// The winning inputs, as numbers or as an OEIS b-file.
  std::optional<Text> list;
};

/// The game's own claim was meant, but it has none, or none that goes so far.
class MissingClaim : public Error {
 public:
  using Error::Error;
};

}  // namespace vecgame
