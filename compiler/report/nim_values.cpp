#include "compiler/report/nim_values.hpp"

#include <algorithm>

namespace vecgame {
namespace {

constexpr std::uint64_t values_a_row = 20;
constexpr std::uint64_t longest_valueless_end = 1000;

// Gathers small pieces into few writes.
class Spool {
 public:
  explicit Spool(const Audience& audience) : audience_(audience) {}

  void add(std::string_view before, const NimValues& found, std::uint64_t index,
           std::string_view unknown) {
    text_ += before;
    if (index < found.values.size()) {
      text_ += std::to_string(found.values[static_cast<std::size_t>(index)]);
    } else {
      text_ += unknown;
    }
    if (text_.size() < 1 << 16) return;
    audience_.write(text_);
    text_.clear();
  }

  void end(std::string_view after) { audience_.write(text_.append(after)); }

 private:
  const Audience& audience_;
  std::string text_;
};

void print_values(const Audience& audience, const Starts& starts, const NimValues& found) {
  const std::uint64_t length = starts.is_input ? values_a_row : 1;
  const std::uint64_t count = starts.box.size() - found.values.size() <= longest_valueless_end
                                  ? starts.box.size()
                                  : found.values.size() + 1;
  Spool spool(audience);
  for (std::uint64_t i = 0; i < count; ++i)
    spool.add(i % length != 0
                  ? std::string(" ")
                  : fmt::format("{}{}: ", i > 0 ? "\n" : "", starts.name(starts.box.at(i))),
              found, i, "?");
  spool.end("\n");
}

}  // namespace

Standing report_nim_values(const Audience& audience, const std::optional<Starts>& starts,
                           const NimValues& values, const std::optional<Periods>& periods) {
  if (starts && !audience.wants_json) print_values(audience, *starts, values);
  const bool has_periods = periods && periods->limit == Limit::none;
  JsonObject rest;
  const auto tell = [&](const std::string& prefix, const char* name, Periodicity found) {
    rest.add(prefix + "period", has_periods ? Json(found.period) : Json());
    rest.add(prefix + "preperiod", has_periods ? Json(found.preperiod) : Json());
    if (has_periods && !audience.wants_json)
      audience.print("{}: period {} from heap {}\n", name, found.period, found.preperiod);
  };
  if (periods) {
    tell("", "nim-values", periods->values);
    tell("outcome_", "outcomes", periods->outcomes);
  }
  const Limit limit = periods && !has_periods ? periods->limit : values.limit;
  if (limit != Limit::none) rest.add("reason", audience.reason(limit));
  if (audience.wants_json) {
    audience.write(R"({"values":[)");
    Spool spool(audience);
    for (std::uint64_t i = 0; starts && i < starts->box.size(); ++i)
      spool.add(i > 0 ? "," : "", values, i, "null");
    spool.end("]" + rest.tail());
  }
  if (limit == Limit::none) return Standing::done;
  audience.remark("undecided: " + audience.reason(limit));
  return Standing::undecided;
}

}  // namespace vecgame
