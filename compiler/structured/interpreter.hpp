// Solves a structured program as written. This is its meaning, which the lowering is tested
// against, so the two share no code.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "compiler/machine/interpreter.hpp"
#include "compiler/structured/run.hpp"

namespace vecgame {

// The steps allowed when Limits sets no `max_positions`. A program needs no memory to run for
// ever, so nothing else would stop it.
inline constexpr std::uint64_t default_max_steps = 1'000'000'000;

struct RunOutcome : Interpretation {
  // If it is undecided: "at n = 2, after 90 steps, the loop at line 5 was running, with n=2 d=45".
  std::string whereabouts;
};

// `input` is from 1 to max_entry. The steps of all the choices that are tried count together.
// `watcher`, if set, sees the steps of best play if the outcome is decided.
RunOutcome watch(const bytecode::Code& code, std::int64_t input, const Budget& budget,
                 const RunWatcher& watcher = {});

// As watch(), but `trace` receives each step as a line.
RunOutcome interpret(const bytecode::Code& code, std::int64_t input, const Budget& budget,
                     const std::function<void(std::string_view)>& trace);

namespace bytecode {
class ChoiceSolver;
}

// Solves the choices that come up while a person plays a program. It keeps what it has learnt, so
// a winner who follows its advice always gets nearer to the end.
class ChoiceAdviser {
 public:
  struct Advice {
    Outcome outcome;  // for the player who chooses
    bytecode::Value value;
  };

  ChoiceAdviser(const bytecode::Code& code, std::int64_t input, const Budget& budget);
  ~ChoiceAdviser();

  // `choice` is the state of a run that has stopped at one. Throws OutOfReach.
  Advice advise(const bytecode::State& choice);

 private:
  const bytecode::Code& code_;
  std::int64_t input_;
  const Budget& budget_;
  std::unique_ptr<bytecode::ChoiceSolver> solver_;
};

}  // namespace vecgame
