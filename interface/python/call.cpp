#include "interface/python/call.hpp"

#include <chrono>
#include <new>
#include <thread>

#include "interface/python/worker.hpp"

namespace vecgame::python {
namespace {

constexpr std::chrono::milliseconds time_between_signals(20);

// The GIL guards these.
unsigned long main_thread = 0;
std::vector<std::future<void>> interrupted_work;

void do_work(Call& call, const std::function<void(Call&)>& work) {
  try {
    work(call);
    if (!call.reply.json.empty()) call.reply.parsed = nlohmann::json::parse(call.reply.json);
  } catch (const OutOfReach& reach) {
    call.reply.undecided = call.text_output().reason(reach.obstacle());
  } catch (const std::bad_alloc&) {
    call.reply.undecided = "out of memory";
  }
}

// While Python shuts down, it ends any other thread that asks for the GIL by unwinding its stack.
// C++ frames do not survive that, so the thread stays here until the process has gone.
void take_gil_back(PyThreadState* state) {
  struct Stop {
    bool has_gil = false;
    ~Stop() {
      while (!has_gil) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  } stop;
  PyEval_RestoreThread(state);
  stop.has_gil = true;
}

void finish_interrupted_work() {
  const std::vector<std::future<void>> left = std::exchange(interrupted_work, {});
  const nanobind::gil_scoped_release release;
  for (const std::future<void>& work : left) work.wait();
}

// A child has only the thread that forked.
void start_child() {
  main_thread = PyThread_get_thread_ident();
  interrupted_work.clear();
}

}  // namespace

Call::Call(const Settings& settings)
    : options{.engine = choose("engine", settings.engine, engine_choices),
              .misere = settings.misere,
              .threads = settings.threads,
              .limits = {.interrupt = &is_interrupted},
              .base = settings.base,
              .warn = [this](std::string_view message) { reply.warnings.emplace_back(message); }} {
  using Clock = std::chrono::steady_clock;
  if (settings.memory > 0) options.limits.memory = settings.memory;
  if (settings.max_positions > 0) options.limits.max_positions = settings.max_positions;
  if (settings.timeout > 0) {
    options.limits.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(
                                                 std::chrono::duration<double>(settings.timeout));
  }
}

Output Call::text_output() {
  return {.write = [this](std::string_view piece) { reply.text += piece; },
          .remark = [this](std::string_view line) { reply.text.append(line) += '\n'; },
          .past_limit = {{Limit::positions, " (max_positions)"},
                         {Limit::memory, " (memory)"},
                         {Limit::time, " (timeout)"}},
          .for_a_repair = "; try vecgame.repair"};
}

Output Call::json_output() {
  Output output = text_output();
  output.wants_json = true;
  output.write = [this](std::string_view piece) { reply.json += piece; };
  output.remark = [](std::string_view /*line*/) {};
  return output;
}

// Python handles signals only on its main thread. So that one waits while another works, and any
// other thread does its own work.
Reply answer(const Settings& settings, std::function<void(Call&)> work) {
  const auto call = std::make_shared<Call>(settings);
  if (PyThread_get_thread_ident() != main_thread) {
    std::packaged_task<void()> task([&] { do_work(*call, work); });
    PyThreadState* const state = PyEval_SaveThread();
    task();
    take_gil_back(state);
    task.get_future().get();
    return std::move(call->reply);
  }
  std::erase_if(interrupted_work, [](const auto& old) { return ends_within(old, {}); });
  // The work may hold objects of Python's, so it is destroyed before it counts as ended.
  std::future<void> done = start_work(
      [call, work = std::move(work)]() mutable { do_work(*call, std::exchange(work, nullptr)); });
  while (PyErr_CheckSignals() == 0) {
    const nanobind::gil_scoped_release release;
    if (!ends_within(done, time_between_signals)) continue;
    done.get();
    return std::move(call->reply);
  }
  call->is_interrupted = true;
  interrupted_work.push_back(std::move(done));
  throw nanobind::python_error();
}

void watch_process() {
  namespace nb = nanobind;
  main_thread = nb::cast<unsigned long>(
      nb::module_::import_("threading").attr("main_thread")().attr("ident"));
  nb::module_::import_("atexit").attr("register")(nb::cpp_function(finish_interrupted_work));
  nb::module_::import_("os").attr("register_at_fork")(nb::arg("after_in_child") =
                                                          nb::cpp_function(start_child));
}

std::optional<Starts> Where::any_starts(const Game& game) const {
  if (inputs && positions) throw Error("give n or position, not both");
  if (positions) return read_positions(game, {*positions, "position"});
  return inputs ? std::optional(read_inputs({*inputs, "n"})) : std::nullopt;
}

Starts Where::starts(const Game& game) const {
  std::optional<Starts> given = any_starts(game);
  if (!given) throw Error("give n or position");
  return std::move(*given);
}

}  // namespace vecgame::python
