#include "runtime/solve/solve.hpp"

#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "runtime/game/notation.hpp"

namespace vecgame {
namespace {

class OutcomeCounter final : public OutcomeSink {
 public:
  explicit OutcomeCounter(const LetterSink& next) : next_(next) {}

  std::vector<std::uint64_t> counts;

  bool take(const Block& block) override {
    count_letters(block.letters, counts);
    return !next_ || next_(block.letters);
  }
  bool only_counts() const override { return !next_; }
  void take_counts(std::span<const std::uint64_t> more) override { add_counts(more, counts); }

 private:
  const LetterSink& next_;
};

}  // namespace

void check_solved_count(std::uint64_t positions) {
  if (positions <= max_solved_positions) return;
  throw Error(fmt::format("{} positions were asked for; the limit is {} in one run", positions,
                          max_solved_positions));
}

// A stretch is short enough to be counted in a byte, so a vector counts a letter in each lane.
void count_letters(std::string_view letters, std::vector<std::uint64_t>& counts) {
  constexpr std::size_t stretch = 240;
  counts.resize(3);
  if (letters == "?") return;
  for (std::size_t first = 0; first < letters.size(); first += stretch) {
    const std::string_view some = letters.substr(first, stretch);
    std::uint8_t losses = 0;
    std::uint8_t wins = 0;
    for (const char letter : some) {
      losses = static_cast<std::uint8_t>(losses + (letter == 'L' ? 1 : 0));
      wins = static_cast<std::uint8_t>(wins + (letter == 'W' ? 1 : 0));
    }
    counts[0] += losses;
    counts[1] += wins;
    counts[2] += some.size() - losses - wins;
  }
}

void add_counts(std::span<const std::uint64_t> more, std::vector<std::uint64_t>& counts) {
  while (!more.empty() && more.back() == 0) more = more.first(more.size() - 1);
  counts.resize(std::max(counts.size(), more.size()));
  for (std::size_t value = 0; value < more.size(); ++value) counts[value] += more[value];
}

Totals solve(const Question& question, const LetterSink& sink) {
  OutcomeCounter counter(sink);
  Effort effort = decide(question, counter);
  const std::uint64_t decided = std::reduce(counter.counts.begin(), counter.counts.end());
  return {std::move(counter.counts), question.box.size() - decided, std::move(effort)};
}

Question question_of(const Game& game, const std::vector<Range>& ranges,
                     const SolveOptions& options, const BigInt& offset) {
  Question question{game,           Box(game, ranges), Budget(options.limits),
                    options.engine, options.misere,    options.threads,
                    options.base};
  question.offset = offset;
  const std::vector<Range> played = as_played(game, ranges);
  if (offset == 0 && !options.misere && played != ranges)
    question.named = std::exchange(question.box, Box(game, played));
  if (!options.progress) return question;
  // The caller is told of each position, unless there are more than any block of letters has.
  question.progress = [&options, told = std::uint64_t{0}](std::uint64_t done,
                                                          std::uint64_t total) mutable {
    if (done - told > 1 << 16) told = done - 1;
    while (told < done) options.progress(++told, total);
  };
  return question;
}

Solution solve(const Game& game, const std::vector<Range>& ranges, const SolveOptions& options) {
  const Question question = question_of(game, ranges, options);
  check_solved_count(question.box.size());
  Solution solution;
  solution.effort = solve(question, [&](std::string_view letters) {
                      solution.outcomes += letters;
                      return true;
                    }).effort;
  solution.outcomes.resize(static_cast<std::size_t>(question.box.size()),
                           static_cast<char>(Outcome::undecided));
  return solution;
}

Solution solve(const Game& game, Range inputs, const SolveOptions& options) {
  return solve(game, input_ranges(game, inputs), options);
}

}  // namespace vecgame
