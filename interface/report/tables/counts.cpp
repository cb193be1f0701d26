#include "interface/report/tables/counts.hpp"

#include <algorithm>
#include <numeric>

namespace vecgame {
namespace {

// A stretch is short enough to be counted in a byte, so a vector counts a letter in each lane.
std::uint64_t count_letter(std::string_view letters, Outcome outcome) {
  constexpr std::size_t stretch = 240;
  std::uint64_t total = 0;
  for (std::size_t first = 0; first < letters.size(); first += stretch) {
    std::uint8_t count = 0;
    for (const char letter : letters.substr(first, stretch))
      count = static_cast<std::uint8_t>(count + (letter == static_cast<char>(outcome) ? 1 : 0));
    total += count;
  }
  return total;
}

}  // namespace

bool OutcomeCounts::take(const Block& block) {
  if (block.letters != "?") {
    const Totals totals{count_letter(block.letters, Outcome::win),
                        count_letter(block.letters, Outcome::loss)};
    take_totals(totals);
    draws_ += block.letters.size() - totals.wins - totals.losses;
  }
  return next_ == nullptr || next_->take(block);
}

void OutcomeCounts::take_totals(Totals totals) {
  wins_ += totals.wins;
  losses_ += totals.losses;
}

void OutcomeCounts::add_to(Closing& closing) const {
  for (const auto& [name, count] : {std::pair("wins", wins_),
                                    {"losses", losses_},
                                    {"draws", draws_},
                                    {"undecided", undecided()}}) {
    closing.text += fmt::format("{}: {}\n", name, count);
    closing.json.add(name, count);
  }
}

bool ValueCounts::take(std::span<const NimValue> values) {
  for (const NimValue value : values) {
    if (value >= counts_.size()) counts_.resize(std::size_t{value} + 1);
    ++counts_[value];
  }
  return next_ == nullptr || next_->take(values);
}

void ValueCounts::take_counts(std::span<const std::uint64_t> counts) {
  while (!counts.empty() && counts.back() == 0) counts = counts.first(counts.size() - 1);
  counts_.resize(std::max(counts_.size(), counts.size()));
  for (std::size_t value = 0; value < counts.size(); ++value) counts_[value] += counts[value];
}

std::uint64_t ValueCounts::undecided() const {
  return positions_ - std::reduce(counts_.begin(), counts_.end());
}

void ValueCounts::add_to(Closing& closing) const {
  for (std::size_t value = 0; value < counts_.size(); ++value)
    closing.text += fmt::format("value {}: {}\n", value, counts_[value]);
  if (undecided() > 0) closing.text += fmt::format("undecided: {}\n", undecided());
  closing.json.add("counts", counts_).add("undecided", undecided());
}

}  // namespace vecgame
