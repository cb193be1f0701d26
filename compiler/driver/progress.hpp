#pragma once

#include <chrono>
#include <cstdint>
#include <deque>

#include <vecgame/solve.hpp>

namespace vecgame {

// While it lives, a run with these options that takes over a second shows a bar on stderr, if that
// is a terminal.
class ProgressBar {
 public:
  explicit ProgressBar(SolveOptions& options);
  ProgressBar(const ProgressBar&) = delete;
  ~ProgressBar();

 private:
  struct Sample {
    double seconds;
    double done;
  };

  void update(std::uint64_t done, std::uint64_t total);

  SolveOptions& options_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::deque<Sample> samples_;  // from about half of the time so far
  bool is_shown_ = false;
};

// Calls `work` under a bar, and wipes the bar before anything else is printed.
auto with_progress(SolveOptions options, const auto& work) {
  const ProgressBar bar(options);
  return work(options);
}

}  // namespace vecgame
