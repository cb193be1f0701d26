// The choices form a graph, which is explored a little at a time, and each outcome is passed back
// as soon as it is known. If no work is left and the first choice is still open, neither player can
// force an end: that is a draw.
//
// A range may be huge, a branch endless, and the graph infinite, yet none of these may hide a win.
// So each depth of the graph gets an equal share of the steps, and the tasks of one depth take
// turns.
#include "compiler/structured/interpreter.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>

#include <boost/container_hash/hash.hpp>
#include <fmt/format.h>

namespace vecgame::bytecode {
namespace {

using Stop = Run::Stop;

// The steps of a task's first turn, and those between two looks at the clock.
constexpr std::uint64_t slice = 1024;

struct LimitReached {
  Limit limit;
};

struct Choice;

// Without a run, it tries the values of a choice from `value` on. With one, it goes on with the
// branch of that value, for as many steps as the branch has had already.
struct Task {
  Choice* choice = nullptr;
  Value value = 0;
  std::unique_ptr<Run> run;
};

// The choice at the other end of a branch, and the value that the branch is for.
struct Link {
  Choice* choice;
  Value value;
};

struct Choice {
  const State* state = nullptr;
  Player player = Player::first;
  std::array<Value, 2> range{};
  std::size_t depth = 0;
  Outcome outcome = Outcome::undecided;  // for the first player
  std::optional<Value> best;             // a value that wins, or else one whose run repeats
  // The branches that are not known to lose, and one more while values are left to try.
  std::uint64_t open = 1;
  bool has_overflowed = false;
  std::uint64_t survey = 0;  // the last that found it to matter
  std::vector<Link> parents;
  std::vector<Link> children;
  std::vector<Task> parked;  // while it does not matter

  Outcome wanted() const { return player == Player::first ? Outcome::win : Outcome::loss; }
};

}  // namespace

class ChoiceSolver {
 public:
  ChoiceSolver(const Code& code, Value input, const Budget& budget)
      : code_(code),
        input_(input),
        budget_(budget),
        memory_(budget),
        max_steps_(budget.counts_positions() ? budget.max_positions() : default_max_steps),
        run_(code, input) {}

  RunOutcome solve(const RunWatcher& watcher) try {
    const Stop stop = advance(run_, max_steps_);
    if (stop == Stop::overflow) return undecided(Limit::variable_size, run_.whereabouts());
    const Outcome outcome = stop == Stop::choice ? search() : outcome_of(stop);
    if (outcome == Outcome::undecided) return undecided(Limit::variable_size, overflow_);
    if (watcher) replay(watcher);
    return {{outcome}};
  } catch (const LimitReached& reached) {
    return undecided(reached.limit, longest_run().whereabouts());
  }

  // Throws OutOfReach, and must not be used after that, since a task may have been lost.
  ChoiceAdviser::Advice advise(const State& state) try {
    run_.restore(state);
    if (search() == Outcome::undecided) throw OutOfReach(Limit::variable_size);
    return advice_at(choices_.at(state));
  } catch (const LimitReached& reached) {
    throw OutOfReach(reached.limit);
  }

 private:
  static ChoiceAdviser::Advice advice_at(const Choice& choice) {
    const auto is_open = [](const Link& link) {
      return link.choice->outcome == Outcome::undecided;
    };
    return {choice.outcome == Outcome::undecided ? Outcome::draw
            : choice.outcome == choice.wanted()  ? Outcome::win
                                                 : Outcome::loss,
            choice.best ? *choice.best : std::ranges::find_if(choice.children, is_open)->value};
  }

  static Outcome outcome_of(Stop stop) {
    if (stop == Stop::repeat) return Outcome::draw;
    return stop == Stop::accept ? Outcome::win : Outcome::loss;
  }

  RunOutcome undecided(Limit limit, const std::string& whereabouts) const {
    return {{.limit = limit},
            fmt::format("at n = {}, after {} steps, {}", input_, steps_, whereabouts)};
  }

  const Run& longest_run() const {
    const Run* longest = &run_;
    const auto consider = [&](const Task& task) {
      if (task.run && task.run->steps() > longest->steps()) longest = task.run.get();
    };
    consider(task_);
    for (const auto& [depth, tasks] : tasks_) std::ranges::for_each(tasks, consider);
    return *longest;
  }

  Stop advance(Run& run, std::uint64_t steps) {
    while (true) {
      const std::uint64_t before = run.steps();
      const Stop stop = run.go(std::min({steps, slice, max_steps_ - steps_}));
      steps -= run.steps() - before;
      steps_ += run.steps() - before;
      if (stop == Stop::pause && steps_ == max_steps_) throw LimitReached{Limit::positions};
      if (steps_ >= next_check_) {
        next_check_ = steps_ + slice;
        if (const Limit limit = budget_.expired(); limit != Limit::none) throw LimitReached{limit};
      }
      if (stop != Stop::pause || steps == 0) return stop;
    }
  }

  void reserve(std::uint64_t bytes) {
    bytes_ += bytes;
    if (!memory_.resize(bytes_)) throw LimitReached{Limit::memory};
  }

  Choice& choice_at(const Run& run, std::size_t depth) {
    const auto [entry, is_new] = choices_.try_emplace(run.state());
    Choice& choice = entry->second;
    if (!is_new) return choice;
    choice.state = &entry->first;
    choice.player = run.chooser();
    choice.range = run.range();
    choice.depth = depth;
    choice.survey = survey_;
    reserve(2 * sizeof(Choice) + choice.state->size() * sizeof(Value));
    schedule({&choice, choice.range[0]});
    return choice;
  }

  // Long branches have a share of their own, so that they do not hold up the values after them.
  void schedule(Task task) {
    const std::size_t level = 2 * task.choice->depth + (task.run ? 1 : 0);
    const auto [entry, is_new] = tasks_.try_emplace(level);
    if (is_new) turns_.emplace(now_ + slice, level);
    entry->second.push_back(std::move(task));
  }

  // Undecided only if a value overflowed in a branch that matters.
  Outcome search() {
    Choice& root = choice_at(run_, 0);
    std::uint64_t next_survey = 0;
    while (root.outcome == Outcome::undecided) {
      if (turns_.empty() || steps_ >= next_survey) {
        const bool has_overflowed = survey(root);
        if (turns_.empty()) return has_overflowed ? Outcome::undecided : Outcome::draw;
        next_survey = steps_ + slice + 4 * links_;
      }
      take_turn();
    }
    return root.outcome;
  }

  // Marks the open choices that the root still depends on, and wakes their tasks. Returns whether
  // one of them has overflowed.
  bool survey(Choice& root) {
    bool has_overflowed = false;
    root.survey = ++survey_;
    for (std::vector<Choice*> pending{&root}; !pending.empty();) {
      Choice& choice = *pending.back();
      pending.pop_back();
      has_overflowed = has_overflowed || choice.has_overflowed;
      for (Task& task : std::exchange(choice.parked, {})) schedule(std::move(task));
      for (const auto [child, value] : choice.children) {
        if (child->outcome == Outcome::undecided &&
            std::exchange(child->survey, survey_) != survey_)
          pending.push_back(child);
      }
    }
    return has_overflowed;
  }

  // The level that has had least does its oldest task.
  void take_turn() {
    const auto [time, level] = turns_.extract(turns_.begin()).value();
    now_ = time;
    std::deque<Task>& tasks = tasks_.at(level);
    task_ = std::move(tasks.front());
    tasks.pop_front();
    const std::uint64_t before = steps_;
    Choice& choice = *task_.choice;
    const bool is_open = choice.outcome == Outcome::undecided;
    if (is_open && choice.survey != survey_) {
      choice.parked.push_back(std::move(task_));
    } else if (is_open) {
      task_.run ? resume_branch(choice) : try_values(choice);
    }
    if (tasks.empty()) {
      tasks_.erase(level);
    } else {
      turns_.emplace(now_ + (steps_ == before ? 0 : std::max(steps_ - before, slice)), level);
    }
  }

  void resume_branch(Choice& choice) {
    const Stop stop = advance(*task_.run, task_.run->steps());
    stop == Stop::pause ? schedule(std::move(task_))
                        : end_branch(choice, task_.value, *task_.run, stop);
  }

  // The turn ends at a branch that makes work for others, so that such work cannot pile up faster
  // than it is done.
  void try_values(Choice& choice) {
    const std::uint64_t end_of_turn = steps_ + slice;
    for (Value value = task_.value; choice.outcome == Outcome::undecided; ++value) {
      run_.restore(*choice.state);
      run_.choose(value);
      if (value != choice.range[1]) ++choice.open;
      const Stop stop = advance(run_, slice);
      if (stop == Stop::pause) {
        reserve(sizeof(Task) + run_.bytes());
        schedule({&choice, value, std::make_unique<Run>(run_)});
      } else {
        end_branch(choice, value, run_, stop);
      }
      if (value == choice.range[1]) return;
      if (stop == Stop::pause || stop == Stop::choice || steps_ >= end_of_turn)
        return schedule({&choice, value + 1});
    }
  }

  void end_branch(Choice& choice, Value value, const Run& run, Stop stop) {
    if (stop == Stop::overflow) {
      choice.has_overflowed = true;
      if (overflow_.empty()) overflow_ = run.whereabouts();
    } else if (stop == Stop::repeat) {
      if (!choice.best) choice.best = value;
    } else if (stop != Stop::choice) {
      settle({&choice, value}, outcome_of(stop));
    } else if (Choice& child = choice_at(run, choice.depth + 1);
               child.outcome != Outcome::undecided) {
      settle({&choice, value}, child.outcome);
    } else {
      reserve(4 * sizeof(Link));
      ++links_;
      choice.children.push_back({&child, value});
      child.parents.push_back({&choice, value});
    }
  }

  // Takes the outcome at the end of a branch. It is also that of every choice that it decides.
  void settle(Link branch, Outcome outcome) {
    for (news_.assign(1, branch); !news_.empty();) {
      const auto [choice, value] = news_.back();
      news_.pop_back();
      if (choice->outcome != Outcome::undecided) continue;
      if (outcome != choice->wanted() && --choice->open > 0) continue;
      choice->outcome = outcome;
      choice->best = outcome == choice->wanted() ? value : choice->range[0];
      news_.insert(news_.end(), choice->parents.begin(), choice->parents.end());
    }
  }

  // A winner's value leads to a choice that was decided earlier, and so do all of a loser's. So
  // this play ends, unless it is drawn.
  void replay(const RunWatcher& watcher) {
    tasks_.clear();
    task_ = {};
    steps_ = next_check_ = 0;
    run_ = Run(code_, input_, watcher);
    while (advance(run_, max_steps_) == Stop::choice) {
      const auto [outcome, value] = advice_at(choices_.at(run_.state()));
      run_.choose(value, outcome);
    }
  }

  const Code& code_;
  Value input_;
  const Budget& budget_;
  Reservation memory_;
  std::uint64_t bytes_ = 0;
  std::uint64_t max_steps_;
  std::uint64_t steps_ = 0;
  std::uint64_t next_check_ = slice;
  Run run_;  // from the start, and then for the first turn of each branch
  std::unordered_map<State, Choice, boost::hash<State>> choices_;
  std::uint64_t links_ = 0;
  std::uint64_t survey_ = 0;
  std::map<std::size_t, std::deque<Task>> tasks_;  // by level
  // For each level that has tasks, the time of its next turn. A level's time counts its own steps.
  std::set<std::pair<std::uint64_t, std::size_t>> turns_;
  std::uint64_t now_ = 0;
  Task task_;  // whose turn it is
  std::vector<Link> news_;
  std::string overflow_;  // where the first was
};

}  // namespace vecgame::bytecode

namespace vecgame {

RunOutcome watch(const bytecode::Code& code, std::int64_t input, const Budget& budget,
                 const RunWatcher& watcher) {
  return bytecode::ChoiceSolver(code, static_cast<bytecode::Value>(input), budget).solve(watcher);
}

ChoiceAdviser::ChoiceAdviser(const bytecode::Code& code, std::int64_t input, const Budget& budget)
    : code_(code), input_(input), budget_(budget) {}

ChoiceAdviser::~ChoiceAdviser() = default;

ChoiceAdviser::Advice ChoiceAdviser::advise(const bytecode::State& choice) try {
  if (!solver_) solver_ = std::make_unique<bytecode::ChoiceSolver>(code_, input_, budget_);
  return solver_->advise(choice);
} catch (const OutOfReach&) {
  solver_.reset();
  throw;
}

RunOutcome interpret(const bytecode::Code& code, std::int64_t input, const Budget& budget,
                     const std::function<void(std::string_view)>& trace) {
  if (!trace) return watch(code, input, budget);
  return watch(code, input, budget, [&](const RunStep& step) {
    const bool is_start = step.kind == RunStep::Kind::entry && step.depth == 0;
    if (!is_start && step.kind != RunStep::Kind::round)
      trace(fmt::format("line {}: {}", step.line(), step.text()));
  });
}

}  // namespace vecgame
