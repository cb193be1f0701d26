// A structured program as a flow graph over registers: the form in which it is optimised.
// Register 0 holds the input when node 0 begins, and all others hold 0.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compiler/machine/machine.hpp"

namespace vecgame::flow {

using Register = std::size_t;
using Label = std::size_t;

// Positive amounts, none above max_entry.
using Amounts = std::map<Register, std::int64_t>;

struct Node {
  enum class Kind {
    // If `take` can be paid, pay it, add `give` and go to `next`; else go to `otherwise`.
    step,
    // Repeat the step until it fails, and go to `next`. It takes 1 from one register, and so
    // empties that register into the others.
    transfer,
    // As a transfer, but `chooser` may stop it at any time.
    choice,
    accept,
    reject,
  };

  Kind kind = Kind::step;
  Amounts take;
  Amounts give;
  Label next = 0;
  std::optional<Label> otherwise;  // none where the step is known to succeed
  std::size_t line = 0;
  Player chooser = Player::first;
  // Whether it is a transfer that adds c times a quotient to a remainder, which is less than c.
  bool rebuilds = false;

  friend bool operator==(const Node&, const Node&) = default;

  bool ends() const { return kind == Kind::accept || kind == Kind::reject; }
  // Whether it is a step that cannot fail.
  bool is_certain() const { return kind == Kind::step && !otherwise; }
  bool touches(Register place) const { return take.contains(place) || give.contains(place); }
  // The register that a transfer or a choice takes from.
  Register source() const { return take.begin()->first; }

  std::vector<Label> successors() const {
    if (ends()) return {};
    return otherwise ? std::vector{next, *otherwise} : std::vector{next};
  }
};

struct Graph {
  std::vector<std::string> registers;  // the variable's name, or empty for a temporary
  std::vector<Node> nodes;
};

}  // namespace vecgame::flow
