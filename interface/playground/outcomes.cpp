// Outcomes and nim-values, with no verdict on a claim.

#include "interface/report/tables/outcomes.hpp"

#include "interface/playground/asks.hpp"
#include "interface/report/tables/nim_values.hpp"
#include "interface/report/verdicts/period.hpp"

namespace vecgame::playground {
namespace {

constexpr std::uint64_t longest_strip = 4096;
constexpr std::int64_t widest_plane = 1024;
constexpr std::int64_t farthest_corner = (std::int64_t{1} << 53) - widest_plane;

Status tell_if_whole(const Output& output, const Totals& totals) {
  if (totals.undecided == 0) return Status::done;
  output.print("undecided: {}\n", output.reason(totals.effort.obstacle()));
  return Status::undecided;
}

// Gives `outcomes` a letter for each position.
Totals solve_into(std::string& outcomes, SolveRequest request) {
  request.sink = [&](std::string_view letters) {
    outcomes += letters;
    return true;
  };
  Totals totals = solve(request);
  outcomes.resize(static_cast<std::size_t>(request.starts.box.size()), '?');
  return totals;
}

}  // namespace

Status ask_strip(Exchange& exchange) {
  const Game game = exchange.load();
  const Starts starts = exchange.starts(game);
  if (starts.box.size() > longest_strip || starts.offset != 0)
    throw Error(fmt::format("n: a strip shows at most {} inputs, up to 10^18", longest_strip));
  std::string outcomes;
  const Totals totals = solve_into(outcomes, {game, starts, exchange.options()});
  const std::string claimed = claimed_outcomes(game, starts, exchange.options());
  std::vector<std::size_t> conflicts;
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    if (claimed[i] != ' ' && outcomes[i] != '?' && outcomes[i] != claimed[i])
      conflicts.push_back(i);
  }
  exchange.give(
      JsonObject().add("outcomes", outcomes).add("claimed", claimed).add("conflicts", conflicts));
  return tell_if_whole(exchange.output(), totals);
}

Status ask_solve(Exchange& exchange) {
  const Game game = exchange.load();
  const Starts starts = exchange.starts(game);
  OutcomeReport report(exchange.output(), starts);
  const Effort effort =
      solve({game, starts, exchange.options(), std::bind_front(&OutcomeReport::take, &report)})
          .effort;
  return report.finish(effort.obstacle(), effort.engine);
}

Status ask_grundy(Exchange& exchange) {
  const Game game = exchange.load();
  const Starts starts = exchange.starts(game);
  ValueReport report(exchange.output(), starts);
  const Totals totals =
      grundy({game, starts, exchange.options(), std::bind_front(&ValueReport::take, &report)});
  Closing closing;
  report.finish(closing);
  closing.add_engine(totals.effort.engine);
  if (totals.undecided > 0) closing.obstacle = totals.effort.obstacle();
  return closing.tell(exchange.output());
}

Status ask_period(Exchange& exchange) {
  const Game game = exchange.load();
  const PeriodRequest request{game, exchange.flag("values"), exchange.options()};
  const Period found = period(request);
  exchange.give(JsonObject().add(
      "rays", found.verdict == Proof::Verdict::proved ? Json(found.rays) : Json()));
  return report_period(exchange.output(), game, mode_of(request), found);
}

Status ask_plane(Exchange& exchange) {
  const Game game = exchange.load();
  if (game.dimension() < 2) throw Error("a plane needs two coordinates, and this game has one");
  const auto side = [&](const char* corner, const char* length) {
    const std::int64_t first = exchange.number(corner, {0, farthest_corner});
    return Range{first, first + exchange.number(length, {1, widest_plane}) - 1};
  };
  std::vector<Range> ranges{side("x", "width"), side("y", "height")};
  ranges.resize(game.dimension(), {0, 0});
  const Starts starts = Starts::positions(ranges);

  std::string outcomes;
  std::vector<NimValue> values;
  const auto keep = [&](std::span<const NimValue> more) {
    values.insert(values.end(), more.begin(), more.end());
    return true;
  };
  const Totals totals = exchange.flag("values")
                            ? grundy({game, starts, exchange.options(), keep})
                            : solve_into(outcomes, {game, starts, exchange.options()});
  exchange.give(JsonObject().add("outcomes", outcomes).add("values", values));
  return tell_if_whole(exchange.output(), totals);
}

}  // namespace vecgame::playground
