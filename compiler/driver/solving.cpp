#include "compiler/driver/solving.hpp"

#include <atomic>
#include <chrono>
#include <csignal>

#include "compiler/driver/numbers.hpp"

namespace vecgame {
namespace {

constexpr std::int64_t max_threads = 1024;

std::atomic<bool> is_interrupted = false;

// A second Ctrl-C ends the process at once.
void on_interrupt(int signal) {
  is_interrupted = true;
  std::signal(signal, SIG_DFL);
}

Engine read_engine(const Arguments& arguments) {
  return arguments.choice(
      "--engine", Engine::automatic,
      {{"auto", Engine::automatic}, {"search", Engine::search}, {"sweep", Engine::sweep}});
}

}  // namespace

Limits read_limits(const Arguments& arguments) {
  Limits limits;
  if (arguments.has("--max-positions")) {
    limits.max_positions = number_or(arguments, "--max-positions", 0, {1, max_entry});
  }
  if (arguments.has("--memory"))
    limits.memory = parse_bytes(arguments.text("--memory"), "--memory");
  if (arguments.has("--timeout")) {
    const std::chrono::duration<double> seconds(
        parse_seconds(arguments.text("--timeout"), "--timeout"));
    limits.deadline = std::chrono::steady_clock::now() +
                      std::chrono::duration_cast<std::chrono::steady_clock::duration>(seconds);
  }
  std::signal(SIGINT, on_interrupt);
  limits.interrupt = &is_interrupted;
  return limits;
}

unsigned read_threads(const Arguments& arguments) {
  return static_cast<unsigned>(number_or(arguments, "--threads", 0, {1, max_threads}));
}

SolveOptions read_solve_options(const Arguments& arguments) {
  const Engine engine = read_engine(arguments);
  if (engine == Engine::sweep && arguments.has("--max-positions"))
    warn("--max-positions has no effect on the sweep");
  return {engine, arguments.has("--misere"), read_threads(arguments), read_limits(arguments)};
}

SolveOptions read_search_options(const Arguments& arguments) {
  const Engine engine = read_engine(arguments);
  if (engine == Engine::sweep) throw Error("this command needs the search, not the sweep");
  return {engine, arguments.has("--misere"), 1, read_limits(arguments)};
}

Json start_json(const Starts& starts, const Position& position) {
  return starts.is_input ? Json(position[0]) : Json(position);
}

const char* engine_name(Engine engine) {
  return engine == Engine::sweep ? "sweep" : "search";
}

std::string reason(const Effort& effort) {
  const bool has_obstacle = effort.limit == Limit::sweep && !effort.sweep_obstacle.empty();
  return describe(effort.limit) + (has_obstacle ? " (" + effort.sweep_obstacle + ")" : "");
}

void add_effort(Json& object, const Effort& effort) {
  object["engine"] = engine_name(effort.engine);
  if (effort.limit != Limit::none) object["reason"] = reason(effort);
}

}  // namespace vecgame
