#include "interface/playground/exchange.hpp"

#include <chrono>
#include <cmath>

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
}

// A message with a caret starts with its own file name.
void Exchange::warn(std::string_view message) {
  output_.remark(message.find(": warning: ") == std::string_view::npos
                     ? fmt::format("warning: {}", message)
                     : message);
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

LoadRequest Exchange::source() {
  LoadRequest request{.file = {text("text"), text("name")}, .is_name_stale = true};
  // Warnings about the text are shown once, where it is typed.
  if (text("ask") == "describe" || text("ask") == "plane")
    request.warn = std::bind_front(&Exchange::warn, this);
  // Packed is the default, and a program with escape clauses refuses to be given any.
  if (has("encoding") && text("encoding") != "packed")
    request.encoding = choice("encoding", encoding_choices);
  return request;
}

Starts Exchange::starts(const Game& game) const {
  return has("position") ? read_positions(game, {text("position"), "position"})
                         : read_inputs({text("n"), "n"});
}

SolveOptions Exchange::options() {
  SolveOptions options{
      .misere = flag("misere"), .threads = 1, .warn = std::bind_front(&Exchange::warn, this)};
  options.limits.memory =
      (has("megabytes") ? number("megabytes", {1, most_megabytes}) : usual_megabytes) << 20;
  if (has("seconds")) {
    const std::chrono::duration<double> seconds(
        std::clamp(read<double>("seconds"), 0.0, most_seconds));
    options.limits.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(seconds);
  }
  options.progress = [this, next = Clock::now()](std::uint64_t done, std::uint64_t total) mutable {
    if (Clock::now() < next) return;
    next = Clock::now() + time_between_reports;
    progress_(done, total);
  };
  return options;
}

std::optional<Detail> Exchange::detail() const {
  if (output_.wants_json) return std::nullopt;
  return flag("plies") ? Detail::plies : Detail::program;
}

std::string Exchange::reply(Status status) const {
  const char* word = status == Status::done    ? "done"
                     : status == Status::fails ? "fails"
                                               : "undecided";
  return reply_text(word, text_, remarks_, data_);
}

std::string reply_text(const char* status, const std::string& text,
                       const std::vector<std::string>& remarks, const Json& data) {
  return JsonObject()
      .add("status", status)
      .add("text", text)
      .add("remarks", remarks)
      .add("data", data)
      .text();
}

}  // namespace vecgame::playground
