#include "interface/report/tables/nim_values.hpp"

#include <algorithm>

#include "runtime/base/printable.hpp"

namespace vecgame {
namespace {

constexpr std::uint64_t values_per_row = 20;
constexpr std::uint64_t most_question_marks = 1000;
constexpr std::uint64_t most_nulls = 10'000'000;
constexpr std::size_t most_waiting = 1 << 20;

}  // namespace

ValueReport::ValueReport(const Output& output, const Game& game, const Starts& starts)
    : output_(output), starts_(starts), spool_(output.write) {
  check_printed_count(starts);
  if (output.wants_json) spool_.add(R"({"values":[)");
  for (std::size_t i = 0; !output.wants_json && !starts.is_input && i < game.dimension(); ++i) {
    const Range range = starts.box.ranges()[i];
    if (range.first == range.last) continue;
    sides_.push_back(range);
    corner_ += (corner_.empty() ? "" : "\\") + printable_line(game.coordinates()[i]);
  }
  if (sides_.size() != 2) sides_.clear();
}

void ValueReport::open_grid() {
  const NimValue greatest = waiting_.empty() ? 0 : std::ranges::max(waiting_);
  width_ = fmt::formatted_size("{}", std::max<std::int64_t>(greatest, sides_[1].last));
  corner_ = fmt::format("{:>{}}", corner_, fmt::formatted_size("{}", sides_[0].last));
  spool_.add(corner_ + ' ');
  for (std::int64_t column = sides_[1].first; column <= sides_[1].last; ++column)
    spool_.add(fmt::format(" {:>{}}", column, width_));
  for (const NimValue value : std::exchange(waiting_, {})) add(fmt::format_int(value).c_str());
}

void ValueReport::add(std::string_view value) {
  start_value();
  if (!sides_.empty()) width_ = std::max(width_, value.size());
  for (std::size_t filled = value.size(); filled < width_; ++filled) spool_.add(' ');
  spool_.add(value);
}

void ValueReport::start_value() {
  const std::uint64_t index = taken_++;
  if (output_.wants_json) {
    if (index > 0) spool_.add(',');
  } else if (!sides_.empty()) {
    const auto columns = static_cast<std::uint64_t>(sides_[1].last - sides_[1].first + 1);
    if (index % columns == 0)
      spool_.add(fmt::format("\n{:>{}} ", sides_[0].first + index / columns, corner_.size()));
    spool_.add(' ');
  } else if (starts_.is_input && index % values_per_row != 0) {
    spool_.add(' ');
  } else {
    if (index > 0) spool_.add('\n');
    spool_.add(start_text(starts_, index) + ": ");
  }
}

bool ValueReport::take(std::span<const NimValue> values) {
  if (!sides_.empty() && width_ == 0) {
    waiting_.insert(waiting_.end(), values.begin(), values.end());
    if (waiting_.size() >= most_waiting) open_grid();
    return true;
  }
  for (const NimValue value : values) add(fmt::format_int(value).c_str());
  return true;
}

void ValueReport::finish(Closing& closing) {
  if (!sides_.empty() && width_ == 0) open_grid();
  const bool is_json = output_.wants_json;
  const std::uint64_t rest = starts_.box.size() - taken_;
  const std::uint64_t marked = rest <= (is_json ? most_nulls : most_question_marks) ? rest : 1;
  for (std::uint64_t i = 0; i < marked; ++i) add(is_json ? "null" : "?");
  spool_.add(is_json ? ']' : '\n');
  spool_.flush();
  closing.is_open = true;
}

void add_periods(Closing& closing, const Period& values, const Period& outcomes) {
  const Period& weaker = values.verdict == Proof::Verdict::proved ? outcomes : values;
  const bool is_found = weaker.verdict == Proof::Verdict::proved;
  const auto add = [&](const std::string& prefix, const char* name, const Period& found) {
    closing.json.add(prefix + "period", is_found ? Json(found.period) : Json());
    closing.json.add(prefix + "preperiod", is_found ? Json(found.preperiod) : Json());
    if (is_found)
      closing.text +=
          fmt::format("{}: period {} from heap {}\n", name, found.period, found.preperiod);
  };
  add("", "nim-values", values);
  add("outcome_", "outcomes", outcomes);
  if (!is_found) closing.obstacle = weaker.obstacle();
}

}  // namespace vecgame
