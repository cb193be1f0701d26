#include "interface/playground/exchange.hpp"

#include <chrono>
#include <cmath>

#include "runtime/game/parse_range.hpp"

namespace vecgame::playground {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::int64_t usual_megabytes = 512;
constexpr std::int64_t most_megabytes = 1536;  // the whole module has 2,048
constexpr double most_seconds = 1e6;
constexpr std::chrono::milliseconds time_between_reports(50);

// JavaScript has only doubles.
std::int64_t whole_number(double value, const char* field, Range allowed) {
  if (value != std::floor(value) || value < static_cast<double>(allowed.first) ||
      value > static_cast<double>(allowed.last)) {
    throw Error(
        fmt::format("{} must be a whole number from {} to {}", field, allowed.first, allowed.last));
  }
  return static_cast<std::int64_t>(value);
}

}  // namespace

Exchange::Exchange(const std::string& request, Progress progress)
    : fields_(nlohmann::json::parse(request, nullptr, false)), progress_(std::move(progress)) {
  if (!fields_.is_object()) throw Error("the text is not well-formed Unicode");
  output_.wants_json = flag("json");
  output_.write = [this](std::string_view piece) { text_ += piece; };
  output_.remark = [this](std::string_view line) { remarks_.emplace_back(line); };
  output_.warn = [this](std::string_view line) {
    output_.remark(fmt::format("warning: {}", line));
  };
}

bool Exchange::has(const char* field) const {
  return fields_.contains(field);
}

std::vector<std::string> Exchange::texts(const char* field) const {
  return read<std::vector<std::string>>(field);
}

std::int64_t Exchange::number(const char* field, Range allowed) const {
  return whole_number(read<double>(field), field, allowed);
}

std::vector<int> Exchange::numbers(const char* field, Range allowed) const {
  const auto values = read<std::vector<double>>(field);
  std::vector<int> numbers;
  numbers.reserve(values.size());
  for (const double value : values)
    numbers.push_back(static_cast<int>(whole_number(value, field, allowed)));
  return numbers;
}

std::optional<Encoding> Exchange::encoding() const {
  // Packed is the default, and a program with escape clauses refuses to be given any.
  if (!has("encoding") || text("encoding") == "packed") return std::nullopt;
  return choice<Encoding>("encoding",
                          {{"one-hot", Encoding::one_hot}, {"minimal", Encoding::minimal}});
}

LoadedGame Exchange::load(SourceTuples* source_tuples) const {
  return load_game(output_, file(), encoding(), source_tuples);
}

Starts Exchange::starts(const LoadedGame& loaded, std::optional<Range> fallback) const {
  if (has("position"))
    return starts_at_positions(output_, loaded, text("position"), "position", flag("misere"));
  const Range inputs = has("n") || !fallback ? parse_range(text("n"), "n") : *fallback;
  return starts_at_inputs(output_, loaded, inputs, "n", flag("misere"));
}

Starts Exchange::one_start(const LoadedGame& loaded) const {
  Starts one = starts(loaded);
  if (one.box.size() > 1) throw Error("this takes one start, not a range");
  return one;
}

Budget Exchange::budget() const {
  Limits limits;
  limits.memory = (has("megabytes") ? number("megabytes", {1, most_megabytes}) : usual_megabytes)
                  << 20;
  if (has("seconds")) {
    const std::chrono::duration<double> seconds(
        std::clamp(read<double>("seconds"), 0.0, most_seconds));
    limits.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(seconds);
  }
  return Budget(limits);
}

Question Exchange::question(const Game& game, const Starts& starts) const {
  Question question{game, Box(game, starts.played()), budget(), Engine::automatic, flag("misere"),
                    1};
  question.progress = [this, next = Clock::now()](std::uint64_t done, std::uint64_t total) mutable {
    if (Clock::now() < next) return;
    next = Clock::now() + time_between_reports;
    progress_(done, total);
  };
  return question;
}

const Program* Exchange::told_program(const LoadedGame& loaded) const {
  return output_.wants_json || flag("plies") ? nullptr : loaded.program_if_any();
}

std::string Exchange::reply(Status status) const {
  return JsonObject()
      .add("standing", status == Status::done    ? "done"
                       : status == Status::fails ? "fails"
                                                     : "undecided")
      .add("text", text_)
      .add("remarks", remarks_)
      .add("data", data_)
      .text();
}

}  // namespace vecgame::playground
