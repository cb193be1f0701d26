// Claims for every n.
#pragma once

#include <string>
#include <string_view>

#include <vecgame/game.hpp>
#include <vecgame/limits.hpp>

namespace vecgame {

/// The answer of `prove` or `check`.
struct Proof {
  /// `invalid` is for a certificate that proves nothing.
  enum class Verdict { proved, fails, undecided, invalid };

  /// What became of the claim.
  Verdict verdict = Verdict::undecided;
  /// If it fails, the smallest n where it does, in decimal, since it may be of any size.
  std::string counterexample;
  /// If it fails, the outcome there.
  Outcome found = Outcome::undecided;
  /// If it is undecided or invalid, why.
  std::string reason;
  /// From `prove`: the text of a certificate with the same verdict, or empty if there is none.
  std::string certificate;
};

/// Settings for `prove`.
struct ProveOptions {
  /// The base in which the automata read numbers, from 2 to 16.
  int base = 2;
  /// When to answer "undecided".
  Limits limits;
};

/// Tries to prove that for every n >= 1 the first player wins if `claim` is true, and loses if it
/// is false. Throws Error if the claim is malformed.
Proof prove(const Game& game, std::string_view claim, const ProveOptions& options = {});

/// Checks the text of a certificate, trusting only the game and the claim that it holds. `name`
/// stands in messages. Throws Error if the text is not a certificate.
Proof check(std::string_view certificate, std::string_view name = "<text>",
            const Limits& limits = {});

}  // namespace vecgame
