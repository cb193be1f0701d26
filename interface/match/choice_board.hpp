#pragma once

#include <string>
#include <vector>

#include <vecgame/requests/explain.hpp>

#include "compiler/structured/interpreter.hpp"
#include "interface/match/match.hpp"

namespace vecgame {

// A structured program, which runs by itself until a player has a choice. The players need not take
// turns, so the solver's turn is all that happens between two choices of the person's.
class ChoiceBoard final : public Board {
 public:
  // Where the run has stopped: at a choice, or at its end.
  struct Place {
    bytecode::Run run;
    bytecode::Run::Stop stop;
    std::size_t moves = 0;  // how many were made before it
  };

  // Whether the request is for such a program, from an input and in its own terms.
  static bool suits(const PlayRequest& request);

  ChoiceBoard(const Output& output, const PlayRequest& request, bool are_you_first);

  bool begin_turn(bool is_yours) override;
  std::string move_form() const override { return "a value"; }
  bool play(const std::string& answer) override;
  void play_best() override;
  void hint() override;
  void take_back() override;
  std::optional<std::string> forced_move() const override;

  const bytecode::Run& run() const { return places_.back().run; }

 private:
  bool is_your_choice(const Place& place) const;
  bool is_drawn();
  void go_on(Place& place) const;
  void choose(bytecode::Value value);
  std::string ending();
  std::string slip();

  const Output& output_;
  Budget budget_;
  bytecode::Code code_;
  Player you_;
  ChoiceAdviser adviser_;
  std::vector<Place> places_;  // after each turn so far
};

}  // namespace vecgame
