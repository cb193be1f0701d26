#include "interface/cli/progress.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include <fmt/format.h>
#include <unistd.h>

namespace vecgame {
namespace {

constexpr double seconds_per_frame = 0.2;
constexpr double quiet_seconds = 1;
constexpr int bar_length = 30;
constexpr const char* wipe_line = "\r\033[K";

std::string duration_text(double seconds) {
  if (seconds < 120) return fmt::format("{:.0f} s", std::ceil(seconds));
  if (seconds < 7200) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.3g} h", seconds / 3600);
}

}  // namespace

ProgressBar::ProgressBar(SolveOptions& options) {
  if (isatty(STDERR_FILENO) == 0) return;
  options.progress = [this](std::uint64_t done, std::uint64_t total) {
    if (!is_removed_) update(done, total);
  };
}

void ProgressBar::remove() {
  if (is_shown_ && !is_removed_) std::fputs(wipe_line, stderr);
  is_removed_ = true;
}

Output ProgressBar::making_way(Output output) {
  if (isatty(STDOUT_FILENO) == 0) return output;
  output.write = [this, write = output.write](std::string_view text) {
    remove();
    write(text);
  };
  return output;
}

// Later inputs cost more, so the estimate fits time = c * done^power to the latest half of the run.
void ProgressBar::update(std::uint64_t done, std::uint64_t total) {
  const Sample now{std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(),
                   static_cast<double>(done)};
  if (now.seconds < (samples_.empty() ? 0 : samples_.back().seconds) + seconds_per_frame) return;
  samples_.push_back(now);
  while (samples_.size() > 2 && samples_[1].seconds < now.seconds / 2) samples_.pop_front();
  if (now.seconds < quiet_seconds) return;

  const Sample& then = samples_.front();
  const double power = now.done > then.done
                           ? std::log(now.seconds / then.seconds) / std::log(now.done / then.done)
                           : 1;
  const double share = std::pow(now.done / static_cast<double>(total), std::clamp(power, 1.0, 4.0));
  const std::string filled(static_cast<std::size_t>(share * bar_length), '#');
  std::fputs(fmt::format("{}[{:.<{}}] {} of {}, about {} left", wipe_line, filled, bar_length, done,
                         total, duration_text(now.seconds / share - now.seconds))
                 .c_str(),
             stderr);
  is_shown_ = true;
}

}  // namespace vecgame
