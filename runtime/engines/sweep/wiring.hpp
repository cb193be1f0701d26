// Computes the borders in bulk, for a circuit without rows.
//
// Far enough out, a border bit is an AND or an OR of bits on other lines, and the bit `period`
// places later reads each of those lines a fixed stride further on. So the reads are traced once,
// and whole runs of bits are then gathered without looking at the circuit. That is 10 times as
// quick.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/engines/sweep/border_line.hpp"
#include "runtime/engines/sweep/circuit.hpp"

namespace vecgame {

class Wiring {
 public:
  // For the bits from the lines' present ends on. Null if they are not yet far enough out.
  static std::optional<Wiring> trace(const Circuit& circuit, BorderLines& lines);

  // Computes every line up to the level `end`. Returns the mean length of the runs, which is short
  // where lines depend on each other's latest bits.
  std::int64_t extend(std::int64_t end);

  // The bits first, first + stride, ... of a line.
  struct Tap {
    const BorderLine* line;
    std::int64_t first;
    std::int64_t stride;
  };

  // The formula of every period-th bit of a line. A constant has no taps.
  struct Gate {
    bool is_or;
    std::vector<Tap> taps;
  };

 private:
  struct Wire {
    BorderLine* line;
    std::int64_t origin;  // the index of the first bit of gate 0
    std::int64_t weight;
    std::vector<Gate> gates;
  };

  std::int64_t known_end(const Wire& wire) const;
  void gather(const Wire& wire, std::int64_t count);

  std::int64_t period_ = 1;
  std::vector<Wire> wires_;
  std::vector<std::uint8_t> run_;
};

}  // namespace vecgame
