#pragma once

#include <chrono>
#include <cstdint>
#include <deque>

#include <vecgame/solve.hpp>

#include "interface/report/output/output.hpp"

namespace vecgame {

// While it lives, work with these options that takes over a second shows a bar on stderr, if that
// is a terminal.
class ProgressBar {
 public:
  explicit ProgressBar(SolveOptions& options);
  ProgressBar(const ProgressBar&) = delete;
  ~ProgressBar() { remove(); }

  // Wipes the bar for good, before anything else is printed.
  void remove();

  // The same output, but a result that goes to the screen removes the bar first.
  Output making_way(Output output);

 private:
  struct Sample {
    double seconds;
    double done;
  };

  void update(std::uint64_t done, std::uint64_t total);

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::deque<Sample> samples_;  // from about half of the time so far
  bool is_shown_ = false;
  bool is_removed_ = false;
};

}  // namespace vecgame
