#include "compiler/encode/guards.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "compiler/machine/print.hpp"
#include "runtime/game/size.hpp"

namespace vecgame {
namespace {

constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max();

// low <= register <= high
struct Interval {
  std::size_t register_index = 0;
  std::int64_t low = 0;
  std::int64_t high = unbounded;
};

// A conjunction of intervals, each of another register.
using Box = std::vector<Interval>;
// A disjunction of boxes.
using Choice = std::vector<Box>;

// The values of one register that pass its tests and can pay for the delta. A lower bound that the
// delta enforces by itself is given as 0.
std::vector<Interval> allowed_values(const std::vector<Test>& tests, const Delta& delta) {
  const std::size_t index = tests.front().register_index;
  const std::int64_t cost = std::max<std::int64_t>(0, -delta[index]);
  std::int64_t low = cost;
  std::int64_t high = unbounded;
  std::set<std::int64_t> holes;
  for (const Test& test : tests) {
    switch (test.comparison) {
      case Operation::not_equal: holes.insert(test.bound); break;
      case Operation::less: high = std::min(high, test.bound - 1); break;
      case Operation::less_equal: high = std::min(high, test.bound); break;
      case Operation::greater: low = std::max(low, test.bound + 1); break;
      case Operation::equal: high = std::min(high, test.bound); [[fallthrough]];
      default: low = std::max(low, test.bound); break;
    }
  }

  std::vector<Interval> intervals;
  const auto add_up_to = [&](std::int64_t last) {
    if (low <= last) intervals.push_back({index, low == cost ? 0 : low, last});
  };
  for (const std::int64_t hole : holes) {
    add_up_to(std::min(high, hole - 1));
    low = std::max(low, hole + 1);
  }
  add_up_to(high);
  return intervals;
}

// The choices that must be checked, one after another, or nothing if the rule can never be played.
// Registers with one interval share a check. One that `!=` has split gets its own, because
// multiplying the alternatives out would take exponentially many rules.
std::optional<std::vector<Choice>> needed_checks(const Rule& rule) {
  std::map<std::size_t, std::vector<Test>> tests;
  for (const Test& test : rule.guard) tests[test.register_index].push_back(test);

  std::vector<Choice> checks;
  Box shared;
  for (const auto& [index, own_tests] : tests) {
    const std::vector<Interval> intervals = allowed_values(own_tests, rule.delta);
    if (intervals.empty()) return std::nullopt;
    if (intervals.size() > 1) {
      Choice& choice = checks.emplace_back();
      for (const Interval& interval : intervals) choice.push_back({interval});
    } else if (intervals[0].low > 0 || intervals[0].high != unbounded) {
      shared.push_back(intervals[0]);
    }
  }
  if (!shared.empty()) checks.push_back({shared});
  return checks;
}

bool has_only_lower_bounds(const std::vector<Choice>& checks) {
  return checks.size() == 1 && checks[0].size() == 1 &&
         std::ranges::all_of(checks[0][0],
                             [](const Interval& each) { return each.high == unbounded; });
}

class Lowering {
 public:
  explicit Lowering(const Machine& source)
      : source_(source),
        result_{.name = source.name, .registers = source.registers, .start = source.start} {}

  Machine run() && {
    for (const State& state : source_.states) result_.states.push_back({state.name});
    for (std::size_t state = 0; state < source_.states.size(); ++state) {
      for (std::size_t rule = 0; rule < source_.states[state].rules.size(); ++rule)
        lower(state, rule);
    }
    return std::move(result_);
  }

 private:
  void lower(std::size_t state, std::size_t rule_index) {
    const State& origin = source_.states[state];
    Rule rule = origin.rules[rule_index];
    std::optional<std::vector<Choice>> checks = needed_checks(rule);
    if (!checks) return;
    rule.label = rule_label(source_, origin, rule);
    rule.guard.clear();

    // When the game ends, the registers no longer matter, so paying a lower bound checks it.
    if (rule.ending != Ending::go_to && has_only_lower_bounds(*checks)) {
      for (const Interval& each : checks->front().front())
        rule.delta[each.register_index] = -each.low;
      checks->clear();
    }

    for (const Choice& choice : *checks) {
      const std::size_t passed = add_state(guard_state_name(origin, rule_index, "passed"));
      for (const Box& box : choice) {
        const std::size_t check = add_state(guard_state_name(origin, rule_index, "check"));
        add_check(box, state, check, passed, origin, rule.line);
      }
      state = passed;
    }
    add_rule(state, std::move(rule));
  }

  // In `from` the mover pays the lower bounds. In `check` the opponent refunds them, or wins by
  // taking more than an upper bound leaves. In `passed` it is the mover's turn again.
  void add_check(const Box& box, std::size_t from, std::size_t check, std::size_t passed,
                 const State& origin, std::size_t line) {
    const auto rule = [&](std::string_view verb, Ending ending, std::size_t target) {
      return Rule{.delta = Delta(source_.registers.size()),
                  .ending = ending,
                  .target = target,
                  .line = line,
                  .label = guard_label(origin, verb, line)};
    };
    Rule assertion = rule("assert", Ending::go_to, check);
    Rule concede = rule("concede", Ending::go_to, passed);
    for (const auto& [index, low, high] : box) {
      assertion.delta[index] = -low;
      concede.delta[index] = low;
      if (high == unbounded) continue;
      Rule refute = rule("refute", Ending::win, 0);
      refute.delta[index] = -(high + 1 - low);
      add_rule(check, std::move(refute));
    }
    add_rule(from, std::move(assertion));
    add_rule(check, std::move(concede));
  }

  std::size_t add_state(std::string name) {
    result_.states.push_back({std::move(name)});
    return result_.states.size() - 1;
  }

  void add_rule(std::size_t state, Rule rule) {
    check_game_size(source_.registers.size(), ++rule_count_);
    result_.states[state].rules.push_back(std::move(rule));
  }

  const Machine& source_;
  Machine result_;
  std::size_t rule_count_ = 0;
};

}  // namespace

Machine lower_guards(const Machine& machine) {
  return Lowering(machine).run();
}

Machine with_opening_move(Machine machine) {
  if (machine.start.delta) return machine;
  Delta delta(machine.registers.size());
  delta[0] = 1;
  const Rule refund{.delta = delta,
                    .target = machine.start.state,
                    .line = machine.start.line,
                    .label = start_label(machine) + ": give the unit back"};
  machine.states.push_back({"Opening", {refund}});
  delta[0] = -1;
  machine.start.delta = delta;
  machine.start.state = machine.states.size() - 1;
  return machine;
}

std::string guard_state_name(const State& state, std::size_t rule_index, std::string_view stage) {
  return fmt::format("{}_rule{}_{}", state.name, rule_index + 1, stage);
}

std::string guard_label(const State& state, std::string_view verb, std::size_t line) {
  return fmt::format("{}: {} the guard (line {})", state.name, verb, line);
}

}  // namespace vecgame
