// Best play: `explain` and `play`.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <vecgame/line.hpp>
#include <vecgame/requests/common.hpp>

namespace vecgame {

/// A numbered move of a line, or a stretch of moves that is not shown.
struct PlayRow {
  enum class Kind {
    move,
    repeat,  ///< the moves from `number` to `last` are played `times` more times
    gap,     ///< the moves from `number` to `last` are left out
  };

  Kind kind = Kind::move;
  BigInt number;  ///< from 1
  Moment before;
  Move move = 0;
  std::optional<Move> rule;  ///< in a program's terms: the rule whose check `move` begins
  std::size_t legal = 0;     ///< how many choices the player has
  std::size_t winning = 0;   ///< how many of those are known to win
  bool may_be_more = false;  ///< some choice is undecided
  BigInt last;
  std::uint64_t times = 0;
};

/// A line of play as rows, with its loops folded.
struct PlayTable {
  std::vector<PlayRow> rows;  ///< of a very long line, only the two ends
  BigInt count;               ///< of the moves, with the loops unfolded
  BigInt cycle_number;        ///< of the move that a draw returns to
  Position cycle_start;
  Moment end;
};

/// Something else that the loser of a line could have played.
struct OtherChoice {
  BigInt number;  ///< of the row where it was open
  Position position;
  Move move = 0;  ///< in a refereed game, the rule
  /// The play that refutes it, with only its first row. Null if that is too far to follow.
  std::optional<PlayTable> refutation;
};

/// A step of a structured program, or a stretch of steps that is not shown.
struct RunRow {
  enum class Kind {
    step,
    rounds,  ///< the rounds from 2 to `last_round` of the loop at `line`
    gap,
  };

  Kind kind = Kind::step;
  std::size_t line = 0;
  std::size_t depth = 0;  ///< of calls; 0 in `main`
  std::string code;       ///< the text of the line
  std::string result;     ///< what the line and the variables do not show already
  std::vector<std::pair<std::string, std::uint64_t>> variables;
  std::uint64_t last_round = 0;
};

/// A choice that a player faced in the run of a structured program.
struct RunChoice {
  std::size_t line = 0;
  std::string player;  ///< "first" or "second"
  std::string variable;
  std::optional<std::uint64_t> value;  ///< null if the range was empty, which loses
  bool has_row = false;                ///< whether it is among the rows that are shown
};

/// What a claim says of one start.
struct Claimed {
  std::string authority;  ///< "the claim is_pow2(n)", or "the list in wins.txt"
  bool first_player_wins = false;
};

/// Why a start has its outcome, in the terms in which the game was written.
struct Explanation {
  enum class Form {
    plies,  ///< tuple by tuple
    rules,  ///< by the rules of a state program, without the referee
    run,    ///< by the lines of a structured program, which only `run` holds
  };

  /// Its start is where play really starts, which for a program's registers is its start state.
  Line line;
  Form form = Form::plies;
  bool misere = false;
  Engine engine = Engine::search;
  std::vector<Choice> choices;  ///< every legal move at the start, if the form is `plies`
  PlayTable table;
  std::string resignation;  ///< the rule by which the loser gives up, if the line ends in one
  std::vector<OtherChoice> other_choices;  ///< the first few; cheats are left out
  std::size_t other_choice_count = 0;
  std::vector<RunRow> run;
  std::optional<Claimed> claimed;
  /// The choices in that run, in order. Null unless the program has a `chooses`, and the run could
  /// be followed.
  std::optional<std::vector<RunChoice>> run_choices;
  /// If the line is undecided, and a structured program does not finish either: words to follow
  /// the reason, which say where its run stands.
  std::string unfinished;
  /// If the game is open, the finite game whose tuples the moves here are indices into.
  std::shared_ptr<const Game> finite;
};

/// How much an explanation tells.
enum class Detail {
  program,  ///< a table in the terms of the game's program, if it has one and they fit
  plies,    ///< a table of tuples
  line,     ///< only the line of tuples, and the choices at its start
  choices,  ///< only those choices, which is far quicker if the line is long
};

/// Who wins at one start, and how.
struct ExplainRequest {
  const Game& game;
  Starts start;
  SolveOptions options;
  Detail detail = Detail::program;
};

/// Throws Error unless there is just one start.
Explanation explain(const ExplainRequest& request);

/// A match from one start.
struct PlayRequest {
  const Game& game;
  Starts start;
  SolveOptions options;
  /// Whether a program is played tuple by tuple, with the referee's plies and the cheats.
  bool shows_plies = false;
};

/// The game must outlive it.
struct PlayResult {
  Position start;  ///< where play really starts
  bool misere = false;
  std::unique_ptr<Opponent> opponent;
  bool by_rules = false;  ///< the players are meant to keep to the rules of a program
  /// If the game is open, the finite game whose tuples the opponent's moves are indices into.
  std::shared_ptr<const Game> finite;
};

/// Throws Error unless there is just one start.
PlayResult play(const PlayRequest& request);

}  // namespace vecgame
