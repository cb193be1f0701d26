#include "interface/cli/options.hpp"

#include <chrono>

#include "interface/cli/numbers.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/cli/watchdog.hpp"
#include "interface/report/output/words.hpp"
#include "runtime/proof/automata/automaton.hpp"

namespace vecgame {
namespace {

constexpr std::int64_t max_threads = 1024;

const auto process_start = std::chrono::steady_clock::now();

}  // namespace

Limits read_limits(const Arguments& arguments) {
  Limits limits;
  if (arguments.has("--memory"))
    limits.memory = parse_bytes(arguments.text("--memory"), "--memory");
  if (arguments.has("--timeout")) {
    const std::chrono::duration<double> seconds(
        parse_seconds(arguments.text("--timeout"), "--timeout"));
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
