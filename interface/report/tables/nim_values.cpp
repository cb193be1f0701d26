#include "interface/report/tables/nim_values.hpp"

namespace vecgame {
namespace {

constexpr std::uint64_t values_per_row = 20;
constexpr std::uint64_t most_question_marks = 1000;
constexpr std::uint64_t most_nulls = 10'000'000;

}  // namespace

ValueReport::ValueReport(const Output& output, const Starts& starts)
    : output_(output), starts_(starts), spool_(output.write) {
  check_printed_count(starts);
  if (output.wants_json) spool_.add(R"({"values":[)");
}

void ValueReport::start_value() {
  const std::uint64_t index = taken_++;
  if (output_.wants_json) {
    if (index > 0) spool_.add(',');
  } else if (starts_.is_input && index % values_per_row != 0) {
    spool_.add(' ');
  } else {
    if (index > 0) spool_.add('\n');
    spool_.add(start_text(starts_, index) + ": ");
  }
}

bool ValueReport::take(std::span<const NimValue> values) {
  for (const NimValue value : values) {
    start_value();
    spool_.add_number(value);
  }
  return true;
}

void ValueReport::finish(Closing& closing) {
  const bool is_json = output_.wants_json;
  const std::uint64_t rest = starts_.box.size() - taken_;
  const std::uint64_t marked = rest <= (is_json ? most_nulls : most_question_marks) ? rest : 1;
  for (std::uint64_t i = 0; i < marked; ++i) {
    start_value();
    spool_.add(is_json ? "null" : "?");
  }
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
