// Turns outcomes or nim-values into a verdict. Nothing else may say "holds".
#include <algorithm>
#include <cstring>

#include "runtime/proof/automata/claim_automaton.hpp"
#include "runtime/proof/automata/number_sets.hpp"
#include "runtime/proof/checker/subject.hpp"
#include "runtime/solve/claim_evaluator.hpp"
#include "runtime/solve/scheduler.hpp"
#include "runtime/solve/solve.hpp"

namespace vecgame {
namespace {

// A shorter run is judged as quickly one position at a time.
constexpr std::size_t shortest_run = 4;

class Judge {
 public:
  Judge(const Question& question, const Statement& statement)
      : question_(question),
        statement_(statement),
        named_(question.named ? *question.named : question.box),
        budget_(question.budget),
        position_(named_.at(0)),
        may_reason_(statement.claim && question.box.is_inputs() && named_.is_inputs()) {
    if (question.offset != 0) return;  // the evaluators work in machine words
    if (statement.claim) claim_ = ClaimEvaluator::of(statement.claim->formula(), named_);
    if (statement.automaton && named_.axis() == 0)
      claim_ = ClaimEvaluator::of(*statement.automaton);
    if (statement.filter) filter_ = ClaimEvaluator::of(statement.filter->formula(), named_);
  }

  Sink sink() {
    Sink sink{.letters = std::bind_front(&Judge::take, this),
              .obstacle = [this](const Obstacle& obstacle) { obstacle_ = obstacle; }};
    if (may_reason_) sink.proved = std::bind_front(&Judge::take_proved, this);
    return sink;
  }

  bool take(std::string_view letters) { return take_each(std::span(letters)); }
  bool take_values(std::span<const NimValue> values) { return take_each(values); }

  // Some claims have huge automata, yet fail within a few letters. So reasoning gets a small share
  // of memory, which doubles each time that letters have been judged for about as long.
  std::uint64_t take_proved(const Certificate& certificate) {
    if (!may_reason_ || certificate.misere != question_.misere) return 0;
    if (result_.agreed < next_reasoning_) return 0;
    try {
      return pass_proved(certificate, budget_.with_at_most_memory(reasoning_bytes_));
    } catch (const OutOfReach& reach) {
      may_reason_ =
          reach.obstacle().limit == Limit::memory && reasoning_bytes_ < budget_.free_memory();
      next_reasoning_ = result_.agreed + reasoning_bytes_;
      reasoning_bytes_ *= 2;
    } catch (const Error&) {
      may_reason_ = false;  // a part that `and` or `or` may skip has no value
    }
    return 0;
  }

  // The work may have ended anywhere, even on a position that the filter skips.
  Verification finish(const Effort& effort) && {
    using Verdict = Verification::Verdict;
    result_.effort = effort;
    if (statement_.is_of_values) obstacle_ = effort.obstacle();
    result_.verdict = Verdict::holds;
    if (result_.agreed < named_.size()) {
      result_.verdict = result_.found == Outcome::undecided ? Verdict::undecided : Verdict::fails;
      if (question_.offset == 0) result_.position = position_;
    }
    if (result_.verdict != Verdict::undecided) {
      obstacle_ = {};
    } else if (result_.expected == Outcome::undecided) {
      const Limit expired = budget_.expired();
      obstacle_ = expired != Limit::none ? obstacle_of(expired) : obstacle_;
    }
    result_.effort.limit = obstacle_.limit;
    result_.effort.reason = obstacle_.text;
    return std::move(result_);
  }

 private:
  template <class Cell>
  bool take_each(std::span<const Cell> cells) {
    while (!cells.empty()) {
      const auto length = static_cast<std::size_t>(std::min<std::uint64_t>(
          {cells.size(), ClaimEvaluator::longest_run, named_.run_from(position_)}));
      if (!agrees_along(cells.first(length))) {
        for (const Cell cell : cells.first(length)) {
          if (!agrees(cell)) return false;
        }
      }
      cells = cells.subspan(length);
    }
    return true;
  }

  // The checker finds the first input that the certificate does not confirm. Its letter is then
  // judged like any other.
  std::uint64_t pass_proved(const Certificate& certificate, const Budget& budget) {
    const int base = certificate.base;
    const BigInt first = question_.offset + position_[0];
    Automaton asked = numbers(base, Operation::greater_equal, first, budget);
    if (statement_.filter)
      asked = intersection(asked, claim_automaton(*statement_.filter, {0}, base, budget), budget);
    const Automaton claimed = claim_automaton(*statement_.claim, {0}, base, budget);
    const auto exception =
        Subject(certificate.game, {}).least_counterexample(certificate, claimed, asked, budget);
    const std::optional<BigInt> first_asked = smallest(asked, budget);
    BigInt end = question_.offset + named_.ranges()[0].last + 1;
    if (exception) end = std::min(end, exception->position[0]);
    if (first_asked && *first_asked < end) result_.has_compared = true;
    const auto count = static_cast<std::uint64_t>(end - first);
    if (count > 0) pass(count);
    return count;
  }

  void pass(std::uint64_t count) {
    result_.agreed += count;
    position_[named_.axis()] += static_cast<std::int64_t>(count) - 1;
    named_.advance(position_);
  }

  bool agrees(NimValue found) {
    if (statement_.speaks_of(position_, budget_, question_.offset)) {
      const std::optional<BigInt> expected =
          statement_.value_at(result_.agreed, position_, budget_, question_.offset);
      if (!expected) return false;
      if (*expected != found) {
        result_.expected = *expected == 0 ? Outcome::loss : Outcome::win;
        result_.found = found == 0 ? Outcome::loss : Outcome::win;
        result_.expected_value = expected;
        result_.found_value = found;
        return false;
      }
      result_.has_compared = true;
    }
    pass(1);
    return true;
  }

  bool agrees(char letter) {
    const auto found = static_cast<Outcome>(letter);
    if (const std::optional<Outcome> expected =
            statement_.outcome_at(result_.agreed, position_, budget_, question_.offset)) {
      if (found != expected || found == Outcome::undecided) {
        result_.expected = *expected;
        if (expected != Outcome::undecided) result_.found = found;
        return false;
      }
      result_.has_compared = true;
    }
    pass(1);
    return true;
  }

  bool repeats_outcomes(std::string_view letters) {
    const auto index = static_cast<std::size_t>(result_.agreed);
    if (letters == "?" || statement_.outcomes.substr(index, letters.size()) != letters)
      return false;
    result_.has_compared = true;
    pass(letters.size());
    return true;
  }

  // These two pass a whole run, or nothing if anything in it needs a closer look.
  bool agrees_along(std::span<const NimValue> values) {
    const Run run{position_, named_.axis(), values.size()};
    return claim_ && run.length >= shortest_run &&
           claim_->has_values(run, values.data(), claimed_) &&
           passes(run, [&](std::size_t i) { return claimed_[i] == 0; });
  }

  bool agrees_along(std::span<const char> letters) {
    if (!statement_.outcomes.empty() && !statement_.filter)
      return repeats_outcomes({letters.data(), letters.size()});
    const Run run{position_, named_.axis(), letters.size()};
    if (!claim_ || run.length < shortest_run || !claim_->along(run, claimed_)) return false;
    std::memcpy(found_.data(), letters.data(), run.length);
    return passes(run, [&](std::size_t i) {
      return found_[i] != static_cast<char>(claimed_[i] != 0 ? Outcome::win : Outcome::loss);
    });
  }

  bool passes(const Run& run, const auto& differs_at) {
    if (!statement_.filter) {
      std::fill_n(asked_.begin(), run.length, 1);
    } else if (!filter_ || !filter_->along(run, asked_)) {
      return false;
    }
    const std::size_t end = ClaimEvaluator::padded(run.length);
    std::fill_n(asked_.data() + run.length, end - run.length, 0);
    std::uint8_t differs = 0;
    std::uint8_t any_asked = 0;
    for (std::size_t i = 0; i < end; ++i) {
      differs |= static_cast<std::uint8_t>(asked_[i] & (differs_at(i) ? 1 : 0));
      any_asked |= asked_[i];
    }
    if (differs != 0) return false;
    if (any_asked != 0) result_.has_compared = true;
    pass(run.length);
    return true;
  }

  const Question& question_;
  const Statement& statement_;
  const Box& named_;
  const Budget& budget_;
  Position position_;  // the first that is not agreed
  bool may_reason_;
  std::uint64_t reasoning_bytes_ = 1 << 20;
  std::uint64_t next_reasoning_ = 0;  // once so many positions are agreed
  std::unique_ptr<ClaimEvaluator> claim_;
  std::unique_ptr<ClaimEvaluator> filter_;
  ClaimEvaluator::Row claimed_{};
  ClaimEvaluator::Row asked_{};
  std::array<char, ClaimEvaluator::longest_run> found_{};
  Obstacle obstacle_;  // of the latest undecided position
  Verification result_;
};

// The part of the question whose first coordinate lies in this range. It reports no progress.
Question narrowed(const Question& question, Range first) {
  const auto part_of = [&](const Box& box) {
    std::vector<Range> ranges = box.ranges();
    ranges[0] = first;
    return Box(std::move(ranges));
  };
  Question part = question;
  part.box = part_of(question.box);
  if (question.named) part.named = part_of(*question.named);
  part.progress = nullptr;
  return part;
}

// `other` is solved first, and up to its first `?` if no filter may skip that. If that takes all
// the time, a moment more is spent on comparing what it found.
Verification compare_part(Question question, const Question& other, Statement statement) {
  Reservation memory(other.budget);
  std::string outcomes;
  std::vector<NimValue> values;
  Obstacle obstacle = obstacle_of(Limit::memory);
  const bool fits =
      memory.resize(other.box.size() * (statement.is_of_values ? sizeof(NimValue) : 1));
  if (fits && statement.is_of_values) {
    values.reserve(static_cast<std::size_t>(other.box.size()));
    const auto keep = [&](std::span<const NimValue> more) {
      values.insert(values.end(), more.begin(), more.end());
      return true;
    };
    try {
      obstacle = nim_values(other, keep).effort.obstacle();
    } catch (const Error& error) {
      throw Error(std::string("in the other game, ") + error.what());
    }
  } else if (fits) {
    outcomes.reserve(static_cast<std::size_t>(other.box.size()));
    const auto keep = [&](std::string_view letters) {
      outcomes += letters;
      return statement.filter || letters != "?";
    };
    obstacle = solve(other, keep).effort.obstacle();
  }
  if (outcomes.empty()) outcomes = "?";
  statement.outcomes = outcomes;
  statement.values = values;
  question.budget = question.budget.with_grace();
  Verification result = verify(question, statement);
  if (result.verdict == Verification::Verdict::undecided && result.agreed >= values.size() &&
      statement.letter(result.agreed) == Outcome::undecided) {
    result.effort.limit = obstacle.limit;
    result.effort.reason = "in the other game, " + obstacle.text;
  }
  return result;
}

}  // namespace

Verification verify(const Question& question, const Statement& statement) {
  Judge judge(question, statement);
  const Effort effort =
      (statement.is_of_values ? nim_values(question, std::bind_front(&Judge::take_values, &judge))
                              : decide(question, judge.sink()))
          .effort;
  return std::move(judge).finish(effort);
}

// The range of the first coordinate is taken in parts that grow, so that an early difference is
// found without solving all of either game.
Verification compare(const Question& question, const Question& other, const Statement& statement) {
  constexpr std::int64_t first_length = 16;
  constexpr std::int64_t growth = 4;
  constexpr std::uint64_t largest_part = 1 << 28;
  const Range whole = question.box.ranges()[0];
  const std::uint64_t row = question.box.size() / (whole.last - whole.first + 1);
  if (row > largest_part)
    throw Error("a comparison takes at most 2^28 positions for each value of the first coordinate");
  const auto longest = static_cast<std::int64_t>(largest_part / row);
  Verification total;
  for (std::int64_t first = whole.first, length = first_length; first <= whole.last;
       first += length, length *= growth) {
    length = std::min(length, longest);
    const Range range{first, std::min(whole.last, first + length - 1)};
    Verification part = compare_part(narrowed(question, range), narrowed(other, range), statement);
    part.agreed += total.agreed;
    part.has_compared |= total.has_compared;
    total = std::move(part);
    if (total.verdict != Verification::Verdict::holds) break;
    if (question.progress) question.progress(total.agreed, question.box.size());
  }
  return total;
}

Verification verify(const Game& game, const Expectation& expectation,
                    const std::vector<Range>& ranges, const SolveOptions& options) {
  return verify(question_of(game, ranges, options), {.expectation = expectation});
}

Verification verify(const Game& game, std::string_view claim, Range inputs,
                    const SolveOptions& options) {
  const Statement statement =
      Statement::of(Claim::about_inputs(claim, game.coordinates(), "expect", game.definitions));
  return verify(question_of(game, input_ranges(game, inputs), options), statement);
}

}  // namespace vecgame
