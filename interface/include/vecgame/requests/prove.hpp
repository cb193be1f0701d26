// Claims about infinitely many positions: `prove`, `check` and `solution`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <vecgame/compile.hpp>
#include <vecgame/period.hpp>
#include <vecgame/requests/explain.hpp>

namespace vecgame {

/// A `lemma` of a state program, and what became of it.
struct LemmaResult {
  enum class Status { proved, tested, undecided };

  std::string state;
  std::string mover;       ///< "first" or "second"
  bool is_shared = false;  ///< the state has a lemma for each player
  std::size_t line = 0;    ///< 0 if the author did not write it
  Status status = Status::undecided;
};

/// Registers at which a lemma is false.
struct FalseLemma {
  LemmaResult lemma;
  std::vector<std::pair<std::string, BigInt>> registers;
  bool first_wins = false;  ///< in truth; the lemma says the opposite
  std::string rule;         ///< that serves the mover, or empty if none does
  /// Set if the position is too large to solve. Then the lemma only does not follow from
  /// `suspects`.
  bool is_relative = false;
  std::vector<LemmaResult> suspects;
};

/// What became of a program's own lemmas.
struct LemmaResults {
  std::vector<LemmaResult> given;
  std::int64_t tested_to = 0;  ///< each register, from 0
  Obstacle obstacle;           ///< why some lemma is not proved
  std::optional<FalseLemma> failure;
};

/// A proof, for a person.
struct ProofOutline {
  /// The positions that are equal outside the counters.
  struct Case {
    Position control;
    std::string wins;  ///< where the player to move is shown to win; empty if nowhere
    std::string loses;
    bool loses_otherwise = false;  ///< in place of `loses`
    /// If set, only these counters vary, and `control` has the values of the others.
    std::optional<std::vector<std::string>> counters;
  };

  int base = 2;
  std::size_t lemmas = 0;
  std::vector<std::string> counters;
  /// Of the counters in the potential. Empty if each lemma has its own.
  std::vector<std::int64_t> weights;
  std::vector<Case> cases;
  std::optional<Obstacle> obstacle;  ///< that kept the cases from being found
  std::size_t cheat_lemmas = 0;  ///< those of the lemmas that only refute cheats, and have no case
  /// If it is not 1, a control holds the second coordinate's remainder by this.
  std::int64_t modulus = 1;
  /// Those of the lemmas that follow from the cases by substitution, and have no case either.
  std::size_t derived_lemmas = 0;
  /// Those about states that the compiler has added, whose cases only `Detail::plies` shows.
  std::size_t referee_lemmas = 0;
};

struct ProveRequest {
  const Game& game;
  /// Without it the game's own, and if there is none, `prove` seeks one.
  std::optional<Text> claim;
  /// Sets the game's own claim aside.
  bool seeks_claim = false;
  /// A range for each coordinate. If empty, the positions (n, 0, ..., 0) with n >= 1.
  std::vector<OpenRange> domain;
  /// An expression. The theorem speaks only of the positions where it is true.
  std::optional<Text> filter;
  SolveOptions options;
  /// If set, a proof comes with its outline, and a failure with its play.
  std::optional<Detail> detail;
  /// Refuses at once a theorem that `write_lean` could not state.
  bool is_for_lean = false;
  /// Whether the claim is the nim-value of each position. The game's own claim is then set aside.
  bool values = false;
};

struct ProveResult {
  /// As it was asked. A claim that was sought and found is in `proof`.
  Theorem theorem;
  /// After a false lemma the theorem is not tried, and this is undecided.
  Proof proof;
  LemmaResults lemmas;
  std::optional<ProofOutline> outline;
  std::optional<Explanation> play;
};

/// Throws Error if the theorem is malformed, or its filter is false everywhere.
ProveResult prove(const ProveRequest& request);

/// A proof from `prove` as a theorem of Lean 4, or as obligations for the MONA prover. Both throw
/// Error if it cannot be written so, and OutOfReach at a limit.
std::string write_lean(const Proof& proof, const Limits& limits = {});
std::string write_mona(const Proof& proof, const Limits& limits = {});

struct CheckRequest {
  Text certificate;
  SolveOptions options;
};

/// What a certificate is about, which is the one part that the checker cannot vouch for, and
/// whether it proves that.
struct CheckResult {
  Game game;
  std::variant<std::pair<Theorem, Proof>, std::pair<PeriodMode, Period>> verdict;
};

/// Throws Error if the text is not a certificate.
CheckResult check(const CheckRequest& request);

/// A proof for people, of a state program's claim.
struct SolutionRequest {
  const Game& game;
  /// Without it, the game's own.
  std::optional<Text> claim;
  Markup markup = Markup::markdown;
  SolveOptions options;
  /// Any text. If it is empty, "Solution".
  std::string title;
  /// Without it, the states of the figure stand in a column.
  GraphLayout layout;
};

struct SolutionResult {
  /// Unless the claim or a lemma is false, or a limit was reached.
  std::optional<std::string> text;
  ProveResult attempt;
  /// What the text leaves unproved, as it says at its top. Empty if it is a complete proof.
  std::vector<std::string> gaps;
  /// With gaps: what the author can do about them, or why they are there. It may be empty.
  std::string advice;
};

/// Throws Error unless the game is a state program's, in another encoding than the residue one.
/// Throws OutOfReach at a limit.
SolutionResult solution(const SolutionRequest& request);

}  // namespace vecgame
