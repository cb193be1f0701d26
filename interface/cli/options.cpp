#include "interface/cli/options.hpp"

#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include <fmt/format.h>
#include <vecgame/game.hpp>

#include "interface/cli/terminal.hpp"
#include "interface/cli/watchdog.hpp"
#include "interface/report/output/words.hpp"
#include "runtime/base/ascii.hpp"
#include "runtime/claim/claim.hpp"
#include "runtime/proof/automata/automaton.hpp"

namespace vecgame {
namespace {

// Takes a positive number off the front of the text, or returns 0.
double take_positive(std::string_view& text) {
  const std::string copy(text.substr(0, text.find_first_not_of("0123456789.eE+-")));
  char* stop = nullptr;
  const double value = std::strtod(copy.c_str(), &stop);  // libc++ has no from_chars for it
  text.remove_prefix(stop - copy.c_str());
  return value > 0 && std::isfinite(value) ? value : 0;
}

// Such as 4G, 1.5GB or 200m; a K is 1024 bytes.
std::uint64_t parse_bytes(std::string_view text) {
  std::string_view rest = text;
  double bytes = take_positive(rest);
  const std::string unit = ascii::lower_case(rest);
  for (const std::string prefix : {"", "k", "m", "g", "t"}) {
    if (bytes >= 1 && (unit == prefix || unit == prefix + "b" || unit == prefix + "ib")) {
      return static_cast<std::uint64_t>(std::min(bytes, static_cast<double>(max_entry)));
    }
    bytes *= 1024;
  }
  throw Error(fmt::format("--memory takes a size such as 200M or 4G; not '{}'", text));
}

double parse_seconds(std::string_view text) {
  constexpr double forever = 1e9;  // thirty years, which the clock can still count
  std::string_view rest = text;
  const double seconds = take_positive(rest);
  if (seconds == 0 || !rest.empty()) {
    throw Error(fmt::format("--timeout takes a positive number of seconds; not '{}'", text));
  }
  return std::min(seconds, forever);
}

constexpr std::int64_t max_threads = 1024;

const auto process_start = std::chrono::steady_clock::now();

}  // namespace

std::int64_t parse_number(std::string_view text, std::string_view option, Range allowed) {
  const BigInt value = text.starts_with('-') ? BigInt(-1) : evaluate_constant(text, option);
  if (value < allowed.first || value > allowed.last) {
    throw Error(fmt::format("{} takes a number from {} to {}; not {}", option, allowed.first,
                            allowed.last == max_entry ? "10^18" : fmt::to_string(allowed.last),
                            text));
  }
  return static_cast<std::int64_t>(value);
}

std::int64_t number_or(const Arguments& arguments, const std::string& option, std::int64_t fallback,
                       Range allowed) {
  return arguments.has(option) ? parse_number(arguments.text(option), option, allowed) : fallback;
}

Limits read_limits(const Arguments& arguments) {
  Limits limits;
  if (arguments.has("--memory")) limits.memory = parse_bytes(arguments.text("--memory"));
  if (arguments.has("--timeout")) {
    const std::chrono::duration<double> seconds(parse_seconds(arguments.text("--timeout")));
    limits.deadline =
        process_start + std::chrono::duration_cast<std::chrono::steady_clock::duration>(seconds);
  }
  return limits;
}

unsigned read_threads(const Arguments& arguments) {
  return static_cast<unsigned>(number_or(arguments, "--threads", 0, {1, max_threads}));
}

Limits read_stoppable_limits(const Arguments& arguments) {
  Limits limits = read_limits(arguments);
  if (arguments.has("--max-positions"))
    limits.max_positions = number_or(arguments, "--max-positions", 0, {1, max_entry});
  limits.interrupt = &catch_interrupts();
  return limits;
}

SolveOptions read_options(const Arguments& arguments) {
  return {.engine = arguments.choice("--engine", Engine::automatic, engine_choices),
          .misere = arguments.has("--misere"),
          .threads = read_threads(arguments),
          .limits = read_stoppable_limits(arguments),
          .base = static_cast<int>(number_or(arguments, "--base", 0, {2, max_base})),
          .warn = warn};
}

void warn_of_idle_options(const Arguments& arguments, Engine engine) {
  const auto warn_if = [&](bool is_idle, const char* option) {
    if (is_idle && arguments.has(option))
      warn(fmt::format("{} has no effect on the {}", option, engine_name(engine)));
  };
  warn_if(engine == Engine::sweep || engine == Engine::proof, "--max-positions");
  warn_if(engine != Engine::proof, "--base");
}

}  // namespace vecgame
