#include <charconv>

#include "compiler/driver/prompt.hpp"
#include "compiler/driver/solving.hpp"
#include "compiler/driver/starts.hpp"
#include "runtime/analysis/advisor.hpp"

namespace vecgame {
namespace {

class Match {
 public:
  Match(const NamedGame& named, Advisor& advisor, Position start)
      : named_(named), advisor_(advisor), position_(std::move(start)) {}

  ExitStatus play(bool is_your_turn) {
    for (;; is_your_turn = !is_your_turn) {
      if (is_too_large(position_)) return give_up(Limit::number_size);
      if (advisor_.index().legal_moves(position_).empty()) {
        print("Position: {}\n{} no move. {}\n", named_.position_text(position_),
              is_your_turn ? "You have" : "The solver has",
              is_your_turn == advisor_.search().is_misere() ? "You win." : "The solver wins.");
        return ExitStatus::done;
      }
      const std::optional<Move> move =
          is_your_turn ? ask_for_move() : advisor_.best_move(position_);
      if (!move) return is_your_turn ? ExitStatus::done : give_up(advisor_.limit());
      if (is_your_turn) {
        earlier_.push_back(position_);
      } else {
        print("The solver plays {}\n", named_.move_text(*move));
      }
      position_ = after(position_, named_.game.tuples()[*move]);
    }
  }

 private:
  static ExitStatus give_up(Limit limit) {
    print("The solver cannot go on: {}.\n", describe(limit));
    return ExitStatus::undecided;
  }

  std::vector<Move> list_moves() const {
    print("Position: {}\n", named_.position_text(position_));
    std::vector<Move> moves = advisor_.index().legal_moves(position_);
    for (std::size_t i = 0; i < moves.size(); ++i) {
      print("{:4}. {}  ->  {}\n", i + 1, named_.move_text(moves[i]),
            named_.position_text(after(position_, named_.game.tuples()[moves[i]])));
    }
    return moves;
  }

  void hint(const std::vector<Move>& moves) {
    const Outcome outcome = advisor_.outcome(position_);
    const std::optional<Move> best = advisor_.best_move(position_);
    if (!best) return print("No hint: {}.\n", describe(advisor_.limit()));
    print("Move {} {}.\n", std::ranges::find(moves, *best) - moves.begin() + 1,
          outcome == Outcome::win    ? "wins"
          : outcome == Outcome::draw ? "keeps the draw"
                                     : "lasts longest, but every move loses");
  }

  // Null to quit.
  std::optional<Move> ask_for_move() {
    for (std::vector<Move> moves = list_moves();;) {
      const std::string answer = ask("Your move (a number, hint, undo or quit):");
      const char* end = answer.data() + answer.size();
      std::size_t number = 0;
      if (std::from_chars(answer.data(), end, number).ptr == end && number >= 1 &&
          number <= moves.size()) {
        return moves[number - 1];
      }
      if (answer == "quit") return std::nullopt;
      if (answer == "hint") {
        hint(moves);
      } else if (answer != "undo") {
        print("The moves are numbered 1 to {}.\n", moves.size());
      } else if (earlier_.empty()) {
        print("There is nothing to undo.\n");
      } else {
        position_ = earlier_.back();
        earlier_.pop_back();
        moves = list_moves();
      }
    }
  }

  const NamedGame& named_;
  Advisor& advisor_;
  Position position_;
  std::vector<Position> earlier_;  // before each of the person's moves
};

ExitStatus run(const Arguments& arguments) {
  if (arguments.text("FILE") == "-")
    throw Error("play reads your moves from standard input, so FILE cannot be -");
  const LoadedGame loaded = load_game(arguments);
  const bool you_start = arguments.choice("--you", true, {{"first", true}, {"second", false}});
  const Starts starts = read_one_start(arguments, loaded);
  const Position start = starts.played(starts.box.at(0));
  const SolveOptions options = read_search_options(arguments);
  Advisor advisor(loaded.game, options.limits, options.misere);
  return Match(loaded, advisor, start).play(you_start);
}

}  // namespace

Command play_command() {
  return {"play", "Play against the solver", "play programs/power_of_two.vg --n 4 --you second",
          Parameters{file_parameter} + start_options +
              Parameters{{"--you", "first|second", "Your side (default: first)"}, encoding_option} +
              search_options,
          run};
}

}  // namespace vecgame
