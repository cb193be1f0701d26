// Better games: `repair` and `shrink`. Each searches for a minute, or until the deadline.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>

#include <vecgame/repair.hpp>
#include <vecgame/requests/load.hpp>
#include <vecgame/shrink.hpp>

namespace vecgame {

/// An edit is of the file as it is written, so the request takes that, and not a game.
struct RepairRequest {
  LoadRequest source;
  Expect expect;
  /// Without them the claim is to hold for every input that it speaks of.
  std::optional<Range> inputs;
  SolveOptions options;
  /// Whether to make the best repair in the file's own text.
  bool mends_text = false;
  /// If that text is wanted in some format. Where the file is in another, or is a program, a
  /// warning says at once that there will be only the game.
  std::optional<Format> format;
};

struct RepairResult {
  Game game;          ///< as it was
  std::string claim;  ///< as it was checked
  Range inputs;
  bool has_symmetries = false;  ///< each edit also changes the symmetric tuples
  Repairs repairs;
  /// The game after the best repair, or as it was if it needs none.
  std::optional<Game> mended;
  /// The file with the best repair that its own text allows.
  std::optional<std::string> text;
  /// Why there is a repair but no text. It is empty if a warning has said so.
  Obstacle why_no_text;
};

RepairResult repair(const RepairRequest& request);

struct ShrinkRequest {
  const Game& game;
  Expect expect;
  Goal goal = Goal::tuples;
  /// Picks the random changes.
  std::uint64_t seed = 0;
  SolveOptions options;
  /// If set, called with each new best, one call at a time.
  std::function<void(const Shrunk&)> found;
};

struct ShrinkResult {
  std::string claim;  ///< as it was checked
  /// The smallest game found, or else why the given one is not shown to meet its claim.
  std::variant<Shrunk, Proof> best;
};

/// If the given game is proved, so is the smaller one. Throws Error if the claim names a
/// coordinate.
ShrinkResult shrink(const ShrinkRequest& request);

}  // namespace vecgame
