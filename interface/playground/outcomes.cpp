// Outcomes and nim-values, with no verdict on a claim.

#include "interface/report/tables/outcomes.hpp"

#include "interface/playground/asks.hpp"
#include "interface/report/tables/counts.hpp"
#include "interface/report/tables/nim_values.hpp"
#include "interface/report/verdicts/period.hpp"
#include "interface/api/claims.hpp"
#include "runtime/solve/by_proof.hpp"
#include "runtime/game/parse_range.hpp"
#include "runtime/solve/solve.hpp"

namespace vecgame::playground {
namespace {

constexpr std::uint64_t longest_strip = 4096;
constexpr std::int64_t widest_plane = 1024;
constexpr std::int64_t farthest_corner = (std::int64_t{1} << 53) - widest_plane;

struct ValueList final : ValueSink {
  std::vector<NimValue> values;

  bool take(std::span<const NimValue> more) override {
    values.insert(values.end(), more.begin(), more.end());
    return true;
  }
};

bool is_all_decided(const std::string& outcomes) {
  return outcomes.find('?') == std::string::npos;
}

Status tell_if_whole(const Output& output, bool is_whole, const Obstacle& obstacle) {
  if (is_whole) return Status::done;
  output.print("undecided: {}\n", output.reason(obstacle));
  return Status::undecided;
}

// W or L, or a space where the claim says nothing or cannot be worked out.
char claimed_letter(const Statement& statement, const Position& input, const Budget& budget) try {
  if (!statement.covers({input[0], input[0]})) return ' ';
  const std::optional<bool> wins = statement.at(input, budget);
  return !wins ? ' ' : *wins ? 'W' : 'L';
} catch (const Error&) {
  return ' ';
} catch (const OutOfReach&) {
  return ' ';
}

void check_normal_play(const Exchange& exchange) {
  if (exchange.flag("misere")) throw Error("nim-values are for normal play, and not for misère");
}

Status solve_huge_inputs(Exchange& exchange, const LoadedGame& loaded, const BigInt& first,
                           const BigInt& last) {
  if (first < 1 || last - first >= max_solved_positions)
    throw Error("n: past 10^18 only a proof answers, for at most 10^9 inputs");
  const Question question = exchange.question(
      loaded.game,
      starts_at_inputs(exchange.output(), loaded, {1, 1}, "n", exchange.flag("misere")));
  const auto count = static_cast<std::uint64_t>(last - first + 1);
  OutcomeReport report(exchange.output(), {first, count, "n = " + exchange.text("n")});
  const Course course = decide_huge_inputs(question, first, count, report);
  return report.finish(course.obstacle, course.engine);
}

}  // namespace

Status ask_strip(Exchange& exchange) {
  const LoadedGame loaded = exchange.load();
  const Game& game = loaded.game;
  const Starts starts = exchange.starts(loaded);
  if (starts.box.size() > longest_strip)
    throw Error(fmt::format("n: a strip shows at most {} inputs", longest_strip));
  const auto [outcomes, course] = solve(exchange.question(game, starts));
  std::string claimed(outcomes.size(), ' ');
  std::vector<std::size_t> conflicts;
  if (!game.expect.empty()) {
    const Statement statement =
        Statement::of(own_claim(exchange.output(), game, Scope::inputs), game, true);
    const Budget budget = exchange.budget();
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      claimed[i] = claimed_letter(statement, starts.box.at(i), budget);
      if (claimed[i] != ' ' && outcomes[i] != '?' && outcomes[i] != claimed[i])
        conflicts.push_back(i);
    }
  }
  exchange.give(
      JsonObject().add("outcomes", outcomes).add("claimed", claimed).add("conflicts", conflicts));
  return tell_if_whole(exchange.output(), is_all_decided(outcomes), course.obstacle);
}

Status ask_solve(Exchange& exchange) {
  const LoadedGame loaded = exchange.load();
  if (!exchange.has("position")) {
    const auto [first, last] = parse_big_range(exchange.text("n"), "n");
    if (last > max_entry) return solve_huge_inputs(exchange, loaded, first, last);
  }
  const Starts starts = exchange.starts(loaded);
  check_solved_count(starts.box.size());
  OutcomeReport report(exchange.output(), starts);
  const Course course = decide(exchange.question(loaded.game, starts), report);
  return report.finish(course.obstacle, course.engine);
}

Status ask_grundy(Exchange& exchange) {
  check_normal_play(exchange);
  const LoadedGame loaded = exchange.load();
  const Starts starts = exchange.starts(loaded);
  check_solved_count(starts.box.size());
  ValueReport report(exchange.output(), starts);
  ValueCounts counts(starts.box.size(), &report);
  const Course course = find_values_at(starts, exchange.question(loaded.game, starts), counts);
  Closing closing;
  report.finish(closing);
  closing.add_engine(course.engine);
  if (counts.undecided() > 0) closing.obstacle = course.obstacle;
  return closing.tell(exchange.output());
}

Status ask_period(Exchange& exchange) {
  if (exchange.flag("values")) check_normal_play(exchange);
  const PeriodMode mode = exchange.flag("values")   ? PeriodMode::values
                          : exchange.flag("misere") ? PeriodMode::misere
                                                    : PeriodMode::normal;
  const LoadedGame loaded = exchange.load();
  const PeriodRuling ruling = prove_period(loaded.game, mode, exchange.budget());
  std::vector<std::vector<std::int64_t>> rays;
  if (ruling.period) {
    for (const auto [x, y] : ruling.period->certificate().rays) rays.push_back({x, y});
  }
  exchange.give(JsonObject().add("rays", ruling.period ? Json(rays) : Json()));
  return report_period(exchange.output(), loaded.game, mode, ruling);
}

Status ask_plane(Exchange& exchange) {
  const LoadedGame loaded = exchange.load();
  const Game& game = loaded.game;
  if (game.dimension() < 2) throw Error("a plane needs two coordinates, and this game has one");
  const auto side = [&](const char* corner, const char* length) {
    const std::int64_t first = exchange.number(corner, {0, farthest_corner});
    return Range{first, first + exchange.number(length, {1, widest_plane}) - 1};
  };
  std::vector<Range> ranges{side("x", "width"), side("y", "height")};
  ranges.resize(game.dimension(), {0, 0});
  const Starts starts =
      starts_in(exchange.output(), loaded, {game, ranges}, false, exchange.flag("misere"));
  const Question question = exchange.question(game, starts);
  Letters letters;
  ValueList list;
  if (exchange.flag("values")) {
    check_normal_play(exchange);
    letters.course = find_values_at(starts, question, list);
  } else {
    letters = solve(question);
  }
  exchange.give(JsonObject().add("outcomes", letters.outcomes).add("values", list.values));
  const bool is_whole = exchange.flag("values") ? list.values.size() == starts.box.size()
                                                : is_all_decided(letters.outcomes);
  return tell_if_whole(exchange.output(), is_whole, letters.course.obstacle);
}

}  // namespace vecgame::playground
