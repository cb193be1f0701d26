#include "compiler/driver/outcomes.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "compiler/driver/numbers.hpp"
#include "compiler/driver/output.hpp"

namespace vecgame {
namespace {

constexpr std::size_t row_length = 50;
constexpr std::size_t group_length = 10;
constexpr std::size_t most_listed = 24;

void print_inputs_with(Outcome outcome, const char* name, Range inputs, std::string_view outcomes) {
  const auto letter = static_cast<char>(outcome);
  const std::size_t count = std::ranges::count(outcomes, letter);
  if (count == 0) return;
  std::vector<std::int64_t> listed;
  for (std::size_t i = outcomes.find(letter); listed.size() < std::min(count, most_listed);
       i = outcomes.find(letter, i + 1)) {
    listed.push_back(inputs.first + static_cast<std::int64_t>(i));
  }
  print("{} ({}): {}{}\n", name, count, fmt::to_string(fmt::join(listed, ", ")),
        count > most_listed ? ", ..." : "");
}

}  // namespace

const char* in_words(Outcome outcome) {
  switch (outcome) {
    case Outcome::win: return "the first player wins";
    case Outcome::loss: return "the first player loses";
    case Outcome::draw: return "the game is a draw";
    case Outcome::undecided: break;
  }
  return "undecided";
}

std::string letter_and_words(Outcome outcome) {
  return fmt::format("{} ({})", static_cast<char>(outcome), in_words(outcome));
}

void print_outcomes(Range inputs, std::string_view outcomes) {
  if (outcomes.size() == 1) {
    print("n = {}: {}\n", inputs.first, letter_and_words(static_cast<Outcome>(outcomes[0])));
    return;
  }
  const std::size_t width = fmt::formatted_size("{}", inputs.last);
  for (std::size_t row = 0; row < outcomes.size(); row += row_length) {
    print("{:>{}} ", inputs.first + row, width);
    for (std::size_t i = row; i < std::min(row + row_length, outcomes.size()); i += group_length) {
      print(" {}", outcomes.substr(i, group_length));
    }
    print("\n");
  }
  print_inputs_with(Outcome::win, "wins", inputs, outcomes);
  print_inputs_with(Outcome::draw, "draws", inputs, outcomes);
}

ExitStatus finish_outcomes(Range inputs, std::string_view outcomes, std::string_view reason) {
  const std::size_t gap = outcomes.find(static_cast<char>(Outcome::undecided));
  if (gap == std::string_view::npos) return ExitStatus::done;
  const std::int64_t first_open = inputs.first + static_cast<std::int64_t>(gap);
  note(fmt::format("undecided at n = {}: {}", first_open, reason));
  if (gap > 0) note(fmt::format("settled: n = {}", format_range({inputs.first, first_open - 1})));
  return ExitStatus::undecided;
}

}  // namespace vecgame
