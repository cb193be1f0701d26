// What every engine is asked, and who receives the answer.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <vecgame/big_int.hpp>
#include <vecgame/box.hpp>
#include <vecgame/solve.hpp>

#include "runtime/base/budget.hpp"

namespace vecgame {

struct Certificate;

// The outcomes of a box.
struct Question {
  const Game& game;
  Box box;
  Budget budget;
  Engine engine = Engine::automatic;
  bool misere = false;
  unsigned threads = 0;  // 0 is one a core
  int base = 0;          // of automata; 0 is any that suits
  std::function<void(std::uint64_t done, std::uint64_t total)> progress;  // after each block
  BigInt offset;  // added to each input of the box, which then stands for inputs beyond max_entry
  std::optional<Box> named;  // the positions as they were given, if play starts elsewhere
};

// The letters of consecutive positions: all decided, or one `?`.
struct Block {
  std::string_view letters;
  Engine engine;
  Obstacle obstacle;  // of a `?`
};

// Takes the positions in order. It may throw OutOfReach, which ends the work as a limit does.
class OutcomeSink {
 public:
  virtual ~OutcomeSink() = default;

  // Returns whether to go on.
  virtual bool take(const Block& block) = 0;

  // A sink that can reason about a checked certificate may take any number of the next positions
  // without their letters. Returns how many.
  virtual std::uint64_t take_proved(const Certificate& /*certificate*/) { return 0; }

  // A sink that only counts may be told instead how many more positions are lost, and how many won.
  virtual bool only_counts() const { return false; }
  virtual void take_counts(std::span<const std::uint64_t> /*counts*/) {}
};

// Gives the sink the outcomes of the box, as far as they can be found. If they end early, and not
// because the sink said so, the effort has a limit.
Effort decide(const Question& question, OutcomeSink& sink);

}  // namespace vecgame
