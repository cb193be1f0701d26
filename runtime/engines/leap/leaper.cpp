#include "runtime/engines/leap/leaper.hpp"

#include <algorithm>
#include <utility>

namespace vecgame {
namespace {

// About 20 MB, which is enough for neighbouring inputs to share their choices.
constexpr std::size_t most_kept_choices = 1 << 16;
constexpr double work_per_branch = 300;

}  // namespace

Leaper::Leaper(const Game& game, bool misere, const Budget& budget,
               std::vector<std::size_t> counters)
    : game_(game),
      budget_(budget),
      memory_(budget),
      forced_(game, std::move(counters), misere, budget) {}

Steps Leaper::fresh_steps() const {
  return {budget_.counts_positions() ? budget_.max_positions() : default_leap_steps};
}

Outcome Leaper::solve(const Position& position, std::uint64_t max_steps) try {
  steps_ = {std::min(max_steps, fresh_steps().most)};
  branches_ = 0;
  budget_.check();
  const ForcedPlay::End end = forced_.follow(position, steps_);
  const Outcome outcome = end.outcome != Outcome::undecided
                              ? end.outcome
                              : search(choice_at(end.position, end.options));
  budget_.charge(work_per_step * static_cast<double>(steps_.taken % steps_per_check));
  return end.is_odd ? reversed(outcome) : outcome;
} catch (const OutOfReach& reach) {
  limit_ = reach.obstacle().limit;
  if (limit_ == Limit::memory) forget();
  return Outcome::undecided;
}

Move Leaper::choose(const Position& position, const std::vector<Move>& options) {
  steps_ = fresh_steps();
  Choice& choice = choice_at(position, options);
  if (search(choice) != Outcome::draw) return choice.best;
  return std::ranges::find_if(choice.branches,
                              [](const Branch& branch) { return branch.outcome != Outcome::loss; })
      ->move;
}

void Leaper::age() {
  if (choices_.size() > most_kept_choices) forget();
}

void Leaper::forget() {
  by_position_.clear();
  choices_.clear();
  memory_.record(bytes_ = 0);
}

Leaper::Choice& Leaper::choice_at(const Position& position, const std::vector<Move>& options) {
  if (const auto found = by_position_.find(position); found != by_position_.end())
    return *found->second;
  memory_.require(bytes_ += 2 * sizeof(Choice) + position.size() * sizeof(std::int64_t) +
                            options.size() * (sizeof(Branch) + 2 * sizeof(void*)));
  Choice& choice =
      choices_.emplace_back(Choice{.position = position, .unlost_branches = options.size()});
  choice.branches.reserve(options.size());
  for (const Move move : options) choice.branches.push_back({&choice, move});
  by_position_.emplace(choice.position, &choice);
  return choice;
}

void Leaper::follow(Branch& branch) {
  budget_.charge(work_per_branch);
  budget_.check();
  ++branches_;
  const ForcedPlay::End end =
      forced_.follow(after(branch.from->position, game_.tuples()[branch.move]), steps_);
  Outcome outcome = end.outcome;
  if (outcome == Outcome::undecided) {
    branch.to = &choice_at(end.position, end.options);
    branch.to->incoming.push_back(&branch);
    outcome = branch.to->outcome;
  }
  branch.is_odd = end.is_odd;
  branch.is_followed = true;
  if (outcome == Outcome::win || outcome == Outcome::loss) settle(branch, outcome);
}

// Takes the outcome at the end of a branch, and passes back all that follows from it.
void Leaper::settle(Branch& branch, Outcome outcome) {
  for (std::vector<std::pair<Branch*, Outcome>> news{{&branch, outcome}}; !news.empty();) {
    const auto [settled, at_end] = news.back();
    news.pop_back();
    Choice& choice = *settled->from;
    settled->outcome = settled->is_odd ? at_end : reversed(at_end);
    if (choice.outcome != Outcome::undecided) continue;
    if (settled->outcome == Outcome::loss && --choice.unlost_branches > 0) continue;
    choice.outcome = settled->outcome;
    choice.best = settled->move;
    for (Branch* incoming : choice.incoming) news.emplace_back(incoming, choice.outcome);
  }
}

// Breadth first, so that an endless run of choices cannot hide a win. If the open choices run out,
// neither player can force an end.
Outcome Leaper::search(Choice& root) {
  const auto is_open = [](const Choice* choice) { return choice->outcome == Outcome::undecided; };
  root.round = ++round_;
  bool has_overflowed = false;
  for (std::deque<Choice*> queue{&root}; !queue.empty() && is_open(&root); queue.pop_front()) {
    Choice& choice = *queue.front();
    if (++steps_.taken > steps_.most) throw OutOfReach(Limit::positions);
    if (&choice != &root && std::ranges::none_of(choice.incoming, is_open, &Branch::from)) {
      choice.round = 0;  // it matters no more, unless a later choice leads to it
      continue;
    }
    for (Branch& branch : choice.branches) {
      try {
        if (!branch.is_followed && is_open(&choice)) follow(branch);
      } catch (const OutOfReach& reach) {
        if (reach.obstacle().limit != Limit::number_size) throw;
        has_overflowed = true;
      }
    }
    for (const Branch& branch : choice.branches) {
      if (is_open(&choice) && branch.to != nullptr &&
          std::exchange(branch.to->round, round_) != round_)
        queue.push_back(branch.to);
    }
  }
  if (is_open(&root) && has_overflowed) throw OutOfReach(Limit::number_size);
  return is_open(&root) ? Outcome::draw : root.outcome;
}

}  // namespace vecgame
