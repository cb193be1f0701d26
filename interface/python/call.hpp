// One call from Python: its settings, its reply, and the thread that it runs on.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <nanobind/nanobind.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>
#include <nlohmann/json.hpp>
#include <vecgame/requests.hpp>

#include "interface/report/output/output.hpp"
#include "interface/report/output/words.hpp"

namespace vecgame::python {

using SharedGame = std::shared_ptr<const Game>;
using MaybeText = std::optional<std::string>;

// The package has checked that each number is in range. 0 stands for the default.
struct Settings {
  std::string engine = "auto";
  bool misere = false;
  unsigned threads = 0;
  int base = 0;
  double timeout = 0;
  std::uint64_t memory = 0;
  std::uint64_t max_positions = 0;
};

// Each request fills the parts that it has.
struct Reply {
  std::string json;  // the two reports of the command
  std::string text;
  nlohmann::json parsed;  // from `json` once the work has ended, and before the GIL is needed
  std::vector<std::string> warnings;
  MaybeText undecided;  // the reason, where the JSON cannot give it
  std::string file;     // what the command would write to one
  SharedGame game;
  std::shared_ptr<const Proof> proof;
  std::vector<std::uint64_t> shape;  // of the outcomes or the nim-values
  std::vector<std::uint8_t> outcomes;
  std::vector<NimValue> values;
};

// The work must own all that it uses, since it may outlive a call that is interrupted.
struct Call {
  explicit Call(const Settings& settings);
  Call(const Call&) = delete;

  Output json_output();
  Output text_output();
  void report(const std::function<void(const Output&)>& write) {
    write(json_output());
    write(text_output());
  }

  std::atomic<bool> is_interrupted = false;
  SolveOptions options;
  Reply reply;
};

// Does the work without the GIL. OutOfReach becomes `Reply::undecided`. If a signal's handler
// raises meanwhile, as that of Ctrl-C does, the work is told to stop and the exception passes on at
// once.
Reply answer(const Settings& settings, std::function<void(Call&)> work);

// Must come before any call. The process then waits at its end for work that was interrupted.
void watch_process();

inline std::optional<Text> named(const MaybeText& text, const char* keyword) {
  return text ? std::optional(Text{*text, keyword}) : std::nullopt;
}

// A file, and the encoding that it is to have.
struct File {
  Text text;
  std::optional<Encoding> encoding;

  LoadRequest request(const Call& call) const { return {text, encoding, call.options.warn}; }
};

// Inputs or positions, as the command would be given them.
struct Where {
  MaybeText inputs;
  MaybeText positions;

  std::optional<Starts> any_starts(const Game& game) const;
  Starts starts(const Game& game) const;
};

// Each is in the file of its name.
void add_games(nanobind::module_& module);
void add_questions(nanobind::module_& module);
void add_pictures(nanobind::module_& module);
void add_coins(nanobind::module_& module);

}  // namespace vecgame::python
