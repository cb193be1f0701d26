#include "runtime/search/grundy.hpp"

#include "compiler/driver/solving.hpp"

namespace vecgame {
namespace {

constexpr std::uint64_t max_values = 10'000'000;
constexpr std::size_t row_length = 20;

// Null where a value is undecided.
Json find_values(const Game& game, const Starts& starts, const Limits& limits, Limit& limit) {
  const Box& box = starts.box;
  if (box.size() > max_values)
    throw Error(fmt::format("grundy takes at most {} positions in one run", max_values));
  Grundy grundy(game, limits);
  Json values = Json::array();
  for (std::uint64_t i = 0; i < box.size(); ++i) {
    const auto value =
        grundy.limit() == Limit::none ? grundy.value(starts.played(box.at(i))) : std::nullopt;
    values.push_back(value ? Json(*value) : Json());
  }
  limit = grundy.limit();
  return values;
}

void print_values(const Starts& starts, const Json& values) {
  const std::size_t length = starts.is_input ? row_length : 1;
  for (std::size_t row = 0; row < values.size(); row += length) {
    print("{}:", starts.name(starts.box.at(row)));
    for (std::size_t i = row; i < std::min(row + length, values.size()); ++i) {
      print(" {}", values[i].is_null() ? "?" : values[i].dump());
    }
    print("\n");
  }
}

ExitStatus run(const Arguments& arguments) {
  const LoadedGame loaded = load_game(arguments);
  const Limits limits = read_search_options(arguments).limits;
  const bool is_json = arguments.has("--json");
  Json object{{"values", Json::array()}};
  Limit limit = Limit::none;
  if (!arguments.has("--period") || arguments.has("--n") || arguments.has("--position")) {
    const Starts starts = read_starts(arguments, loaded);
    object["values"] = find_values(loaded.game, starts, limits, limit);
    if (!is_json) print_values(starts, object["values"]);
  }
  if (arguments.has("--period")) {
    const Periods periods = find_periods(loaded.game, limits);
    const bool is_known = periods.limit == Limit::none;
    const auto report = [&](const std::string& prefix, const char* name, Periodicity found) {
      object[prefix + "period"] = is_known ? Json(found.period) : Json();
      object[prefix + "preperiod"] = is_known ? Json(found.preperiod) : Json();
      if (is_known && !is_json)
        print("{}: period {} from heap {}\n", name, found.period, found.preperiod);
    };
    report("", "nim-values", periods.values);
    report("outcome_", "outcomes", periods.outcomes);
    if (!is_known) limit = periods.limit;
  }
  if (limit != Limit::none) object["reason"] = describe(limit);
  if (is_json) print_json(object);
  if (limit == Limit::none) return ExitStatus::done;
  note("undecided: " + describe(limit));
  return ExitStatus::undecided;
}

}  // namespace

Command grundy_command() {
  return {"grundy", "Find the nim-values of a game without cycles",
          "grundy programs/subtract_1_3_4.tuples --n 0..20 --period",
          Parameters{file_parameter,
                     inputs_option,
                     position_option,
                     {"--period", "", "Find the period and preperiod of a one-heap game"},
                     encoding_option,
                     json_flag} +
              search_options,
          run};
}

}  // namespace vecgame
