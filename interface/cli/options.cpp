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

Engine read_engine(const Arguments& arguments) {
  return arguments.choice("--engine", Engine::automatic,
                          {{"auto", Engine::automatic},
                           {"search", Engine::search},
                           {"sweep", Engine::sweep},
                           {"leap", Engine::leap},
                           {"proof", Engine::proof}});
}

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

Budget read_budget(const Arguments& arguments) {
  Limits limits = read_limits(arguments);
  if (arguments.has("--max-positions"))
    limits.max_positions = number_or(arguments, "--max-positions", 0, {1, max_entry});
  limits.interrupt = &catch_interrupts();
  return Budget(limits);
}

Budget read_search_budget(const Arguments& arguments) {
  if (const Engine engine = read_engine(arguments);
      engine != Engine::automatic && engine != Engine::search)
    throw Error(fmt::format("this command needs the search, not the {}", engine_name(engine)));
  return read_budget(arguments);
}

Engine read_play_engine(const Arguments& arguments) {
  const Engine engine = read_engine(arguments);
  if (engine == Engine::sweep || engine == Engine::proof)
    throw Error(
        fmt::format("this command needs moves, which the {} does not find", engine_name(engine)));
  return engine;
}

unsigned read_threads(const Arguments& arguments) {
  return static_cast<unsigned>(number_or(arguments, "--threads", 0, {1, max_threads}));
}

int read_base(const Arguments& arguments) {
  return static_cast<int>(number_or(arguments, "--base", 2, {2, max_base}));
}

Question read_question(const Arguments& arguments, const Game& game, const Starts& starts) {
  Question question{game,
                    Box(game, starts.played()),
                    read_budget(arguments),
                    read_engine(arguments),
                    arguments.has("--misere"),
                    read_threads(arguments)};
  if (arguments.has("--base")) question.bases = {read_base(arguments)};
  return question;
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
