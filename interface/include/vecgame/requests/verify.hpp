// Whether a claim holds on some positions: `verify`.
#pragma once

#include <optional>
#include <string>

#include <vecgame/requests/explain.hpp>

namespace vecgame {

/// A game to compare with.
struct OtherGame {
  Game game;
  std::string name;  ///< of its file
};

struct VerifyRequest {
  const Game& game;
  Expect expect;
  /// Without them, the game's range, the inputs of the list, or else `default_inputs`.
  std::optional<Starts> starts;
  /// An expression. Only the positions where it is true are checked.
  std::optional<Text> filter;
  SolveOptions options;
  /// If set, a failure comes with its play. Otherwise it comes only with its `run_choices`.
  std::optional<Detail> detail;
  /// If set, the claim is that each start has the same outcome as in this game, a draw included.
  std::optional<OtherGame> against;
  /// Whether the claim, or the other game, gives the nim-value of each start. The game's own claim
  /// does not.
  bool values = false;
};

struct VerifyResult {
  Verification verification;
  Starts starts;
  std::string claim;  ///< with its filter, as it was checked
  bool misere = false;
  std::optional<Explanation> play;
  std::string against;  ///< the name of the other game, if there is one
  bool values = false;
};

/// Throws Error if the filter is false at every position.
VerifyResult verify(const VerifyRequest& request);

/// What the game's own claim says of each input: W, L, or a space where it says nothing or cannot
/// be worked out.
std::string claimed_outcomes(const Game& game, const Starts& inputs, const SolveOptions& options);

}  // namespace vecgame
