#include "runtime/solve/solve.hpp"

#include <fmt/format.h>

namespace vecgame {
namespace {

struct LetterKeeper final : OutcomeSink {
  bool take(const Block& block) override {
    letters += block.letters;
    return true;
  }

  std::string letters;
};

}  // namespace

void check_solved_count(std::uint64_t positions) {
  if (positions <= max_solved_positions) return;
  throw Error(fmt::format("{} positions were asked for; the limit is {} in one run", positions,
                          max_solved_positions));
}

Letters solve(const Question& question) {
  check_solved_count(question.box.size());
  LetterKeeper keeper;
  Course course = decide(question, keeper);
  keeper.letters.resize(static_cast<std::size_t>(question.box.size()),
                        static_cast<char>(Outcome::undecided));
  return {std::move(keeper.letters), std::move(course)};
}

Question question_of(const Game& game, const std::vector<Range>& ranges,
                     const SolveOptions& options) {
  Question question{game,           Box(game, ranges), Budget(options.limits),
                    options.engine, options.misere,    options.threads};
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
  auto [outcomes, course] = solve(question_of(game, ranges, options));
  return {std::move(outcomes), course.effort()};
}

Solution solve(const Game& game, Range inputs, const SolveOptions& options) {
  return solve(game, input_ranges(game, inputs), options);
}

}  // namespace vecgame
